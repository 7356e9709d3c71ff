import { type BoardStore, type Exponents, scores, slideLine, storeSize } from './board-store';
import { columnWeights, rowWeights, scoreLine } from './evaluation';

// Each is indexed by a row of four 4-bit exponents. They are constants, filled later, and not the result of
// a function, because V8 then compiles their addresses into the search.
export const pushedLeft = new Uint16Array(0x10000);
export const pushedRight = new Uint16Array(0x10000);
const lineScores = new Float64Array(0x10000);

const words = new Int32Array(storeSize * 2);
const [row0, row1, row2, row3] = rowWeights;
const [column0, column1, column2, column3] = columnWeights;

/**
 * 4×4 boards at four bits a cell, in two words: the top two rows and the bottom two.
 * A row is then a 16-bit number, and moving or scoring it is one look-up.
 */
export function createBitboards(): BoardStore {
  fillRowTables();
  return { cost: 1, load, findEmpty, expand, key: (index, word) => words[index * 2 + word] };
}

function load(index: number, exponents: Exponents): void {
  words.set(wordsOf(exponents), index * 2);
}

export function wordsOf(exponents: Exponents): [top: number, bottom: number] {
  const both: [number, number] = [0, 0];
  for (let cell = 0; cell < 16; cell++) both[cell >> 3] |= exponents[cell] << ((cell & 7) * 4);
  return both;
}

function findEmpty(index: number, cells: Uint8Array): number {
  return listEmpty(words[index * 2], words[index * 2 + 1], cells);
}

export function listEmpty(top: number, bottom: number, cells: Uint8Array): number {
  let count = 0;
  // One bit for each empty cell: the lowest of its four in the top word, the next in the bottom word.
  let bits = emptyBits(top) | (emptyBits(bottom) << 1);
  for (; bits !== 0; bits &= bits - 1) {
    const bit = 31 - Math.clz32(bits & -bits);
    cells[count++] = (bit >> 2) + (bit & 1) * 8;
  }
  return count;
}

function emptyBits(word: number): number {
  const folded = word | (word >>> 2);
  return ~(folded | (folded >>> 1)) & 0x11111111;
}

function expand(index: number, cell: number, exponent: number, into: number): void {
  const tile = exponent << ((cell & 7) * 4);
  const top = words[index * 2] | (cell < 8 ? tile : 0);
  const bottom = words[index * 2 + 1] | (cell < 8 ? 0 : tile);
  moveFourWays(top, bottom, words, into);
  for (let moved = into; moved < into + 4; moved++) {
    const newTop = words[moved * 2];
    const newBottom = words[moved * 2 + 1];
    scores[moved] = newTop === top && newBottom === bottom ? -Infinity : scoreOf(newTop, newBottom);
  }
}

/** Writes the boards after left, right, up and down, two words each, from board number `into` of `boards` on. */
function moveFourWays(top: number, bottom: number, boards: Int32Array, into: number): void {
  const left = firstColumns(top, bottom);
  const right = lastColumns(top, bottom);
  boards[into * 2] = push(pushedLeft, top);
  boards[into * 2 + 1] = push(pushedLeft, bottom);
  boards[into * 2 + 2] = push(pushedRight, top);
  boards[into * 2 + 3] = push(pushedRight, bottom);
  storeTransposed(boards, into + 2, push(pushedLeft, left), push(pushedLeft, right));
  storeTransposed(boards, into + 3, push(pushedRight, left), push(pushedRight, right));
}

/** Like `moveFourWays`, and gives a bit for each move that is legal. */
export function makeMoves(top: number, bottom: number, boards: Int32Array, into: number): number {
  moveFourWays(top, bottom, boards, into);
  let legal = 0;
  for (let move = 0, at = into * 2; move < 4; move++, at += 2)
    if (boards[at] !== top || boards[at + 1] !== bottom) legal |= 1 << move;
  return legal;
}

function push(table: Uint16Array, word: number): number {
  return table[word & 0xffff] | (table[word >>> 16] << 16);
}

function storeTransposed(boards: Int32Array, index: number, left: number, right: number): void {
  boards[index * 2] = firstColumns(left, right);
  boards[index * 2 + 1] = lastColumns(left, right);
}

export function scoreOf(top: number, bottom: number): number {
  const left = firstColumns(top, bottom);
  const right = lastColumns(top, bottom);
  return (
    row0 * lineScores[top & 0xffff] +
    row1 * lineScores[top >>> 16] +
    row2 * lineScores[bottom & 0xffff] +
    row3 * lineScores[bottom >>> 16] +
    (column0 * lineScores[left & 0xffff] +
      column1 * lineScores[left >>> 16] +
      column2 * lineScores[right & 0xffff] +
      column3 * lineScores[right >>> 16])
  );
}

/** The top word of the transposed board: the two left 2×2 blocks side by side, each then transposed. */
export function firstColumns(top: number, bottom: number): number {
  return transposeBlocks((top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8));
}

export function lastColumns(top: number, bottom: number): number {
  return transposeBlocks(((top >>> 8) & 0x00ff00ff) | (bottom & ~0x00ff00ff));
}

function transposeBlocks(word: number): number {
  const difference = (word ^ (word >>> 12)) & 0xf0f0;
  return word ^ difference ^ (difference << 12);
}

export function fillRowTables(): void {
  if (pushedLeft[1] !== 0) return;
  const line = new Uint8Array(4);
  for (let row = 0; row <= 0xffff; row++) {
    for (let place = 0; place < 4; place++) line[place] = (row >> (place * 4)) & 15;
    const mirrored = pack(line[3], line[2], line[1], line[0]);
    lineScores[row] = scoreLine(line, 0, 1, 4);
    slideLine(line, line, 0, 1, 4);
    pushedLeft[row] = pack(line[0], line[1], line[2], line[3]);
    pushedRight[mirrored] = pack(line[3], line[2], line[1], line[0]);
  }
}

function pack(first: number, second: number, third: number, fourth: number): number {
  return first | (second << 4) | (third << 8) | (fourth << 12);
}
