import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from '../look';
import { Page, useRoom } from '../page';
import { Panel, panelInset, Paragraph, Row } from '../panel';
import { useStage } from '../stage';

export type KeyHelp = {
  readonly aim: string;
  readonly keys: readonly (readonly [keys: string, meaning: string] | false)[];
};

export function Help({ title, help }: { readonly title: string; readonly help: KeyHelp }): ReactElement {
  const { theme } = useLook();
  const { keymap } = useStage();
  const room = useRoom();
  const letters = keymap.movement.map((set) => (set === 'khjl' ? 'hjkl' : set.toUpperCase())).join(', ');
  const groups: [string, KeyHelp['keys']][] = [
    ['Play', [['←↑↓→', `move; or ${letters}`], ...help.keys]],
    [
      'Coach',
      [
        ['t', 'a tip; twice keeps it on'],
        ['p + -', 'it plays; how fast'],
        ['v', 'review, at the end'],
        ['c', 'share, at the end'],
      ],
    ],
    [
      'Leave',
      [
        ['n', 'new game'],
        ['Esc q', 'menu, quit; the game is kept'],
      ],
    ],
    [
      'Anywhere',
      [
        ['Ctrl+C', 'quit'],
        ['Ctrl+Z', 'suspend'],
        ['Ctrl+L', 'redraw'],
      ],
    ],
  ];
  const lines = (rows: KeyHelp['keys']): ReactElement[] =>
    rows
      .filter((row) => row !== false)
      .map(([keys, meaning]) => (
        <Text key={keys} wrap="truncate">
          <Text bold color={theme.tones.accent}>
            {keys.split(' ').map(keymap.show).join(' ').padEnd(8)}
          </Text>
          {` ${meaning}`}
        </Text>
      ));
  const topRows = Math.max(lines(groups[0][1]).length, groups[1][1].length) + 2;
  const isRoomy = room.columns >= 78 && room.rows >= topRows + 9;
  return (
    <Page
      title={title}
      subtitle="keys"
      keys={['Esc back to the game']}
      room={isRoomy ? { columns: 78, rows: 4 + topRows + 5 } : room}
    >
      {isRoomy ? (
        <>
          <Panel title="The aim" tone="accent" height={4}>
            <Paragraph text={help.aim} width={78 - panelInset} />
          </Panel>
          {[0, 2].map((first) => (
            <Row key={first}>
              {groups.slice(first, first + 2).map(([name, rows], column) => (
                <Panel
                  key={name}
                  title={name}
                  width={column === 0 ? 41 : 37}
                  height={first === 0 ? topRows : 5}
                >
                  {lines(rows)}
                </Panel>
              ))}
            </Row>
          ))}
        </>
      ) : (
        lines(groups.flatMap(([, rows]) => rows)).slice(0, room.rows)
      )}
    </Page>
  );
}
