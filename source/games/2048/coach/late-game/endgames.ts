import { brotliDecompressSync } from 'node:zlib';
import tables from './tables.json' with { type: 'json' };

// An endgame is a 4×4 bitboard whose five largest tiles (#) are locked in a corner: no move may shift them.
//
//   # # # 3
//   # # * 7      The task is to make 1024 at *, the anchor. Once a large tile is there it can only grow.
//   8 9 a b      Play leaves the endgame sooner if the anchor can be joined to a locked tile.
//   c d e f

export const lockedBits = 0x00ff_0fff;
export const anchorCell = 6;
/** The exponent of 128, from which a tile counts as large. */
export const firstLarge = 7;
/** The exponent of 512. */
export const lastAnchor = 9;

export function anchorOf(top: number): number {
  return (top >> (anchorCell * 4)) & 15;
}

/** Whether the locked cells hold five different large tiles, above all the others, and the anchor is at most 512. */
export function isEndgame(top: number, bottom: number): boolean {
  // A bit for the exponent in each of the cells 0, 1, 2, 4 and 5.
  let locked = 0;
  for (let shift = 0; shift < 24; shift += shift === 8 ? 8 : 4) {
    const exponent = (top >> shift) & 15;
    if (exponent < firstLarge || locked & (1 << exponent)) return false;
    locked |= 1 << exponent;
  }
  const limit = Math.min(31 - Math.clz32(locked & -locked), lastAnchor + 1);
  for (let shift = 0; shift < 32; shift += 4)
    if ((((top & ~lockedBits) >> shift) & 15) >= limit || ((bottom >> shift) & 15) >= limit) return false;
  return true;
}

/** The cells that change least come first, which keeps the keys of like boards close and so packs them well. */
const keyCells = [anchorCell, 3, 7, 10, 9, 8, 11, 12, 13, 14, 15];

/** A digit for the exponent in each cell that is not locked. A move may leave a 1024 in one, so the base is 11. */
export function keyOf(top: number, bottom: number): number {
  let key = 0;
  for (const cell of keyCells) key = key * 11 + (((cell < 8 ? top : bottom) >> ((cell & 7) * 4)) & 15);
  return key;
}

/** A risk is stored as its square root, in this many steps. */
export const riskSteps = 255;

type Chapter = { readonly keys: Float64Array; readonly risks: Uint8Array };

/** One for each anchor, so that the first tip need not unpack the whole book. */
const chapters: (Chapter | undefined)[] = [];

/** The count of boards, a byte for each one's risk, and the differences of their keys at seven bits a byte. */
function unpack(anchor: number): Chapter {
  const bytes = brotliDecompressSync(Buffer.from(tables.endgames[anchor], 'base64'));
  const keys = new Float64Array(bytes.readUInt32LE());
  for (let at = 4 + keys.length, board = 0, key = 0, unit = 1; at < bytes.length; at++) {
    key += (bytes[at] & 127) * unit;
    unit = bytes[at] < 128 ? 1 : unit * 128;
    if (unit === 1) keys[board++] = key;
  }
  return { keys, risks: bytes.subarray(4) };
}

/**
 * For an endgame just after a move: how much more likely perfect play is to fail than from the best board of the same
 * sum. `NaN` if perfect play seldom leaves this board.
 */
function riskInBook(top: number, bottom: number): number {
  const anchor = anchorOf(top);
  if (anchor > lastAnchor) return 0;
  const { keys, risks } = (chapters[anchor] ??= unpack(anchor));
  const key = keyOf(top, bottom);
  let low = 0;
  for (let high = keys.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? (risks[low] / riskSteps) ** 2 : NaN;
}

/** The book's risk for a move from the endgame `top`, even one that ends it. `NaN` if the move shifts a locked tile. */
export function riskOfBookMove(top: number, newTop: number, newBottom: number): number {
  return ((newTop ^ top) & lockedBits) === 0 ? riskInBook(newTop, newBottom) : NaN;
}

/** Each locked cell that should hold a larger tile than its neighbour, with that neighbour. */
const descents = [
  [0, 1],
  [1, 2],
  [0, 4],
  [1, 5],
  [4, 5],
];

/** What any board counts for if the book has it, else `NaN`. Locked tiles out of order will be hard to join. */
export function riskOfEntering(top: number, bottom: number): number {
  if (!isEndgame(top, bottom)) return NaN;
  const isInOrder = descents.every(([near, far]) => ((top >> (near * 4)) & 15) > ((top >> (far * 4)) & 15));
  const risk = riskInBook(top, bottom);
  return isInOrder ? risk : 0.12 + 0.88 * risk;
}
