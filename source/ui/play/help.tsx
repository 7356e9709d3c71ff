import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Page, useRoom } from '../page';
import { Panel, Paragraph, Row, Toned } from '../panel';
import { useStage } from '../stage';

type KeyRow = readonly [keys: string, meaning: string];

export type KeyHelp = { readonly aim: string; readonly keys: readonly (KeyRow | false)[] };

const sharedKeys: Record<string, KeyRow[]> = {
  Coach: [
    ['t', 'a tip; twice keeps it on'],
    ['p + -', 'it plays; how fast'],
    ['v', 'review, at the end'],
    ['c', 'share, at the end'],
  ],
  Leave: [
    ['n', 'new game'],
    ['Esc q', 'menu, quit; the game is kept'],
  ],
  Anywhere: [
    ['Ctrl+C', 'quit'],
    ['Ctrl+Z', 'suspend'],
    ['Ctrl+L', 'redraw'],
  ],
};

export function Help({ title, help }: { readonly title: string; readonly help: KeyHelp }): ReactElement {
  const { keymap } = useStage();
  const room = useRoom();
  const letters = keymap.movement.map((set) => (set === 'khjl' ? 'hjkl' : set.toUpperCase())).join(', ');
  const own: KeyRow[] = [['←↑↓→', `move; or ${letters}`], ...help.keys.filter((row) => row !== false)];
  const groups = Object.entries({ Play: own, ...sharedKeys });
  const line = ([keys, meaning]: KeyRow): ReactElement => (
    <Text key={keys} wrap="truncate">
      <Toned bold tone="accent">{`${keys.split(' ').map(keymap.show).join(' ').padEnd(8)} `}</Toned>
      {meaning}
    </Text>
  );
  const page = { title, subtitle: 'keys', keys: ['Esc back to the game'] };
  const rows = Math.max(own.length, sharedKeys.Coach.length) + 11;
  if (room.columns < 78 || room.rows < rows)
    return <Page {...page}>{groups.flatMap(([, keys]) => keys.map(line)).slice(0, room.rows)}</Page>;
  return (
    <Page {...page} room={{ columns: 78, rows }}>
      <Panel title="The aim" tone="accent" height={4}>
        <Paragraph text={help.aim} />
      </Panel>
      <Row flexWrap="wrap">
        {groups.map(([name, keys], index) => (
          <Panel key={name} title={name} width={index % 2 === 0 ? 41 : 37}>
            {keys.map(line)}
          </Panel>
        ))}
      </Row>
    </Page>
  );
}
