import { type Board, type Direction, type Slide, sideOf } from '../../engine/board';

export type Shift = {
  readonly board: Board;
  readonly changed: boolean;
  readonly gain: number;
  /** Every tile, also those that stay where they are. */
  readonly slides: readonly Slide[];
  /** The cells in which two tiles became one. */
  readonly merged: readonly number[];
};

/** The cell of a line that touches the wall, and the step away from it. */
function lineFromWall(side: number, line: number, direction: Direction): [wall: number, step: number] {
  switch (direction) {
    case 'L':
      return [line * side, 1];
    case 'R':
      return [line * side + side - 1, -1];
    case 'U':
      return [line, side];
    case 'D':
      return [(side - 1) * side + line, -side];
  }
}

export function shiftTiles(before: Board, direction: Direction): Shift {
  const side = sideOf(before);
  const board = before.map(() => 0);
  const slides: Slide[] = [];
  const merged: number[] = [];
  let gain = 0;

  for (let line = 0; line < side; line++) {
    const [wall, step] = lineFromWall(side, line, direction);
    let to = wall - step;
    let mergeable = 0;
    for (let place = 0; place < side; place++) {
      const from = wall + place * step;
      const value = before[from];
      if (value === 0) continue;
      if (value === mergeable) {
        merged.push(to);
        gain += value * 2;
        mergeable = 0;
      } else {
        to += step;
        mergeable = value;
      }
      board[to] += value;
      slides.push({ from, to, value });
    }
  }

  return { board, gain, slides, merged, changed: slides.some(({ from, to }) => from !== to) };
}

export function canMove(board: Board): boolean {
  const side = sideOf(board);
  return board.some(
    (value, cell) =>
      value === 0 || value === board[cell + side] || ((cell + 1) % side > 0 && value === board[cell + 1]),
  );
}
