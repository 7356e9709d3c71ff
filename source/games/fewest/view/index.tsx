import type { ReactElement } from 'react';
import type { Advice } from '../../../engine/coach';
import { seedFrom } from '../../../engine/random';
import type { KeyHelp } from '../../../ui/play/help';
import type { PlayProps, View } from '../../../ui/view';
import { formatCount } from '../../../ui/wording';
import type { PuzzleRules } from '../../sliding';
import { type PuzzleLesson, puzzleView, sampleBoard } from '../../sliding/view/parts';
import { SinglePuzzleScreen, useSinglePuzzle } from '../../sliding/view/screen';
import { useShortest } from '../../sliding/view/use-coach';
import { standing, start, type State } from '../rules';

const help: KeyHelp = {
  aim: "Put the tiles in order, with the gap last, in as few moves as you can. Undo is free. Par is the coach's shortest solution.",
  keys: [
    ['u r', 'take back, play again'],
    ['g', 'give up, and deal again'],
  ],
};

function Screen(props: PlayProps<PuzzleRules, State>): ReactElement {
  const play = useSinglePuzzle(props);
  const { recording, coaching } = play.model;
  const { moves, dealt } = recording.state.attempt;
  // A tip must not wait behind the search for par.
  const shortest = useShortest(recording.setup, dealt, coaching !== undefined);
  const par = shortest
    ? `Par ${shortest.optimal ? '' : 'at most '}${formatCount(shortest.moves.length)}`
    : '';
  return (
    <SinglePuzzleScreen
      {...{ play, help }}
      keys={['u undo', 'g give up']}
      aside={par}
      note={shortest?.optimal ? '' : par}
      remark={shortest ? againstPar(moves, shortest) : ''}
    />
  );
}

function againstPar(moves: number, shortest: Advice): string {
  const over = moves - shortest.moves.length;
  if (over === 0) return shortest.optimal ? ': it cannot be done in fewer' : ': par';
  return `: ${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par`;
}

const lesson: PuzzleLesson = {
  id: 'fewest-moves',
  title: 'Fewest',
  paragraphs: [
    'One puzzle, no clock, and as few moves as you can.',
    'Undo takes a move off the count, and redo plays it again, so try a line and take it back.',
    "Par is the coach's shortest solution. For this board it is 4.",
  ],
  cells: [1, 2, 3, 4, 8, 5, 7, 6, 0],
};

export const view: View<PuzzleRules, State> = {
  ...puzzleView(standing, lesson),
  Screen,
  sample: (rules) => start(rules, seedFrom('par'), sampleBoard(rules.size, 'par')),
};
