import type { ReactElement } from 'react';
import { formatShape, square } from '../../../engine/board';
import { seedFrom } from '../../../engine/random';
import { averageOf } from '../../../engine/records';
import { BigText } from '../../../ui/big-text';
import { joinParts } from '../../../ui/page';
import type { Timing } from '../../../ui/play/clock';
import type { KeyHelp } from '../../../ui/play/help';
import { isInPlay } from '../../../ui/play/model';
import type { Stages } from '../../../ui/play/records';
import type { PlayProps, View } from '../../../ui/view';
import { formatCount, formatResult, formatScore } from '../../../ui/wording';
import type { PuzzleReview } from '../../sliding/coach/review';
import { solvedBoard } from '../../sliding/tiles';
import { basics, method, puzzleLesson, puzzleView, sampleBoard } from '../../sliding/view/parts';
import { type Puzzle, puzzleKeys } from '../../sliding/view/play';
import { SinglePuzzleScreen, useSinglePuzzle } from '../../sliding/view/single';
import { useShortest } from '../../sliding/view/use-coach';
import { boardCount, isClockRunning, type Rules, shapeAt, start, type State } from '../rules';

const timing: Timing<Puzzle<Rules, State>> = {
  isRunning: ({ recording }) => isClockRunning(recording.state),
  isRace: () => true,
  // Every move has its time, and a killed process loses none.
  logsBefore: () => true,
};

const help: KeyHelp = {
  aim: 'Put the tiles in order, with the gap last, as fast as you can. A number or a click slides a whole row or column.',
  keys: [
    ...puzzleKeys,
    ['u', 'slide back, as a move'],
    ['Space', 'pause; after a solve, next'],
    ['g', 'give up, and deal again'],
  ],
};

function stagesOf(rules: Rules): Stages {
  const labelAt = (stage: number): string =>
    rules.relay ? formatShape(shapeAt(rules, stage), '×') : String(stage + 1);
  const list = Array.from({ length: boardCount(rules) }, (_, stage) => ({
    name: stage + 1,
    label: labelAt(stage),
  }));
  return { title: 'Board', kind: 'splits', list };
}

function Screen(props: PlayProps<Rules, State>): ReactElement {
  const play = useSinglePuzzle(props, timing);
  const { model, layout, games, runningTime: time = '' } = play;
  const { setup, state } = model.recording;
  const { moves, attempt } = state;
  const boards = boardCount(setup.rules);
  const shortest = useShortest(
    setup,
    attempt.dealt,
    isInPlay(model) || attempt.dealt.cells.length > 16 || boards > 1,
  );
  const board = boards > 1 && `Board ${Math.min(boards, state.cleared.length + 1)}/${boards}`;
  const pace = state.ms > 0 && !play.isClockHidden ? ((1000 * moves) / state.ms).toFixed(1) : '-';
  const average = (count: number): string => `ao${count} ${formatScore(setup, averageOf(count, games))}`;
  const text =
    moves === 0
      ? 'The clock starts with your first move.'
      : !layout?.side && joinParts(`${pace}/s`, average(5), average(12));
  return (
    <SinglePuzzleScreen
      {...{ play, help }}
      note={joinParts(board, `Moves ${formatCount(moves)}`)}
      figures={joinParts(
        `Time ${time}`,
        board,
        `Best ${formatResult(play.best)}`,
        `Moves ${formatCount(moves)}`,
      )}
      status={text ? { text, isQuiet: true } : undefined}
      hint="Space pause"
      aside={pace === '-' ? '' : `${pace} moves/s`}
      stages={boards > 1 ? stagesOf(setup.rules) : undefined}
      remark={shortest?.optimal ? `; the fewest is ${shortest.moves.length}` : ''}
    >
      {(columns, rows) => <BigText text={time} {...{ columns, rows }} />}
    </SinglePuzzleScreen>
  );
}

const lesson = puzzleLesson(
  {
    id: 'sprint',
    title: 'Sprint',
    paragraphs: [
      'One puzzle against the clock, which starts with your first move. Space pauses.',
      'A click or a number slides a whole line. Each colour is one row-and-column L of the goal.',
      'ao5 is your last five times, averaged without the best and the worst.',
    ],
  },
  solvedBoard(square(4)).cells,
);

export const view: View<Rules, State, PuzzleReview> = {
  ...puzzleView,
  Screen,
  sample: (rules) => start(rules, seedFrom('sprint'), sampleBoard(rules.size, 'sprint')),
  lessons: [basics, lesson, method],
};
