import { type Board, boardOf, type Direction, directions, type Slide } from '../../../../engine/board';
import { canMove, countOf, highestTile, shiftTiles } from '../../tiles';
import { chancesOfBeingStuck } from '../safety';

// What can be read off a board without a search. Reasons are made of these facts.

/** A board, with the way that its tiles lie. */
export type Survey = Board & {
  readonly highest: number;
  readonly free: number;
  /** Whether a corner holds the highest tile. */
  readonly isCornered: boolean;
  /** The edge that the player builds on: of those with the highest tile, the one whose tiles add up to most. */
  readonly home?: Edge;
  /** The tile of each pair that a sideways move could join, and the same for an upright one. */
  readonly linedUp: readonly (readonly number[])[];
  /** The tiles that lie beside one of twice their value. */
  readonly steps: readonly number[];
  readonly wedges: readonly Wedge[];
  /** Whether an empty cell has only neighbours that no new tile can join. */
  readonly hasPocket: boolean;
};

export type Outcome = {
  readonly move: Direction;
  readonly before: Survey;
  /** Without the new tile. */
  readonly after: Survey;
  readonly slides: readonly Slide[];
  /** The tile of each pair that the move joins. */
  readonly joined: readonly number[];
  /** The chance of being stuck within one move (this one), two and so on, with the most careful play. */
  readonly stuck: readonly number[];
  /** The tiles of the longest run of moves that would each join twice what the last did, new tiles aside. */
  readonly chain: readonly number[];
  /** The chance that the new tile lands next to an equal one. */
  readonly match: number;
  /** The chance that the highest tile is in a corner, and every next move takes it out. */
  readonly forcedOut: number;
};

/** `away` is the move that pulls tiles off it. */
type Edge = { readonly name: string; readonly cells: readonly number[]; readonly away: Direction };

/** A tile whose two neighbours in a row or column are both at least four times as large. */
type Wedge = { readonly tile: number; readonly lower: number; readonly higher: number };

/** New tiles seldom leave a longer chain whole, and on a large board the search for one is slow. */
const mostLinks = 4;

export function survey(board: Board): Survey {
  const { columns, rows, cells } = board;
  const highest = highestTile(board);
  const sumOf = (edge: Edge): number => edge.cells.reduce((sum, cell) => sum + cells[cell], 0);
  const runs = runsOf(board);
  return {
    ...{ columns, rows, cells, highest },
    free: countOf(board, 0),
    isCornered: isCornered(board),
    home: edgesOf(board)
      .filter((edge) => edge.cells.some((cell) => cells[cell] === highest))
      .sort((one, other) => sumOf(other) - sumOf(one))
      .at(0),
    linedUp: [joinedBy(board, 'L'), joinedBy(board, 'U')],
    steps: runs
      .filter(([one, other]) => one > 0 && (one === 2 * other || other === 2 * one))
      .map(([one, other]) => Math.min(one, other)),
    wedges: runs
      .filter(([one, tile, other]) => tile > 0 && Math.min(one, other) >= 4 * tile)
      .map(([one, tile, other]) => ({ tile, lower: Math.min(one, other), higher: Math.max(one, other) })),
    hasPocket: cells.some(
      (tile, cell) => tile === 0 && neighboursOf(board, cell).every((other) => other > 4),
    ),
  };
}

export function outcomeOf(before: Survey, move: Direction, twos: number, lookAhead: number): Outcome {
  const { board, slides } = shiftTiles(before, move);
  const after = survey(board);
  return {
    ...{ move, before, after, slides },
    joined: joinedBy(before, move),
    stuck: chancesOfBeingStuck(board, twos, lookAhead),
    chain: longestChain(board, mostLinks),
    match: chanceThat(board, twos, (tile, cell) => neighboursOf(board, cell).includes(tile)),
    // On a wide open board it hardly ever happens, and is slow to rule out.
    forcedOut: before.free > 14 ? 0 : chanceOfBeingForcedOut(after, twos),
  };
}

