import { type Board, boardOf, type Shape, square } from '../../../engine/board';
import type { Standing } from '../../../engine/game';
import { draw, pick, seedFrom } from '../../../engine/random';
import type { Lesson, View } from '../../../ui/view';
import { methodTip } from '../coach/explain';
import { methodMove, type Step } from '../coach/method';
import type { PuzzleReview } from '../coach/review';
import { movableTiles, slideAll, solvedBoard } from '../tiles';
import { digits, PuzzleBoard, type PuzzleBoardProps } from './board';
import { ReviewChart, reviewPages } from './review';
import { useGuidance } from './use-coach';

/** A page of How to play, with the cells of its board. */
export type PuzzleLesson = Omit<Lesson, 'board' | 'picture'> & {
  readonly cells: readonly number[];
  readonly marks?: Pick<PuzzleBoardProps, 'colouring' | 'hidden' | 'pointer' | 'step'>;
};

const basics = illustrate({
  id: 'puzzles',
  title: 'Sliding puzzles',
  paragraphs: [
    'Put the tiles in order, with the gap last.',
    'A direction key slides a tile into the gap: here, up would slide the 5. You can also click a tile, or type its number and Enter.',
    'Undo slides the last tile back.',
  ],
  cells: [1, 2, 3, 4, 0, 6, 7, 5, 8],
  marks: { colouring: 'home', pointer: 'U' },
});

const method = illustrate({
  id: 'method',
  title: 'A method for any puzzle',
  isSpoiler: true,
  paragraphs: [
    'Solve the top row, then the left column. Repeat on what is left, down to 2×2, and turn that.',
    "A row's last two go in together: put 3 in the corner and 4 under it. Slide 3 left and 4 up.",
    'Columns work the same way, turned on their side. Train, in the menu, has lessons to play.',
  ],
  cells: [1, 2, 0, 3, 9, 7, 12, 4, 5, 6, 8, 15, 13, 10, 14, 11],
  marks: { colouring: 'home', step: { tiles: [3, 4], homes: [2, 3] } },
});

function illustrate({ cells, marks, ...text }: PuzzleLesson): Lesson {
  const board = boardOf(square(Math.sqrt(cells.length)), cells);
  const picture: Lesson['picture'] = (geometry, isCovered) => (
    <PuzzleBoard {...(!isCovered && marks)} {...{ board, geometry }} isCovered={() => isCovered} />
  );
  return { ...text, board: { shape: board, digits }, picture };
}

/** What the views of all puzzles have in common. The goal of an exercise is a list of the method's steps. */
export function puzzleView<State>(
  standing: (state: State) => Standing,
  lesson: PuzzleLesson,
  usual?: PuzzleBoardProps['colouring'],
): Omit<View<unknown, State, PuzzleReview>, 'Screen' | 'sample'> {
  return {
    ...{ digits, useGuidance, ReviewChart, reviewPages },
    Picture({ state, before, geometry, pointer, goal }) {
      const { board, hidden } = standing(state);
      const step = goal ? methodTip(board, [], goal as Step[]) : undefined;
      const colouring = goal ? 'home' : usual;
      const from = before && standing(before).board;
      return <PuzzleBoard before={from} {...{ board, geometry, pointer, hidden, step, colouring }} />;
    },
    lessons: [basics, illustrate(lesson), method],
    isDone: ({ goal }, board) => !methodMove(board, goal as Step[]),
    tipIn: ({ goal }, board) => methodTip(board, [], goal as Step[]),
  };
}

/** A board that is shuffled enough to look like a puzzle, and not so much as to hide its colours. */
export function sampleBoard(shape: Shape, seed: string): Board {
  return draw(seedFrom(seed), (roll) => {
    let board = solvedBoard(shape);
    for (let slide = 0; slide < 2 * board.cells.length + 1; slide++)
      board = slideAll(board, [pick(movableTiles(board), roll).direction]);
    return board;
  })[0];
}
