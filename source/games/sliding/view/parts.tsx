import type { ReactElement } from 'react';
import { type Board, boardOf, type Shape, square } from '../../../engine/board';
import type { PlayedExercise } from '../../../engine/exercise';
import { draw, pick, seedFrom } from '../../../engine/random';
import type { Lesson, PictureProps } from '../../../ui/view';
import { isDone, type Task, tipFor } from '../course';
import type { Attempt } from '../rules';
import { movableTiles, slideAll, solvedBoard } from '../tiles';
import { digits, PuzzleBoard, type PuzzleBoardProps } from './board';
import { ReviewChart, reviewPages } from './review';
import { useGuidance } from './use-coach';

// What the puzzle games' views are put together from.

/** An exercise's goal is the steps of its task. */
const taskOf = (goal: unknown): Pick<Task, 'steps'> => ({ steps: goal as Task['steps'] });

function Picture({
  state,
  before,
  geometry,
  pointer,
  goal,
}: PictureProps<{ attempt: Attempt }>): ReactElement {
  const { board } = state.attempt;
  const lesson = goal !== undefined && ({ colouring: 'home', step: tipFor(taskOf(goal), board) } as const);
  return <PuzzleBoard before={before?.attempt.board} {...{ board, geometry, pointer }} {...lesson} />;
}

/** What the views of all puzzles have in common. */
export const puzzleView = {
  ...{ Picture, digits, useGuidance, ReviewChart, reviewPages },
  isDone: ({ goal }: PlayedExercise, board: Board) => isDone(taskOf(goal), board),
  tipIn: ({ goal }: PlayedExercise, board: Board) => tipFor(taskOf(goal), board),
};

/** A board that is shuffled enough to look like a puzzle, and not so much as to hide its colours. */
export function sampleBoard(shape: Shape, seed: string): Board {
  return draw(seedFrom(seed), (roll) => {
    let board = solvedBoard(shape);
    for (let slide = 0; slide < 2 * board.cells.length + 1; slide++)
      board = slideAll(board, [pick(movableTiles(board), roll).direction]);
    return board;
  })[0];
}

export function puzzleLesson(
  text: Omit<Lesson, 'board' | 'picture'>,
  cells: readonly number[],
  props?: Partial<PuzzleBoardProps>,
): Lesson {
  const board = boardOf(square(Math.sqrt(cells.length)), cells);
  return {
    ...text,
    board: { shape: board, digits },
    picture: (geometry, isCovered) => (
      <PuzzleBoard {...(!isCovered && props)} {...{ board, geometry }} isCovered={() => isCovered} />
    ),
  };
}

export const basics = puzzleLesson(
  {
    id: 'puzzles',
    title: 'Sliding puzzles',
    paragraphs: [
      'Put the tiles in order, with the gap last.',
      'A direction key slides a tile into the gap: here, up would slide the 5. You can also click a tile, or type its number and Enter.',
      'Undo slides the last tile back.',
    ],
  },
  [1, 2, 3, 4, 0, 6, 7, 5, 8],
  { colouring: 'home', pointer: 'U' },
);

export const method = puzzleLesson(
  {
    id: 'method',
    title: 'A method for any puzzle',
    isSpoiler: true,
    paragraphs: [
      'Solve the top row, then the left column. Repeat on what is left, down to 2×2, and turn that.',
      "A row's last two go in together: put 3 in the corner and 4 under it. Slide 3 left and 4 up.",
      'Columns work the same way, turned on their side. Train, in the menu, has lessons to play.',
    ],
  },
  [1, 2, 0, 3, 9, 7, 12, 4, 5, 6, 8, 15, 13, 10, 14, 11],
  { colouring: 'home', step: { tiles: [3, 4], homes: [2, 3] } },
);
