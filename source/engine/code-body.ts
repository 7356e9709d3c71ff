import { modeNames, sizes2048 } from '../games/2048/rules';
import { type Board, type Direction, directions } from './board';
import type { Rules } from '../games/index';
import { checkBoard } from './notation/board';
import { mostMoves } from './notation/moves';
import { puzzleSizes } from '../games/sliding/tiles';
import { entriesOf, isActionLetter } from './action-log';
import { ByteReader, packNumbers } from './bytes';
import type { Setup } from './recording';

// The layout is given in docs/saved-data.md.

const gameNames = ['2048', 'speedslide', 'sprint'] as const;

/** Below this, an entry is the character code of an action's letter; from it on, a wait. */
const waitBase = 128;

export function packGame({ rules, seed, board, fair, daily }: Setup, log: string): Buffer {
  const date = Number(daily?.replaceAll('-', '') ?? 0);
  const cells = board?.map((value) => (rules.game === '2048' && value > 0 ? Math.log2(value) : value)) ?? [];
  return Buffer.concat([
    packNumbers([
      gameNames.indexOf(rules.game),
      ...ruleNumbers(rules),
      Number(fair),
      date,
      cells.length,
      ...cells,
    ]),
    packNumbers(seed.map((word) => word >>> 0)),
    packLog(log),
  ]);
}

/** Throws when the bytes describe no game. */
export function unpackGame(bytes: Buffer): { setup: Setup; log: string } {
  const reader = new ByteReader(bytes);
  const rules = readRules(reader);
  const fair = reader.number(0, 1) === 1;
  const date = reader.number(0, 9999_12_31);
  const board = readBoard(reader, rules);
  const seed = Array.from({ length: 4 }, () => reader.number(0, 2 ** 32 - 1) | 0);
  // The generator would stand still on a seed of zeros.
  if (seed.every((word) => word === 0)) throw new RangeError('The seed is empty');
  const daily = date === 0 ? undefined : String(date).replace(/(\d\d)(\d\d)$/, '-$1-$2');
  return { setup: { rules, seed, board, fair, daily }, log: readLog(reader) };
}

function ruleNumbers(rules: Rules): number[] {
  if (rules.game === '2048') return [modeNames.indexOf(rules.mode), rules.size, rules.twos];
  return [rules.game === 'sprint' ? rules.size : Number(rules.debug)];
}

function readRules(reader: ByteReader): Rules {
  const game = gameNames[reader.number(0, gameNames.length - 1)];
  if (game === 'speedslide') return { game, debug: reader.number(0, 1) === 1 };
  if (game === 'sprint') return { game, size: reader.number(puzzleSizes.min, puzzleSizes.max) };
  const mode = modeNames[reader.number(0, modeNames.length - 1)];
  return { game, mode, size: reader.number(sizes2048.min, sizes2048.max), twos: reader.number(0, 100) };
}

function readBoard(reader: ByteReader, rules: Rules): Board | undefined {
  const length = reader.number();
  if (length === 0) return undefined;
  if (rules.game === 'speedslide' || length !== rules.size ** 2)
    throw new RangeError('The board does not fit');
  const cells = Array.from({ length }, () => reader.number());
  if (rules.game === 'sprint') return checkBoard(cells, 'puzzle');
  return checkBoard(
    cells.map((power) => power && 2 ** power),
    '2048',
  );
}

/** Moves go four to a byte. The rarer actions follow, each after the count of moves since the one before. */
function packLog(log: string): Buffer {
  const moves: number[] = [];
  const others: number[] = [];
  let placed = 0;
  for (const entry of entriesOf(log)) {
    const direction = directions.indexOf(entry as Direction);
    if (direction >= 0) {
      moves.push(direction);
    } else {
      others.push(
        moves.length - placed,
        isActionLetter(entry) ? entry.charCodeAt(0) : waitBase + Number(entry),
      );
      placed = moves.length;
    }
  }
  const packed = Buffer.alloc(Math.ceil(moves.length / 4));
  for (const [index, direction] of moves.entries()) packed[index >> 2] |= direction << (2 * (index % 4));
  return Buffer.concat([packNumbers([moves.length]), packed, packNumbers(others)]);
}

function readLog(reader: ByteReader): string {
  const length = reader.number(0, mostMoves);
  const packed = reader.bytes(Math.ceil(length / 4));
  const moves = Array.from(
    { length },
    (_, index) => directions[(packed[index >> 2] >> (2 * (index % 4))) & 3],
  ).join('');
  let log = '';
  let placed = 0;
  while (reader.left > 0) {
    const run = reader.number(0, length - placed);
    const value = reader.number();
    const entry = value < waitBase ? String.fromCharCode(value) : String(value - waitBase);
    if (value < waitBase && !isActionLetter(entry)) throw new RangeError('An action is unknown');
    log += moves.slice(placed, placed + run) + entry;
    placed += run;
  }
  return log + moves.slice(placed);
}
