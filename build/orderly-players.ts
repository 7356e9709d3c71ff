// Simulated players who keep a corner but no snake: they like rows and columns that run in order, with room and pairs.
// Without them the network would take every board that is not a snake for a bad one.
import { firstColumns, lastColumns } from '../source/games/2048/coach/bitboards';
import type { Player } from '../source/games/2048/coach/human/simulation';
import { type Care, thinkingPlayer } from './thinking-player';

type Taste = Care & {
  /** What an empty cell is worth, and two equal tiles that a move would merge. */
  readonly room: number;
  readonly pair: number;
  /** How many times more a tile counts than one of half its value. */
  readonly growth: number;
  /** This many rows, and columns, must fall away from the corner. The others may run either way. */
  readonly fixedRows: number;
  readonly fixedColumns: number;
};

/** A score for every way to fill a line. */
function scoreLines({ room, pair, growth }: Taste, isFixed: boolean): Float32Array {
  const heights = [0, 1];
  while (heights.length < 16) heights.push(heights[heights.length - 1] * growth);
  return Float32Array.from({ length: 0x10000 }, (_, line) => {
    const cells = [0, 4, 8, 12].map((shift) => (line >> shift) & 15);
    const tiles = cells.filter((exponent) => exponent > 0);
    const pairs = tiles.filter((exponent, place) => exponent === tiles[place + 1]).length;
    let [rises, falls] = [0, 0];
    for (let place = 0; place < 3; place++) {
      const step = heights[cells[place + 1]] - heights[cells[place]];
      if (step > 0) rises += step;
      else falls -= step;
    }
    return room * (4 - tiles.length) + pair * pairs - (isFixed ? rises : Math.min(rises, falls));
  });
}

function sumLines(tables: readonly Float32Array[], first: number, last: number): number {
  return (
    tables[0][first & 0xffff] + tables[1][first >>> 16] + tables[2][last & 0xffff] + tables[3][last >>> 16]
  );
}

function playerOf(taste: Taste): Player {
  const [fixed, free] = [scoreLines(taste, true), scoreLines(taste, false)];
  const [rows, columns] = [taste.fixedRows, taste.fixedColumns].map((count) =>
    [0, 1, 2, 3].map((line) => (line < count ? fixed : free)),
  );
  return thinkingPlayer(
    taste,
    (top, bottom) =>
      sumLines(rows, top, bottom) + sumLines(columns, firstColumns(top, bottom), lastColumns(top, bottom)),
  );
}

const tastes: readonly Taste[] = [
  { room: 1, pair: 1, growth: 1.5, fixedRows: 1, fixedColumns: 4, thinksUpTo: 3, movesPerSlip: 400 },
  { room: 3, pair: 4, growth: 1.8, fixedRows: 4, fixedColumns: 4, thinksUpTo: 3, movesPerSlip: 1000 },
  { room: 8, pair: 6, growth: 2.1, fixedRows: 1, fixedColumns: 4, thinksUpTo: 4, movesPerSlip: 400 },
  { room: 3, pair: 4, growth: 1.5, fixedRows: 2, fixedColumns: 2, thinksUpTo: 3, movesPerSlip: 3000 },
  { room: 1, pair: 2, growth: 1.8, fixedRows: 4, fixedColumns: 4, thinksUpTo: 4, movesPerSlip: 500 },
  { room: 5, pair: 3, growth: 2, fixedRows: 2, fixedColumns: 4, thinksUpTo: 3, movesPerSlip: 2000 },
];

export const orderlyPlayers: readonly Player[] = tastes.map(playerOf);
