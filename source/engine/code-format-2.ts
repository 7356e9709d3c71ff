import { mostActions } from './action';
import { type Board, directions, isDirection } from './board';
import type { Game } from './game';
import { InputError, quote } from './input-error';
import type { Setup, Transcript } from './recording';
import { formatVariant, parseVariant } from './scores';
import { BitReader, BitWriter } from './varints';

// The layout is given in docs/saved-data.md.

/** Equal actions, each of which comes after the same number of moves. A timed Sprint is one long group. */
type Group = { readonly moves: number; readonly letter: string; count: number };

/** The letter of a group of waits. */
const wait = '';

export function writeFormat2(writer: BitWriter, { setup, log }: Transcript): void {
  writeSetup(writer, setup);
  writeLog(writer, log);
}

/** Throws when the bits describe no game. */
export function readFormat2(reader: BitReader, games: readonly Game[]): Transcript {
  return { setup: readSetup(reader, games), log: readLog(reader) };
}

function writeSetup(writer: BitWriter, setup: Setup): void {
  const { seed, fair, daily, board } = setup;
  writeText(writer, formatVariant(setup));
  for (const word of seed) writer.bits(word >>> 0, 32);
  for (const flag of [fair, daily, board]) writer.bits(flag ? 1 : 0, 1);
  if (daily) writer.bits(Number(daily.replaceAll('-', '')), 27);
  if (board) writeBoard(writer, board);
}

function readSetup(reader: BitReader, games: readonly Game[]): Setup {
  const name = readText(reader);
  const variant = parseVariant(name, games);
  if (!variant) throw new InputError(`this code is of ${quote(name)}, which needs a newer Slidekick`);
  const seed = Array.from({ length: 4 }, () => reader.bits(32) | 0);
  const [fair, isDaily, hasBoard] = Array.from({ length: 3 }, () => reader.bits(1) === 1);
  const daily = isDaily ? String(reader.bits(27)).replace(/(\d\d)(\d\d)$/, '-$1-$2') : undefined;
  return { ...variant, seed, fair, daily, board: hasBoard ? readBoard(reader) : undefined };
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
  for (const { 0: entry, index } of log.matchAll(/\d+|[^LRUD]/g)) {
    const [moves, letter] = [index - end, /\d/.test(entry) ? wait : entry];
    if (letter === wait) waits.push(Number(entry));
    const last = groups.at(-1);
    if (last?.moves === moves && last.letter === letter) last.count++;
    else groups.push({ moves, letter, count: 1 });
    end = index + entry.length;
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

function readLog(reader: BitReader): string {
  const runs = reader.series(reader.number() + 1);
  const lastRun = runs.pop() ?? 0;
  const groups = runs.map((moves): Group => ({
    moves,
    letter: readText(reader),
    count: reader.number() + 1,
  }));
  // A few bits can name a huge group, so the size is checked before anything is built.
  if (groups.reduce((sum, { moves, count }) => sum + (moves + 1) * count, lastRun) > mostActions)
    throw new InputError('that is more than a million actions');
  if (groups.some(({ letter }) => !/^[a-z]?$/.test(letter))) throw new RangeError('An action is unknown');
  const tick = reader.number() + 1;
  const waits = reader.series(groups.reduce((sum, { letter, count }) => sum + (letter ? 0 : count), 0));

  const readMoves = (length: number): string =>
    Array.from({ length }, () => directions[reader.bits(2)]).join('');
  let log = '';
  let waited = 0;
  for (const { moves, letter, count } of groups) {
    for (let left = count; left > 0; left--)
      log += readMoves(moves) + (letter || String(waits[waited++] * tick));
  }
  return log + readMoves(lastRun);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
