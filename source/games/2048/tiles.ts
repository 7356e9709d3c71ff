import type { GivenTile } from '../../engine/action';
import type { Board, Direction, Shape, Slide } from '../../engine/board';
import { boardOf, fillBoard, placeOf } from '../../engine/board';
import { draw, pick, type Random } from '../../engine/random';

export type Shift = {
  readonly board: Board;
  readonly changed: boolean;
  readonly gain: number;
  /** Every tile, also those that stay where they are. */
  readonly slides: readonly Slide[];
  /** The cells in which two tiles became one. */
  readonly merged: readonly number[];
};

/** All that undo restores. */
export type Position = Readonly<{ board: Board; score: number; moves: number; random: Random }>;

/** What one move did, for the view to animate. */
export type Turn = { readonly direction: Direction; readonly shift: Shift; readonly spawned: number };

/** The cell of a line that touches the wall, and the step away from it. */
function lineFromWall({ columns, rows }: Shape, line: number, way: Direction): [wall: number, step: number] {
  if (way === 'L') return [line * columns, 1];
  if (way === 'R') return [line * columns + columns - 1, -1];
  return way === 'U' ? [line, columns] : [(rows - 1) * columns + line, -columns];
}

export function shiftTiles(before: Board, direction: Direction): Shift {
  const length = direction === 'L' || direction === 'R' ? before.columns : before.rows;
  const cells = before.cells.map(() => 0);
  const slides: Slide[] = [];
  const merged: number[] = [];
  let gain = 0;

  for (let line = 0; line < cells.length / length; line++) {
    const [wall, step] = lineFromWall(before, line, direction);
    let to = wall - step;
    let mergeable = 0;
    for (let place = 0; place < length; place++) {
      const from = wall + place * step;
      const value = before.cells[from];
      if (value === 0) continue;
      if (value === mergeable) {
        merged.push(to);
        gain += value * 2;
        mergeable = 0;
      } else {
        to += step;
        mergeable = value;
      }
      cells[to] += value;
      slides.push({ from, to, value });
    }
  }

  const changed = slides.some(({ from, to }) => from !== to);
  return { board: boardOf(before, cells), gain, slides, merged, changed };
}

export function canMove({ columns, cells }: Board): boolean {
  return cells.some(
    (value, cell) =>
      value === 0 ||
      value === cells[cell + columns] ||
      ((cell + 1) % columns > 0 && value === cells[cell + 1]),
  );
}

export function highestTile({ cells }: Board): number {
  return Math.max(...cells);
}

export function countOf({ cells }: Board, tile: number): number {
  return cells.filter((value) => value === tile).length;
}

export function sumOf({ cells }: Board): number {
  return cells.reduce((sum, tile) => sum + tile);
}

/** The eight ways to turn and mirror a board. The first leaves it as it is, and an oblong has only the first four. */
export const orientations = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => (board: Board): Board => {
  const { columns, rows, cells } = board;
  return fillBoard(board, (cell) => {
    const { row, column } = placeOf(cell, board);
    const [down, across] = way & 4 && columns === rows ? [column, row] : [row, column];
    return cells[(way & 2 ? rows - 1 - down : down) * columns + (way & 1 ? columns - 1 - across : across)];
  });
});

/** A board with a new tile in this cell. */
type Placed = { readonly board: Board; readonly cell: number };

/** The order of the two draws, cell and then value, is part of the stored format. */
function spawnTile(board: Board, random: Random, twos: number): Placed & { random: Random } {
  const empty = [...board.cells.keys()].filter((cell) => board.cells[cell] === 0);
  const [[cell, value], next] = draw(random, (roll) => [pick(empty, roll), roll(100) < twos ? 2 : 4]);
  return { board: boardOf(board, board.cells.with(cell, value)), random: next, cell };
}

export function dealPosition(size: Shape, twos: number, seed: Random): Position {
  const empty = fillBoard(size, () => 0);
  const first = spawnTile(empty, seed, twos);
  const { board, random } = spawnTile(first.board, first.random, twos);
  return { board, random, score: 0, moves: 0 };
}

export function givenTile(cell: number, isFour: boolean): GivenTile {
  return 2 * cell + Number(isFour);
}

/** Gives nothing unless the tile's cell is empty. */
export function placeTile(board: Board, tile: GivenTile): Placed | undefined {
  const [cell, value] = [Math.floor(tile / 2), tile % 2 === 1 ? 4 : 2];
  return board.cells[cell] === 0 ? { board: boardOf(board, board.cells.with(cell, value)), cell } : undefined;
}

/** Plays one move, or returns nothing when it is blocked or its given tile has no room. */
export function advance(
  from: Position,
  direction: Direction,
  twos: number,
  tile?: GivenTile,
): { position: Position; turn: Turn } | undefined {
  const shift = shiftTiles(from.board, direction);
  if (!shift.changed) return undefined;
  const placed =
    tile === undefined ? spawnTile(shift.board, from.random, twos) : placeTile(shift.board, tile);
  if (!placed) return undefined;
  const { board, random, cell } = { random: from.random, ...placed };
  return {
    position: { board, random, score: from.score + shift.gain, moves: from.moves + 1 },
    turn: { direction, shift, spawned: cell },
  };
}
