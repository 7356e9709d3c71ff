import type { BoardKind, ReadOptions } from '../engine/board-kind';
import type { Game } from '../engine/game';
import { InputError, orError, UnsolvableError } from '../engine/input-error';
import { oneOf, size, type ValueType, whole } from '../engine/options';
import { settingChoices } from '../storage/settings';

/** The command line itself is wrong. */
export class UsageError extends Error {}

export type Flag = { readonly short?: string; readonly about: string; readonly value?: ValueType<unknown> };

export function text(placeholder: string, accepts: string): ValueType<string> {
  return { placeholder, accepts, parse: (value) => value };
}

const seconds: ValueType<number> = {
  placeholder: 'SECONDS',
  accepts: 'a number of seconds above 0, such as 10 or 0.5',
  parse: (value) => (/^\d*\.?\d+$/.test(value) && Number(value) > 0 ? Number(value) : undefined),
};

export const tile: ValueType<number> = {
  placeholder: 'TILE',
  accepts: 'a power of two from 4, such as 256',
  parse: (value) =>
    /^\d{1,10}$/.test(value) && Number(value) >= 4 && Number.isInteger(Math.log2(Number(value)))
      ? Number(value)
      : undefined,
};

const effort = whole({ min: 1, max: 4 }) as ValueType<1 | 2 | 3 | 4>;

/** The flags of every command. */
export const commonFlags = {
  'graphics-mode': { short: 'g', value: oneOf(settingChoices.graphics), about: 'How much is animated' },
  theme: { value: oneOf(settingChoices.theme), about: 'The colours' },
  ascii: { about: 'Write ASCII only' },
  'screen-reader': { about: 'Plain lines, for a screen reader' },
  debug: { about: 'Debug line and stack traces; unranked' },
  help: { short: 'h', about: 'Show help for the command' },
  version: { short: 'v', about: 'Show the version' },
};

/** The flags that set no rule. Those that do are each game's `options`. */
export const flags = {
  new: { about: 'Start a game even if one is unfinished' },
  seed: { value: text('TEXT', 'any text'), about: 'The same text gives the same deal' },
  board: {
    value: text('BOARD', 'a board: rows joined by /, cells by spaces, 0 for empty'),
    about: 'Start from this board',
  },
  moves: { value: text('MOVES', 'moves such as R2UL'), about: 'Play these moves first' },
  scramble: { value: text('MOVES', 'moves such as R2UL'), about: 'Deal the solved board after these moves' },
  'gap-moves': { about: "A puzzle's moves name the way the gap goes" },
  exponents: { about: 'Cells are exponents: 1 is 2, 11 is 2048' },
  file: { value: text('FILE', 'the path of a file'), about: 'Read the boards from a file' },
  effort: { value: effort, about: 'How hard the coach thinks' },
  time: { value: seconds, about: 'The time allowed for each board (10)' },
  games: {
    value: { ...whole({ min: 1, max: 1e6 }), placeholder: 'N' },
    about: 'How many games to play (10)',
  },
  threads: { value: whole({ min: 1, max: 256 }), about: 'How many at once (one for each core)' },
  csv: { about: 'List the finished games for a spreadsheet' },
  json: { about: 'Print JSON, and open no screen' },
  ...commonFlags,
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof flags;

/** The flags that were given, each with a value that has been checked. */
export type Flags = {
  readonly [Name in FlagName]?: (typeof flags)[Name] extends { value: ValueType<infer Value> }
    ? Value
    : boolean;
};

/** A command line that has been checked. */
export type Invocation = {
  /** What follows the command's name. */
  readonly words: readonly string[];
  readonly flags: Flags;
  /** The text of each flag that sets a rule. */
  readonly options: Readonly<Partial<Record<string, string>>>;
};

export function readOptionsFrom({ sides }: BoardKind, { flags, options }: Invocation): ReadOptions {
  return {
    size: size(sides).parse(options.size ?? ''),
    exponents: flags.exponents,
    gapMoves: flags['gap-moves'],
  };
}

export function rulesFrom<Rules>(
  game: Game<Rules>,
  options: Invocation['options'],
  defaults = game.defaultRules,
): Rules {
  let rules = defaults;
  for (const option of game.options) {
    const text = options[option.flag];
    const next = text === undefined ? rules : option.set(rules, text);
    if (next === undefined) throw new UsageError(`--${option.flag} takes ${option.value.accepts}`);
    rules = next;
  }
  return rules;
}

/** Text that a flag cannot take is wrong usage. An unsolvable board is good usage that cannot be served. */
export function readFlag<Value>(name: string, parse: () => Value): Value {
  const value = orError(parse);
  if (!(value instanceof InputError)) return value;
  throw new (value instanceof UnsolvableError ? InputError : UsageError)(`--${name}: ${value.message}`);
}
