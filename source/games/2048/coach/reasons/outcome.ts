import { type Board, boardOf, type Direction, directions, type Slide } from '../../../../engine/board';
import { canMove, highestTile, shiftTiles } from '../../tiles';
import { chancesOfBeingStuck } from '../safety';

// What can be read off a board without a search. Reasons are made of these facts.

export type Outcome = {
  readonly move: Direction;
  readonly before: Board;
  /** Without the new tile. */
  readonly after: Board;
  readonly slides: readonly Slide[];
  /** The tile of each pair that the move joins. */
  readonly joined: readonly number[];
  /** The tile of each pair that some move could have joined. */
  readonly wereLinedUp: readonly number[];
  /** The tile of each pair that a sideways move could join next, and the same for an upright one. */
  readonly linedUp: readonly (readonly number[])[];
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
export type Edge = { readonly name: string; readonly cells: readonly number[]; readonly away: Direction };

/** A tile whose two neighbours in a row or column are both at least four times as large. */
export type Wedge = { readonly tile: number; readonly lower: number; readonly higher: number };

export function outcomeOf(before: Board, move: Direction, twos: number): Outcome {
  const { board: after, slides } = shiftTiles(before, move);
  return {
    move,
    before,
    after,
    slides,
    joined: joinedBy(before, move),
    wereLinedUp: pairsOf(before).flat(),
    linedUp: pairsOf(after),
    stuck: chancesOfBeingStuck(after, twos),
    chain: longestChain(after),
    match: chanceThat(after, twos, (tile, cell) => neighboursOf(after, cell).includes(tile)),
    // On a wide open board it hardly ever happens, and is slow to rule out.
    forcedOut: countOf(before, 0) > 14 ? 0 : chanceOfBeingForcedOut(after, twos),
  };
}

function chanceOfBeingForcedOut(after: Board, twos: number): number {
  if (!isCornered(after)) return 0;
  const highest = highestTile(after);
  const corners = cornersOf(after);
  return chanceThat(after, twos, (tile, cell) => {
    const board = boardOf(after, after.cells.with(cell, tile));
    const keepsCorner = (move: Direction): boolean => {
      const shift = shiftTiles(board, move);
      return shift.changed && corners.some((corner) => shift.board.cells[corner] >= highest);
    };
    return canMove(board) && !directions.some(keepsCorner);
  });
}

function joinedBy(board: Board, move: Direction): number[] {
  const shift = shiftTiles(board, move);
  return shift.merged.map((cell) => shift.board.cells[cell] / 2);
}

function pairsOf(board: Board): number[][] {
  return [joinedBy(board, 'L'), joinedBy(board, 'U')];
}

function longestChain(board: Board, needed?: number): number[] {
  return directions
    .flatMap((move) =>
      [...new Set(joinedBy(board, move))]
        .filter((tile) => tile === (needed ?? tile))
        .map((tile) => [tile, ...longestChain(shiftTiles(board, move).board, 2 * tile)]),
    )
    .reduce((longest, chain) => (chain.length > longest.length ? chain : longest), []);
}

/** The chance that the new tile, and the cell where it lands, pass a test. */
function chanceThat(board: Board, twos: number, passes: (tile: number, cell: number) => boolean): number {
  const empty = [...board.cells.keys()].filter((cell) => board.cells[cell] === 0);
  const countFor = (tile: number): number => empty.filter((cell) => passes(tile, cell)).length;
  return (twos * countFor(2) + (100 - twos) * countFor(4)) / (100 * empty.length);
}

export function countOf({ cells }: Board, tile: number): number {
  return cells.filter((value) => value === tile).length;
}

export function edgesOf({ columns, rows }: Board): Edge[] {
  const line = (first: number, step: number, length: number): number[] =>
    Array.from({ length }, (_, place) => first + place * step);
  return [
    { name: 'top row', cells: line(0, 1, columns), away: 'D' },
    { name: 'bottom row', cells: line(columns * (rows - 1), 1, columns), away: 'U' },
    { name: 'left column', cells: line(0, columns, rows), away: 'R' },
    { name: 'right column', cells: line(columns - 1, columns, rows), away: 'L' },
  ];
}

function holdsHighest(board: Board, cells: readonly number[]): boolean {
  const highest = highestTile(board);
  return cells.some((cell) => board.cells[cell] === highest);
}

export function cornersOf({ columns, cells }: Board): number[] {
  return [0, columns - 1, cells.length - columns, cells.length - 1];
}

export function isCornered(board: Board): boolean {
  return holdsHighest(board, cornersOf(board));
}

/** The edge that the player builds on: of those with the highest tile, the one whose tiles add up to most. */
export function homeEdge(board: Board): Edge | undefined {
  const sumOf = ({ cells }: Edge): number => cells.reduce((sum, cell) => sum + board.cells[cell], 0);
  return edgesOf(board)
    .filter(({ cells }) => holdsHighest(board, cells))
    .sort((one, other) => sumOf(other) - sumOf(one))
    .at(0);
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

/** The tiles that lie beside one of twice their value. */
export function stepsOf(board: Board): number[] {
  return runsOf(board).flatMap(([one, other]) =>
    one > 0 && (one === 2 * other || other === 2 * one) ? Math.min(one, other) : [],
  );
}

/** Whether an empty cell has only neighbours that no new tile can join. */
export function hasPocket(board: Board): boolean {
  return board.cells.some(
    (tile, cell) => tile === 0 && neighboursOf(board, cell).every((other) => other > 4),
  );
}

function neighboursOf({ columns, cells }: Board, cell: number): number[] {
  const beside = [cell - 1, cell + 1].filter(
    (other) => Math.floor(other / columns) === Math.floor(cell / columns),
  );
  return [...beside, cell - columns, cell + columns]
    .filter((other) => other in cells)
    .map((other) => cells[other]);
}

export function wedgesOf(board: Board): Wedge[] {
  return runsOf(board)
    .map(([one, tile, other]) => ({ tile, lower: Math.min(one, other), higher: Math.max(one, other) }))
    .filter(({ tile, lower }) => tile > 0 && lower >= 4 * tile);
}