function chanceOfBeingForcedOut(after: Survey, twos: number): number {
  // A new tile can come between only one pair, so a second leaves a move towards the corner.
  if (!after.isCornered || after.linedUp.some(({ length }) => length > 1)) return 0;
  const corners = cornersOf(after);
  return chanceThat(after, twos, (tile, cell) => {
    const board = boardOf(after, after.cells.with(cell, tile));
    const keepsCorner = (move: Direction): boolean => {
      const shift = shiftTiles(board, move);
      return shift.changed && corners.some((corner) => shift.board.cells[corner] >= after.highest);
    };
    return canMove(board) && !directions.some(keepsCorner);
  });
}

/** Opposite moves join the same tiles. Finding them is much quicker than playing the move. */
function joinedBy({ columns, rows, cells }: Board, move: Direction): number[] {
  const isSideways = move === 'L' || move === 'R';
  const joined: number[] = [];
  for (let line = 0; line < (isSideways ? rows : columns); line++) {
    for (let place = 0, single = 0; place < (isSideways ? columns : rows); place++) {
      const tile = cells[isSideways ? line * columns + place : place * columns + line];
      if (tile === 0) continue;
      if (tile === single) joined.push(tile);
      single = tile === single ? 0 : tile;
    }
  }
  return joined;
}

/** It has `links` tiles at most, and starts with one of `firsts` if they are given. */
function longestChain(board: Board, links: number, firsts?: readonly number[]): number[] {
  let longest: number[] = [];
  for (const move of directions) {
    if (longest.length === links) break;
    const joined = joinedBy(board, move).filter((tile) => firsts?.includes(tile) ?? true);
    if (joined.length === 0) continue;
    const made = joined.map((tile) => 2 * tile);
    const rest = longestChain(shiftTiles(board, move).board, links - 1, made);
    if (rest.length >= longest.length) longest = [(rest.at(0) ?? made[0]) / 2, ...rest];
  }
  return longest;
}

/** The chance that the new tile, and the cell where it lands, pass a test. */
function chanceThat(board: Board, twos: number, passes: (tile: number, cell: number) => boolean): number {
  const empty = [...board.cells.keys()].filter((cell) => board.cells[cell] === 0);
  const countFor = (tile: number): number => empty.filter((cell) => passes(tile, cell)).length;
  return (twos * countFor(2) + (100 - twos) * countFor(4)) / (100 * empty.length);
}

export function edgesOf({ columns, rows }: Board): Edge[] {
  const line = (first: number, step: number, length: number): number[] =>
    [...Array(length).keys()].map((place) => first + place * step);
  return [
    { name: 'top row', cells: line(0, 1, columns), away: 'D' },
    { name: 'bottom row', cells: line(columns * (rows - 1), 1, columns), away: 'U' },
    { name: 'left column', cells: line(0, columns, rows), away: 'R' },
    { name: 'right column', cells: line(columns - 1, columns, rows), away: 'L' },
  ];
}

export function cornersOf({ columns, cells }: Board): number[] {
  return [0, columns - 1, cells.length - columns, cells.length - 1];
}

export function isCornered(board: Board): boolean {
  const highest = highestTile(board);
  return cornersOf(board).some((cell) => board.cells[cell] === highest);
}

/** Full and without a pair, so that no move along it shifts it. */
export function isLocked(board: Board, { cells }: Edge): boolean {
  return cells
    .map((cell) => board.cells[cell])
    .every((tile, place, line) => tile > 0 && tile !== line[place + 1]);
}

/** The tiles of every two neighbouring cells in a row or column, and of the cell beyond them, or 0 at the edge. */
function runsOf({ columns, cells }: Board): [number, number, number][] {
  const runs: [number, number, number][] = [];
  cells.forEach((tile, cell) => {
    const toRight = columns - 1 - (cell % columns);
    if (toRight > 0) runs.push([tile, cells[cell + 1], toRight > 1 ? cells[cell + 2] : 0]);
    if (cell + columns < cells.length)
      runs.push([tile, cells[cell + columns], cells.at(cell + 2 * columns) ?? 0]);
  });
  return runs;
}

export function neighboursOf({ columns, cells }: Board, cell: number): number[] {
  const beside = [cell - 1, cell + 1].filter(
    (other) => Math.floor(other / columns) === Math.floor(cell / columns),
  );
  return [...beside, cell - columns, cell + columns]
    .filter((other) => other in cells)
    .map((other) => cells[other]);
}
