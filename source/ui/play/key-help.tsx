import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { GameName } from '../../games/index';
import { gameTitles } from '../wording';
import { Page } from '../components/page';
import { useLook } from '../look/look';
import { useStage } from '../stage';

const aims: Record<GameName, string> = {
  '2048': 'Push the tiles together. Equal ones merge; make the goal tile.',
  speedslide: 'Put the tiles in order. Beat the target to go up; max ends the run.',
  sprint: 'Put the tiles in order, as fast as you can.',
};

const ownKeys: Record<GameName, string[][]> = {
  '2048': [['u r', 'undo, redo']],
  speedslide: [
    ['12 Enter', 'or click: slide that tile'],
    ['u', 'slide back, as a move'],
    ['/', 'quit, surrender, give-up?'],
  ],
  sprint: [
    ['12 Enter', 'or click: slide a line'],
    ['u', 'slide back, as a move'],
    ['Space', 'pause'],
  ],
};

export function KeyHelp({ game }: { readonly game: GameName }): ReactElement {
  const { theme } = useLook();
  const { size } = useStage();
  const isRoomy = size.rows >= 18 && size.columns >= 70;
  const rows = [
    ['arrows', 'move; so do WASD and hjkl'],
    ...ownKeys[game],
    ['t', 'a tip from the coach'],
    ['p + -', 'the coach plays; its speed'],
    ['n', 'new game'],
    ['Esc q', 'menu, quit; the game is kept'],
    ...(isRoomy
      ? [
          ['Ctrl+Z', 'suspend'],
          ['Ctrl+L', 'redraw'],
        ]
      : []),
  ];
  return (
    <Page title={gameTitles[game]} keys={['Esc back to the game']}>
      {isRoomy && <Text>{`${aims[game]}\n`}</Text>}
      <Box flexDirection="column">
        {rows.map(([keys, meaning]) => (
          <Text key={keys}>
            <Text bold color={theme.tones.accent}>
              {keys.padStart(8)}
            </Text>
            {`  ${meaning}`}
          </Text>
        ))}
      </Box>
    </Page>
  );
}
