import type { Effort } from '../../games/2048/coach/rank-moves';
import { modeNames, sizes2048 } from '../../games/2048/rules';
import { settingChoices } from '../../storage/settings';

/** How a flag's value is read. `parse` gives nothing for a value that it does not accept. */
export type ValueType<Value> = {
  readonly shape: string;
  readonly accepts: string;
  readonly parse: (text: string) => Value | undefined;
};

export type Flag = { readonly short?: string; readonly about: string; readonly value?: ValueType<unknown> };

export function oneOf<Name extends string>(names: readonly Name[]): ValueType<Name> {
  return {
    shape: names.join('|'),
    accepts: `${names.slice(0, -1).join(', ')} or ${names[names.length - 1]}`,
    parse: (text) => names.find((name) => name === text.toLowerCase()),
  };
}

export function whole({ min, max }: { min: number; max: number }): ValueType<number> {
  return {
    shape: `${min}..${max}`,
    accepts: `a whole number from ${min} to ${max}`,
    parse: (text) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  };
}

function text(shape: string, accepts: string): ValueType<string> {
  return { shape, accepts, parse: (value) => value };
}

const seconds: ValueType<number> = {
  shape: 'SECONDS',
  accepts: 'a number of seconds above 0, such as 10 or 0.5',
  parse: (value) => (/^\d*\.?\d+$/.test(value) && Number(value) > 0 ? Number(value) : undefined),
};

const efforts = whole({ min: 1, max: 4 }) as ValueType<Effort>;

export const flags = {
  mode: { value: oneOf(modeNames), about: 'The rules for undo and winning' },
  difficulty: { short: 'd', value: whole({ min: 0, max: 100 }), about: 'Percent of new tiles that are twos' },
  size: { value: whole(sizes2048), about: 'The side of the board (4)' },
  new: { about: 'Start a game even if one is unfinished' },
  seed: { value: text('TEXT', 'any text'), about: 'The same text gives the same deal' },
  board: {
    value: text('BOARD', 'a board: rows joined by /, cells by spaces, 0 for empty'),
    about: 'Start from this board',
  },
  moves: { value: text('MOVES', 'moves such as R2UL'), about: 'Play these moves first' },
  file: { value: text('FILE', 'the path of a file'), about: 'Read the boards from a file' },
  effort: { value: efforts, about: 'How hard the coach thinks' },
  time: { value: seconds, about: 'The time allowed for each board (10)' },
  games: {
    value: { ...whole({ min: 1, max: 1_000_000 }), shape: 'N' },
    about: 'How many games to play (10)',
  },
  threads: { value: whole({ min: 1, max: 256 }), about: 'How many at once (one for each core)' },
  json: { about: 'Print JSON, and open no screen' },
  'graphics-mode': { short: 'g', value: oneOf(settingChoices.graphics), about: 'How much is animated' },
  theme: { value: oneOf(settingChoices.theme), about: 'The colours' },
  ascii: { about: 'Write ASCII only' },
  'screen-reader': { about: 'Plain lines, to play by ear' },
  debug: { about: 'Debug line and stack traces; unranked' },
  help: { short: 'h', about: 'Show help for the command' },
  version: { short: 'v', about: 'Show the version' },
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof flags;

/** The flags that were given, each with a value that has been checked. */
export type Flags = {
  readonly [Name in FlagName]?: (typeof flags)[Name] extends { value: ValueType<infer Value> }
    ? Value
    : boolean;
};

export const commonFlags: readonly FlagName[] = [
  'graphics-mode',
  'theme',
  'ascii',
  'screen-reader',
  'debug',
  'help',
  'version',
];
