// The body of a `slide2-` code is a string of bits, high bits first, padded with zeros to a byte.
//
// A number is an exponential Golomb code of order 0. In a series, each number's order is the bit length of the one
// before. A text is its length as a number, then seven bits for each character. The body has in turn:
//
// 1. The variant, as a text such as "2048 classic 4x4", and the seed's four words of 32 bits.
// 2. Three bits: whether the deal is fair, is a daily, and has a given board.
// 3. For a daily, YYYYMMDD in 27 bits. For a board, a series of its columns and rows, and a series of its cells.
// 4. The number of groups (see `Group`).
// 5. A series of each group's `moves`, and then of the moves after the last group.
// 6. For each group, its letter as a text, and its count less one as a number.
// 7. The greatest common divisor of the waits less one, as a number, and a series of the waits divided by it.
// 8. The moves, in two bits each, with L R U D as 0 to 3.

import { type Board, directions, isDirection } from './board';
import type { Budget } from './budget';
import type { Game } from './game';
import { quote, refuse } from './input-error';
import type { Transcript } from './recording';
import { formatVariant, parseVariant } from './scores';
import type { BitReader, BitWriter } from './varints';

/** Equal actions, other than moves, with equally many moves before each. A timed Sprint is one long group. */
type Group = { readonly moves: number; readonly letter: string; count: number };

/** The letter of a group of waits. */
const wait = '';

export function writeFormat2(writer: BitWriter, { setup, log }: Transcript): void {
  const { seed, fair, daily, board } = setup;
  writeText(writer, formatVariant(setup));
  for (const word of seed) writer.bits(word >>> 0, 32);
  for (const flag of [fair, daily, board]) writer.bits(flag ? 1 : 0, 1);
  if (daily) writer.bits(Number(daily.replaceAll('-', '')), 27);
  if (board) writeBoard(writer, board);
  writeLog(writer, log);
}

/** Throws when the bits describe no game. */
export function readFormat2(reader: BitReader, games: readonly Game[], budget: Budget): Transcript {
  const name = readText(reader);
  const variant = parseVariant(name, games);
  if (!variant) refuse(`this code is of ${quote(name)}, which needs a newer Slidekick`);
  const seed = Array.from({ length: 4 }, () => reader.bits(32) | 0);
  const [fair, isDaily, hasBoard] = Array.from({ length: 3 }, () => reader.bits(1) === 1);
  const daily = isDaily ? String(reader.bits(27)).replace(/(\d\d)(\d\d)$/, '-$1-$2') : undefined;
  const board = hasBoard ? readBoard(reader) : undefined;
  return { setup: { ...variant, seed, fair, daily, board }, log: readLog(reader, budget) };
}

export function writeBoard(writer: BitWriter, { columns, rows, cells }: Board): void {
  writer.series([columns, rows]);
  writer.series(cells);
}

export function readBoard(reader: BitReader): Board {
  const [columns, rows] = reader.series(2);
  return { columns, rows, cells: reader.series(columns * rows) };
}

function writeText(writer: BitWriter, text: string): void {
  writer.number(text.length);
  for (const character of text) writer.bits(character.charCodeAt(0), 7);
}

function readText(reader: BitReader): string {
  let text = '';
  for (let left = reader.number(); left > 0; left--) text += String.fromCharCode(reader.bits(7));
  return text;
}

function writeLog(writer: BitWriter, log: string): void {
  const waits: number[] = [];
  const groups: Group[] = [];
  let end = 0;
  for (const { 0: token, index } of log.matchAll(/\d+|[^LRUD]/g)) {
    const [moves, letter] = [index - end, /\d/.test(token) ? wait : token];
    if (letter === wait) waits.push(Number(token));
    const last = groups.at(-1);
    if (last?.moves === moves && last.letter === letter) last.count++;
    else groups.push({ moves, letter, count: 1 });
    end = index + token.length;
  }

  writer.number(groups.length);
  writer.series([...groups.map(({ moves }) => moves), log.length - end]);
  for (const { letter, count } of groups) {
    writeText(writer, letter);
    writer.number(count - 1);
  }
  const tick = waits.reduce(commonDivisor, 0) || 1;
  writer.number(tick - 1);
  writer.series(waits.map((ms) => ms / tick));
  for (const letter of log) if (isDirection(letter)) writer.bits(directions.indexOf(letter), 2);
}

function readLog(reader: BitReader, budget: Budget): string {
  const runs = reader.series(reader.number() + 1);
  const lastRun = runs.pop() ?? 0;
  const groups = runs.map((moves) => ({ moves, letter: readText(reader), count: reader.number() + 1 }));
  // A few bits can name a huge group, so the size is checked before anything is built.
  const actions = groups.reduce((sum, { moves, count }) => sum + (moves + 1) * count, lastRun);
  budget.spend('actions', actions);
  if (groups.some(({ letter }) => !/^[a-z]?$/.test(letter))) throw new RangeError('An action is unknown');
  const tick = reader.number() + 1;
  const waits = reader.series(groups.reduce((sum, { letter, count }) => sum + (letter ? 0 : count), 0));

  const readMoves = (length: number): string =>
    Array.from({ length }, () => directions[reader.bits(2)]).join('');
  let log = '';
  let waited = 0;
  for (const { moves, letter, count } of groups)
    for (let left = count; left > 0; left--)
      log += readMoves(moves) + (letter || String(waits[waited++] * tick));
  return log + readMoves(lastRun);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
