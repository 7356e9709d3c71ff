import { brotliDecompressSync } from 'node:zlib';
import { firstColumns, lastColumns } from '../bitboards';
import tables from './tables.json' with { type: 'json' };

// An n-tuple network has a weight for every way to fill each of its patterns of cells. The weights of a 4×4 bitboard
// just after a move add up to the log-odds that things will go wrong from there. Nine patterns are 2×3 blocks, which
// judge the small tiles. Thirteen are rows, columns and squares, which judge the large ones.

/** To the 2×3 blocks, all tiles from this exponent up look alike. */
const largeExponent = 8;
const tripleCount = (largeExponent + 1) ** 3;
const blockCount = 9;
export const patternCount = blockCount + 13;
export const weightCount = blockCount * tripleCount * tripleCount + ((patternCount - blockCount) << 16);

// Both are indexed by four bits a cell, and filled at first use.
const triples = new Int32Array(0x1000);
const quads = new Uint16Array(0x10000);

export function fillPatternTables(): void {
  const digit = (bits: number): number => Math.min(bits & 15, largeExponent);
  for (let bits = 0; bits < triples.length; bits++)
    triples[bits] =
      digit(bits) + (largeExponent + 1) * (digit(bits >> 4) + (largeExponent + 1) * digit(bits >> 8));
  for (let bits = 0; bits < quads.length; bits++) quads[bits] = closeGaps(bits);
}

/**
 * Lowers the large exponents among four cells until none is more than two above the next. What is learned on the way to
 * 4096 then holds on the way to 32768.
 */
function closeGaps(cells: number): number {
  let present = 0;
  for (let shift = 0; shift < 16; shift += 4) present |= 1 << ((cells >> shift) & 15);
  // A bit for each exponent that is the second or later of a run of missing ones.
  const spare = ~present & (~present << 1) & -(2 << largeExponent);
  let closed = cells;
  for (let shift = 0; shift < 16; shift += 4)
    for (let exponent = (cells >> shift) & 15; exponent > largeExponent; exponent--)
      closed -= ((spare >> exponent) & 1) << shift;
  return closed;
}

/** Writes the place of each pattern's weight, from `at` on. */
export function locate(top: number, bottom: number, places: Int32Array, at: number): void {
  const left = firstColumns(top, bottom);
  const right = lastColumns(top, bottom);
  const row1Right = triples[top >>> 20];
  const row2Left = triples[bottom & 0xfff];
  const row2Right = triples[(bottom >> 4) & 0xfff];
  const column1Low = triples[left >>> 20];
  const column2Low = triples[(right >> 4) & 0xfff];
  places[at] = triples[(top >> 4) & 0xfff] * tripleCount + row1Right;
  places[at + 1] = (tripleCount + triples[(top >> 16) & 0xfff]) * tripleCount + row2Left;
  places[at + 2] = (2 * tripleCount + row1Right) * tripleCount + row2Right;
  places[at + 3] = (3 * tripleCount + row2Left) * tripleCount + triples[(bottom >> 16) & 0xfff];
  places[at + 4] = (4 * tripleCount + row2Right) * tripleCount + triples[bottom >>> 20];
  places[at + 5] = (5 * tripleCount + triples[right & 0xfff]) * tripleCount + triples[(right >> 16) & 0xfff];
  places[at + 6] = (6 * tripleCount + triples[(left >> 4) & 0xfff]) * tripleCount + column1Low;
  places[at + 7] = (7 * tripleCount + column1Low) * tripleCount + column2Low;
  places[at + 8] = (8 * tripleCount + column2Low) * tripleCount + triples[right >>> 20];

  const first = blockCount * tripleCount * tripleCount;
  const middleRows = (top >>> 16) | (bottom << 16);
  places[at + 9] = first + quads[top & 0xffff];
  places[at + 10] = first + (1 << 16) + quads[top >>> 16];
  places[at + 11] = first + (2 << 16) + quads[bottom & 0xffff];
  places[at + 12] = first + (3 << 16) + quads[bottom >>> 16];
  places[at + 13] = first + (4 << 16) + quads[left & 0xffff];
  places[at + 14] = first + (5 << 16) + quads[left >>> 16];
  places[at + 15] = first + (6 << 16) + quads[right & 0xffff];
  places[at + 16] = first + (7 << 16) + quads[right >>> 16];
  places[at + 17] = first + (8 << 16) + quads[squareIn(top)];
  places[at + 18] = first + (9 << 16) + quads[squareIn(top >> 4)];
  places[at + 19] = first + (10 << 16) + quads[squareIn(top >> 8)];
  places[at + 20] = first + (11 << 16) + quads[squareIn(middleRows)];
  places[at + 21] = first + (12 << 16) + quads[squareIn(middleRows >> 4)];
}

/** The first two cells of each of two rows. */
function squareIn(rows: number): number {
  return (rows & 0xff) | ((rows >> 8) & 0xff00);
}

/** Weights are stored as whole multiples of this. */
export const weightUnit = 0.5;

let weights: Int8Array | undefined;
const places = new Int32Array(patternCount);

function unpack(): Int8Array {
  fillPatternTables();
  const { buffer, byteOffset, length } = brotliDecompressSync(Buffer.from(tables.network, 'base64'));
  return new Int8Array(buffer, byteOffset, length);
}

export function sumOfWeights(top: number, bottom: number): number {
  weights ??= unpack();
  locate(top, bottom, places, 0);
  let sum = 0;
  for (let pattern = 0; pattern < patternCount; pattern++) sum += weights[places[pattern]];
  return sum * weightUnit;
}

/** A weight of 1 multiplies the odds of failure by this. Multiplying out gives the same risks on any machine. */
const oddsPerUnit = 1.0645;
const risks = new Float64Array(513);
for (let place = 0, odds = 1e-8; place < risks.length; place++, odds *= oddsPerUnit)
  risks[place] = odds / (1 + odds);

export function riskFrom(sumOfWeights: number): number {
  return risks[Math.min(Math.max(sumOfWeights + 256.5, 0), 512) | 0];
}
