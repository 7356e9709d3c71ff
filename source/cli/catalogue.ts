import { puzzleSizes } from '../games/sliding/tiles';
import { type Flag, type FlagName, type Flags, flags, whole } from './flags/definitions';

/** A command line that has been checked. `words` are what follows the command's name. */
export type Invocation = { readonly words: readonly string[]; readonly flags: Flags };

export type Command = {
  readonly about: string;
  /** What may follow the name, if anything. */
  readonly argument?: string;
  readonly flags: readonly FlagName[];
  /** Where a flag means something else here. */
  readonly overrides?: Partial<Record<FlagName, Partial<Flag>>>;
  readonly examples: readonly string[];
  readonly load: () => Promise<{ run: (invocation: Invocation) => Promise<void> }>;
};

const noted = (name: FlagName, byDefault: string | number): Partial<Flag> => ({
  about: `${flags[name].about} (${byDefault})`,
});

export const menuCommand: Command = {
  about: '2048 and sliding puzzles in the terminal, with a coach',
  flags: [],
  examples: ['', '2048 --size 5', 'sprint', 'review last', 'solve --help'],
  load: () => import('./commands/menu'),
};

export const commands: Record<string, Command> = {
  '2048': {
    about: 'Play 2048, or carry on with your last game',
    flags: ['mode', 'difficulty', 'size', 'new', 'seed', 'board', 'moves', 'json'],
    overrides: { mode: noted('mode', 'standard') },
    examples: ['2048 --mode classic', '2048 -d 80 --size 5', '2048 --seed friday --moves LURD --json'],
    load: () => import('./commands/2048'),
  },
  speedslide: {
    about: 'Play the campaign of sliding puzzles',
    flags: ['new', 'seed', 'json'],
    examples: ['speedslide', 'speedslide --new -g off'],
    load: () => import('./commands/speedslide'),
  },
  sprint: {
    about: 'Solve one sliding puzzle against the clock',
    flags: ['size', 'new', 'seed', 'board', 'moves', 'json'],
    overrides: { size: { value: whole(puzzleSizes) } },
    examples: ['sprint --size 3', 'sprint --board "8 2 0/4 6 1/3 7 5"'],
    load: () => import('./commands/sprint'),
  },
  daily: {
    about: "Play today's game, the same for everyone",
    argument: '[2048|sprint]',
    flags: ['new', 'moves', 'json'],
    examples: ['daily', 'daily sprint'],
    load: () => import('./commands/daily'),
  },
  scores: {
    about: 'See your records and statistics',
    flags: ['json'],
    examples: ['scores', 'scores --json'],
    load: () => import('./commands/scores'),
  },
  replay: {
    about: 'Watch a game',
    argument: '<code|file|last>',
    flags: ['json'],
    examples: ['replay last', 'replay last --json'],
    load: () => import('./commands/replay'),
  },
  review: {
    about: "Hear the coach's verdict on a game",
    argument: '<code|file|last>',
    flags: ['json'],
    examples: ['review last', 'review last --json'],
    load: () => import('./commands/review'),
  },
  hint: {
    about: 'Rank the moves of a 2048 position',
    argument: '[board]',
    flags: ['difficulty', 'effort', 'file', 'json'],
    overrides: { difficulty: noted('difficulty', 60), effort: noted('effort', 3) },
    examples: ['hint "2 2 0 0/4 0 0 0/8 4 0 0/64 32 8 2"', 'hint --file boards.txt --json'],
    load: () => import('./commands/hint'),
  },
  solve: {
    about: 'Solve a sliding puzzle',
    argument: '[board]',
    flags: ['time', 'file', 'json'],
    examples: ['solve "8 2 0/4 6 1/3 7 5"', 'solve --file boards.txt --time 1 --json'],
    load: () => import('./commands/solve'),
  },
  autoplay: {
    about: 'Let the coach play 2048, and report how it did',
    flags: ['games', 'effort', 'threads', 'seed', 'mode', 'difficulty', 'size', 'json'],
    overrides: { mode: noted('mode', 'classic'), effort: noted('effort', 2) },
    examples: ['autoplay --games 4 --effort 1', 'autoplay --size 3 --seed friday --json'],
    load: () => import('./commands/autoplay'),
  },
};

export function flagOf(command: Command, name: FlagName): Flag {
  return { ...flags[name], ...command.overrides?.[name] };
}
