import { firstColumns, lastColumns } from '../bitboards';

/** By two exponents side by side: their tiles, with the first counted twice. */
const pairWorths = Int32Array.from({ length: 256 }, (_, pair) => (2 << (pair & 15)) + (1 << (pair >> 4)));

function worthOfRows(rows: number): number {
  const upper = 4 * pairWorths[rows & 0xff] + pairWorths[(rows >> 8) & 0xff];
  return 4 * upper + 4 * pairWorths[(rows >> 16) & 0xff] + pairWorths[rows >>> 24];
}

function mirror(rows: number): number {
  const swapped = ((rows & 0x0f0f0f0f) << 4) | ((rows >>> 4) & 0x0f0f0f0f);
  return ((swapped & 0x00ff00ff) << 8) | ((swapped >>> 8) & 0x00ff00ff);
}

function swapRows(rows: number): number {
  return (rows << 16) | (rows >>> 16);
}

/**
 * Writes a bitboard into `turned`, the way round that has its large tiles nearest to the top left and along the top.
 * All eight orientations of a board give the same two words.
 */
export function turnToCorner(top: number, bottom: number, turned: Int32Array): void {
  let most = -1;
  for (let way = 0; way < 8; way++) {
    const worth = 16 * worthOfRows(top) + worthOfRows(bottom);
    if (worth > most || (worth === most && (top - turned[0] || bottom - turned[1]) > 0)) {
      most = worth;
      turned[0] = top;
      turned[1] = bottom;
    }
    // Mirroring and flipping in turn gives four ways, and transposing leads to the other four.
    const upper = top;
    top = way === 3 ? firstColumns(upper, bottom) : way & 1 ? swapRows(bottom) : mirror(upper);
    bottom = way === 3 ? lastColumns(upper, bottom) : way & 1 ? swapRows(upper) : mirror(bottom);
  }
}
