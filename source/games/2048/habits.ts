import { type Board, boardOf, type Direction, isSameShape, square } from '../../engine/board';
import type { Training } from '../../engine/exercise';
import type { Rules } from './rules';

export type HabitId = 'corner' | 'full-row' | 'order' | 'pairs' | 'room' | 'way-out';

/** A topic of training, and a page of How to play. The last paragraph is about its board. */
export type Habit = {
  readonly id: HabitId;
  readonly title: string;
  /** For a list. */
  readonly name: string;
  readonly paragraphs: readonly string[];
  readonly board: Board;
  readonly good: Direction;
  readonly bad: Direction;
};

const board = (...rows: number[][]): Board => boardOf(square(4), rows.flat());

export const habits: readonly Habit[] = [
  {
    id: 'corner',
    title: 'Keep to one corner',
    name: 'Corner',
    paragraphs: [
      'Pick a corner and keep your biggest tile there. In the middle, it parts tiles that could join.',
      'Play the two directions that push towards that corner, and a third only when you must.',
      'Here Left keeps the 512 home. Down drags it out.',
    ],
    board: board([512, 256, 128, 32], [8, 8, 32, 16], [2, 4, 0, 4], [0, 0, 0, 0]),
    good: 'L',
    bad: 'D',
  },
  {
    id: 'full-row',
    title: 'Keep the corner row full',
    name: 'Full row',
    paragraphs: [
      'A full row with no pair in it cannot slip, so you can play along it both ways.',
      'When it has a gap, fill that first.',
      'Here Up fills the top row. Right shifts it, and a new tile can take the corner.',
    ],
    board: board([512, 128, 64, 0], [8, 32, 16, 8], [4, 2, 0, 4], [2, 0, 0, 0]),
    good: 'U',
    bad: 'R',
  },
  {
    id: 'order',
    title: 'Keep big tiles in order',
    name: 'Order',
    paragraphs: [
      'Let tiles fall in size away from the corner, so that each can join the next.',
      'A small tile between big ones is hard to reach, and keeps them apart.',
      'Here Left brings the 64 next to the 128. Up traps a 2 between them.',
    ],
    board: board([512, 128, 0, 64], [32, 16, 2, 32], [4, 2, 4, 8], [4, 2, 0, 0]),
    good: 'L',
    bad: 'U',
  },
  {
    id: 'pairs',
    title: 'Look after your pairs',
    name: 'Pairs',
    paragraphs: [
      'Before each move, find the biggest equal tiles. Join them, or get them into one row or column.',
      'A big pair that drifts apart may never meet again.',
      'Here Up joins the two 32s. Left splits them up.',
    ],
    board: board([512, 256, 128, 32], [0, 2, 16, 32], [8, 2, 8, 4], [4, 4, 4, 8]),
    good: 'U',
    bad: 'L',
  },
  {
    id: 'room',
    title: 'Make room',
    name: 'Room',
    paragraphs: [
      'Every move adds a tile, and only a join takes one away.',
      'On a crowded board, count the pairs that each move joins, and those it leaves for the next.',
      'Here Left joins two pairs. Up joins none.',
    ],
    board: board([256, 128, 64, 32], [8, 16, 2, 2], [4, 8, 8, 0], [8, 2, 4, 8]),
    good: 'L',
    bad: 'U',
  },
  {
    id: 'way-out',
    title: 'Leave a way out',
    name: 'Way out',
    paragraphs: [
      'With a cell or two left, slow down. Picture the board after the move, with a new tile in the gap.',
      'Is there still a pair to join?',
      'Here Right lines up two 16s. After Left, the new tile ends the game.',
    ],
    board: board([256, 128, 64, 32], [16, 4, 16, 8], [2, 16, 0, 32], [8, 4, 2, 8]),
    good: 'R',
    bad: 'L',
  },
];

export const training: Training = {
  id: '2048',
  title: '2048',
  heading: 'Your habits',
  topics: habits,
  isStudied: ({ size, twos }: Rules) => isSameShape(size, square(4)) && twos >= 50,
};
