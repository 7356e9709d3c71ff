import type { ReactElement } from 'react';
import type { Advice } from '../../../engine/coach';
import { noMoves } from '../../../engine/move-stack';
import { joinParts } from '../../../ui/page';
import type { KeyHelp } from '../../../ui/play/help';
import { ScoreLabel } from '../../../ui/score-label';
import type { PlayProps, View } from '../../../ui/view';
import { formatCount, formatResult } from '../../../ui/wording';
import type { PuzzleRules } from '../../sliding';
import type { PuzzleReview } from '../../sliding/coach/review';
import { startAttempt } from '../../sliding/rules';
import { basics, method, puzzleLesson, puzzleView, sampleBoard } from '../../sliding/view/parts';
import { puzzleKeys } from '../../sliding/view/play';
import { SinglePuzzleScreen, useSinglePuzzle } from '../../sliding/view/single';
import { useShortest } from '../../sliding/view/use-coach';
import type { State } from '../rules';

const help: KeyHelp = {
  aim: "Put the tiles in order in as few moves as you can. There is no clock, and undo is free. Par is the coach's shortest solution.",
  keys: [...puzzleKeys, ['u r', 'take back, play again'], ['g', 'give up, and deal again']],
};

function Screen(props: PlayProps<PuzzleRules, State>): ReactElement {
  const play = useSinglePuzzle(props);
  const { recording, coaching } = play.model;
  const { moves, dealt } = recording.state.attempt;
  // A tip must not wait behind the search for par.
  const shortest = useShortest(recording.setup, dealt, coaching !== undefined);
  const par = shortest ? `${shortest.optimal ? '' : 'at most '}${formatCount(shortest.moves.length)}` : '…';
  return (
    <SinglePuzzleScreen
      {...{ play, help }}
      figures={joinParts(`Moves ${formatCount(moves)}`, `Par ${par}`, `Best ${formatResult(play.best)}`)}
      hint="u undo"
      aside={`Par ${par}`}
      note={joinParts(`Moves ${formatCount(moves)}`, !shortest?.optimal && `Par ${par}`)}
      remark={againstPar(moves, shortest)}
    >
      {(columns, rows) => <ScoreLabel value={moves} {...{ columns, rows }} />}
    </SinglePuzzleScreen>
  );
}

function againstPar(moves: number, shortest: Advice | undefined): string {
  if (!shortest) return '';
  const over = moves - shortest.moves.length;
  if (over === 0) return shortest.optimal ? ': it cannot be done in fewer' : ': par';
  return `: ${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par`;
}

const lesson = puzzleLesson(
  {
    id: 'fewest-moves',
    title: 'Fewest',
    paragraphs: [
      'One puzzle, no clock, and as few moves as you can.',
      'Undo takes a move off the count, and redo plays it again, so try a line and take it back.',
      "Par is the coach's shortest solution. For this board it is 4.",
    ],
  },
  [1, 2, 3, 4, 8, 5, 7, 6, 0],
);

export const view: View<PuzzleRules, State, PuzzleReview> = {
  ...puzzleView,
  Screen,
  sample: ({ size }) => ({ attempt: startAttempt(sampleBoard(size, 'par')), undone: noMoves }),
  lessons: [basics, lesson, method],
};
