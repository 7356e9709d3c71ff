import { mostActions } from './action';
import { boardOf, directions, square } from './board';
import type { Game } from './game';
import { InputError } from './input-error';
import { type Setup, type Transcript, withoutUnrank } from './recording';
import { parseVariant } from './scores';
import { ByteReader } from './varints';

// Format 1 is only read. It knew three games, on square boards.

export type Format1Rules =
  | { readonly game: '2048'; readonly mode: string; readonly size: number; readonly twos: number }
  | { readonly game: 'speedslide'; readonly debug: boolean }
  | { readonly game: 'sprint'; readonly size: number };

type Format1Setup = Pick<Setup, 'seed' | 'fair' | 'daily'> & {
  readonly rules: Format1Rules;
  readonly board?: readonly number[];
};

const modeNames = ['standard', 'classic', 'practice'];

/** Below this, an entry is the character code of an action's letter; from it on, a wait. */
const waitBase = 128;

/** Gives nothing for rules that no game has. */
export function fromFormat1(
  { rules, seed, board: cells, fair, daily }: Format1Setup,
  log: string,
  games: readonly Game[],
): Transcript | undefined {
  const variant = parseVariant(variantText(rules), games);
  const board = cells && boardOf(square(Math.sqrt(cells.length)), cells);
  // "Play from here" kept the log's unrank, which has no effect on a game that starts unranked.
  return variant && { setup: { ...variant, seed, board, fair, daily }, log: fair ? log : withoutUnrank(log) };
}

function variantText(rules: Format1Rules): string {
  if (rules.game === '2048') return `2048 ${rules.mode} ${rules.size} ${rules.twos}`;
  if (rules.game === 'sprint') return `sprint ${rules.size}`;
  return rules.debug ? 'speedslide debug' : 'speedslide';
}

/** Throws, or gives nothing, when the bytes describe no game. */
export function unpackFormat1(bytes: Buffer, games: readonly Game[]): Transcript | undefined {
  const reader = new ByteReader(bytes);
  const rules = readRules(reader);
  const fair = reader.number(0, 1) === 1;
  const date = reader.number();
  const daily = date === 0 ? undefined : String(date).replace(/(\d\d)(\d\d)$/, '-$1-$2');
  const cells = Array.from({ length: reader.number(0, 64) }, () => reader.number());
  const tiles = rules.game === '2048' ? cells.map((power) => power && 2 ** power) : cells;
  const seed = Array.from({ length: 4 }, () => reader.number(0, 2 ** 32 - 1) | 0);
  const board = tiles.length > 0 ? tiles : undefined;
  return fromFormat1({ rules, seed, board, fair, daily }, readLog(reader), games);
}

function readRules(reader: ByteReader): Format1Rules {
  const game = (['2048', 'speedslide', 'sprint'] as const)[reader.number(0, 2)];
  if (game === 'speedslide') return { game, debug: reader.number(0, 1) === 1 };
  if (game === 'sprint') return { game, size: reader.number() };
  return { game, mode: modeNames[reader.number(0, 2)], size: reader.number(), twos: reader.number() };
}

/** Moves go four to a byte. The other actions follow, each after the count of moves since the one before. */
function readLog(reader: ByteReader): string {
  const length = reader.number();
  if (length > mostActions) throw new InputError('that is more than a million actions');
  const packed = reader.bytes(Math.ceil(length / 4));
  const moves = Array.from(
    { length },
    (_, index) => directions[(packed[index >> 2] >> (2 * (index % 4))) & 3],
  ).join('');
  let log = '';
  let placed = 0;
  for (let actions = length; reader.left > 0; actions++) {
    if (actions >= mostActions) throw new InputError('that is more than a million actions');
    const run = reader.number(0, length - placed);
    const value = reader.number('a'.charCodeAt(0));
    log += moves.slice(placed, placed + run);
    log += value < waitBase ? String.fromCharCode(value) : String(value - waitBase);
    placed += run;
  }
  return log + moves.slice(placed);
}
