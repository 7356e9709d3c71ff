// The body of a `slide1-` code, which is only read. It knew three games, on square boards. It has in turn, with each
// number as `packNumber` makes it:
//
// 1. The game and its rules: 0 for 2048, then its mode, side and percent of twos; 1 for SpeedSlide, then 1 if it is in
//    debug mode, or 0; 2 for Sprint, then its side.
// 2. 1 if the deal is fair, or 0. The daily's date as YYYYMMDD, or 0.
// 3. The number of cells of a given board, or 0; then the cells, which in 2048 are exponents.
// 4. The seed's four words.
// 5. The number of moves; then the moves, four to a plain byte from its low bits, with L R U D as 0 to 3.
// 6. To the end, for each other action: the moves since the one before, then its character code or 128 plus a wait.

import { boardOf, directions, square } from './board';
import type { Budget } from './budget';
import type { Game } from './game';
import { type Setup, type Transcript, withoutUnrank } from './recording';
import { parseVariant } from './scores';
import type { BitReader } from './varints';

type Deal = Pick<Setup, 'seed' | 'fair' | 'daily'> & { readonly board?: readonly number[] };

const modeNames = ['standard', 'classic', 'practice'];
const waitBase = 128;

/** Gives nothing for rules that no game has. */
export function fromFormat1(
  name: string,
  { seed, board: cells, fair, daily }: Deal,
  log: string,
  games: readonly Game[],
): Transcript | undefined {
  const variant = parseVariant(name, games);
  const board = cells && boardOf(square(Math.sqrt(cells.length)), cells);
  // "Play from here" kept the log's unrank, which has no effect on a game that starts unranked.
  return variant && { setup: { ...variant, seed, board, fair, daily }, log: fair ? log : withoutUnrank(log) };
}

/** Throws, or gives nothing, when the bytes describe no game. */
export function readFormat1(
  reader: BitReader,
  games: readonly Game[],
  budget: Budget,
): Transcript | undefined {
  const name = readVariant(reader);
  const fair = reader.packed(1) === 1;
  const date = reader.packed();
  const daily = date === 0 ? undefined : String(date).replace(/(\d\d)(\d\d)$/, '-$1-$2');
  const cells = Array.from({ length: reader.packed(64) }, () => reader.packed());
  const tiles = name.startsWith('2048') ? cells.map((power) => power && 2 ** power) : cells;
  const seed = Array.from({ length: 4 }, () => reader.packed(2 ** 32 - 1) | 0);
  const board = tiles.length > 0 ? tiles : undefined;
  return fromFormat1(name, { seed, board, fair, daily }, readLog(reader, budget), games);
}

function readVariant(reader: BitReader): string {
  const game = reader.packed(2);
  if (game === 0) return `2048 ${modeNames[reader.packed(2)]} ${reader.packed()} ${reader.packed()}`;
  if (game === 1) return reader.packed(1) === 1 ? 'speedslide debug' : 'speedslide';
  return `sprint ${reader.packed()}`;
}

function readLog(reader: BitReader, budget: Budget): string {
  const length = reader.packed();
  budget.spend('actions', length);
  const bytes = Array.from({ length: Math.ceil(length / 4) }, () => reader.bits(8));
  const moves = Array.from({ length }, (_, at) => directions[(bytes[at >> 2] >> (2 * (at % 4))) & 3]).join(
    '',
  );
  let log = '';
  let placed = 0;
  while (reader.bitsLeft > 0) {
    budget.spend('actions', 1);
    log += moves.slice(placed, (placed += reader.packed(length - placed)));
    const value = reader.packed();
    if (value < 'a'.charCodeAt(0)) throw new RangeError('An action is unknown');
    log += value < waitBase ? String.fromCharCode(value) : String(value - waitBase);
  }
  return log + moves.slice(placed);
}
