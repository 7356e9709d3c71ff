import { Box } from 'ink';
import type { ReactElement } from 'react';
import { rules2048 } from '../games/2048/rules';
import type { Rules } from '../games/index';
import { solvedBoard } from '../games/sliding/tiles';
import { Board2048 } from '../games/2048/view/board';
import { Menu } from '../ui/components/menu';
import { Page } from '../ui/components/page';
import { PuzzleBoard } from '../games/sliding/view/board';
import { Showcase } from '../ui/components/showcase';
import { useScene } from '../ui/hooks/use-scene';
import type { Geometry } from '../ui/look/geometry';
import { useStage } from '../ui/stage';
import { type Form, modeAbouts, type Row, rowsFor, updateForm } from './new-game-form';

export function NewGame(): ReactElement {
  const { isDebug } = useStage().services;
  const [{ rules, cursor }] = useScene<Form>(
    (form, { key }) => updateForm(form, key, isDebug),
    () => ({ rules: rules2048('standard'), cursor: 0 }),
  );
  const rows = rowsFor(rules, isDebug);
  const labelOf = ({ label, value }: Row, index: number): string =>
    value === undefined ? label : `${label}: ${value}`.padEnd(22) + (index === cursor ? '◂ ▸' : '');
  const side = rules.game === 'speedslide' ? 3 : rules.size;

  return (
    <Page
      title="New Game"
      status={{ text: aboutOf(rules), isQuiet: true }}
      keys={['←→ change', rows[cursor].change ? 'Enter done' : 'Enter start', 'Esc back', '↑↓ choose']}
    >
      <Showcase side={side} picture={(geometry) => <Preview rules={rules} geometry={geometry} />}>
        <Box height={5}>
          <Menu items={rows.map(labelOf)} labelOf={String} cursor={cursor} width={30} />
        </Box>
      </Showcase>
    </Page>
  );
}

function aboutOf(rules: Rules): string {
  if (rules.game === '2048') return modeAbouts[rules.mode];
  return rules.game === 'sprint'
    ? 'One sliding puzzle against the clock.'
    : 'Ever larger puzzles, in few moves.';
}

function Preview({ rules, geometry }: { readonly rules: Rules; readonly geometry: Geometry }): ReactElement {
  const { side } = geometry;
  if (rules.game === 'sprint')
    return <PuzzleBoard board={solvedBoard(side)} geometry={geometry} colouring="fringe" />;
  if (rules.game === 'speedslide')
    return (
      <PuzzleBoard board={[1, 2, 3, 7, 0, 5, 8, 4, 6]} geometry={geometry} colouring="home" marksMovable />
    );
  // A staircase of tiles into the bottom left corner, as a good game looks.
  const board = Array.from({ length: side * side }, (_, cell) => {
    const power = (side === 3 ? 8 : 11) - (cell % side) - 3 * (side - 1 - Math.floor(cell / side));
    return power > 0 ? 2 ** power : 0;
  });
  return <Board2048 board={board} geometry={geometry} />;
}
