import type { BoardKind } from '../engine/board-kind';
import type { Game } from '../engine/game';
import { size } from '../engine/options';
import { games } from '../games';
import { game2048 } from '../games/2048';
import { boards as boards2048 } from '../games/2048/notation';
import { boards as puzzles } from '../games/sliding/notation';
import { type Flag, type FlagName, flags, type Invocation, text, tile } from './flags';
import { openScreen } from './open-screen';

export type Command = {
  readonly about: string;
  /** What may follow the name, if anything. */
  readonly argument?: string;
  /** The flags that set rules, by name. */
  readonly options?: Readonly<Record<string, Flag>>;
  readonly flags: readonly FlagName[];
  /** For the help, where the default depends on the command. */
  readonly defaults?: Readonly<Partial<Record<string, string | number>>>;
  /** What follows the command's name. */
  readonly examples: readonly string[];
  readonly run: (invocation: Invocation) => Promise<void>;
};

/** A command's code is loaded only when it runs. */
const from =
  (load: () => Promise<Pick<Command, 'run'>>): Command['run'] =>
  async (invocation) =>
    (await load()).run(invocation);

function optionsOf(game: Game, ...only: string[]): Record<string, Flag> {
  const options = game.options.filter(({ flag }) => only.length === 0 || only.includes(flag));
  return Object.fromEntries(options.map((option) => [option.flag, option]));
}

function defaultsOf(game: Game): Record<string, string> {
  return Object.fromEntries(game.options.map((option) => [option.flag, option.get(game.defaultRules)]));
}

/** `--size` for a command that reads boards. */
function shapeFlag({ sides }: BoardKind): Record<string, Flag> {
  return { size: { value: size(sides), about: 'The shape, where the text leaves it open' } };
}

function gameCommand(game: Game): Command {
  const startFlags: FlagName[] = game.boards ? ['board', ...game.boards.flags, 'moves'] : [];
  return {
    about: game.about,
    options: optionsOf(game),
    flags: ['new', 'seed', ...startFlags, 'json'],
    defaults: defaultsOf(game),
    examples: game.examples,
    run: async (invocation) => (await import('./commands/play')).run(game, invocation),
  };
}

/** A board in the form of another game is rated at that game's odds. */
const boardTwos = `${game2048.defaultRules.twos}; web 90`;

const dailyGames = games.filter(({ dailyRules }) => dailyRules);

export const menuCommand: Command = {
  about: '2048 and sliding puzzles in the terminal, with a coach',
  flags: [],
  examples: ['', '2048 --size 5', 'sprint --size 3', 'review last', 'solve --help'],
  run: ({ flags }) => openScreen(flags, { scene: 'title' }),
};

export const commands: Readonly<Record<string, Command>> = {
  ...Object.fromEntries(games.map((game) => [game.id, gameCommand(game)])),
  daily: {
    about: "Play today's game, the same for everyone",
    argument: `[${dailyGames.map(({ id }) => id).join('|')}]`,
    flags: ['new', 'moves', 'gap-moves', 'json'],
    examples: ['', ...dailyGames.slice(1).map(({ id }) => id)],
    run: async (invocation) => (await import('./commands/daily')).run(dailyGames, invocation),
  },
  train: {
    about: "Do today's exercises, or a lesson",
    argument: `[${[...new Set(games.map(({ training }) => training.id))].join('|')}]`,
    flags: ['json'],
    examples: ['', 'puzzles', '2048 --json'],
    run: from(() => import('./commands/train')),
  },
  challenge: {
    about: "Play a game's deal, against its result",
    argument: '<code|file|last>',
    flags: ['new', 'moves', 'gap-moves', 'json'],
    examples: ['last', 'message.txt'],
    run: from(() => import('./commands/challenge')),
  },
  scores: {
    about: 'See your records and statistics',
    flags: ['csv', 'json'],
    examples: ['', '--csv', '--json'],
    run: from(() => import('./commands/scores')),
  },
  replay: {
    about: 'Watch a game',
    argument: '<code|link|file|last>',
    flags: ['board', 'moves', 'gap-moves', 'json'],
    examples: ['last', 'game.vrs', 'last --json'],
    run: async (invocation) => (await import('./commands/review')).replay(invocation),
  },
  review: {
    about: "Hear the coach's verdict on a game",
    argument: '<code|link|file|last>',
    flags: ['board', 'moves', 'gap-moves', 'json'],
    examples: ['last', 'game.vrs', '--board "1 2 3/4 5 6/0 7 8" --moves L2 --json'],
    run: async (invocation) => (await import('./commands/review')).review(invocation),
  },
  study: {
    about: 'Set up a 2048 position and try moves',
    argument: '[board]',
    options: optionsOf(game2048, 'size', 'difficulty'),
    flags: ['exponents'],
    defaults: { ...defaultsOf(game2048), difficulty: boardTwos },
    examples: ['', '"2 2 0 0/4 0 0 0/8 4 0 0/64 32 8 2" -d 90'],
    run: from(() => import('./commands/study')),
  },
  hint: {
    about: 'Rate the moves of a 2048 position',
    argument: '[board]',
    options: {
      ...optionsOf(game2048, 'difficulty'),
      goal: { value: tile, about: 'The tile that the chances are for' },
      ...shapeFlag(boards2048),
    },
    flags: ['effort', 'exponents', 'file', 'json'],
    defaults: { difficulty: boardTwos, effort: 3 },
    examples: [
      '"2 2 0 0/4 0 0 0/8 4 0 0/64 32 8 2"',
      '"128 64 16 4/2 8 2 0" --goal 256',
      '--file boards.txt --json',
    ],
    run: from(() => import('./commands/hint')),
  },
  solve: {
    about: 'Solve a sliding puzzle',
    argument: '[board]',
    options: {
      goal: {
        value: text('last|first|snail|BOARD', 'last, first, snail or a board'),
        about: 'Where the gap and the tiles must end (last)',
      },
      ...shapeFlag(puzzles),
    },
    flags: ['time', 'gap-moves', 'file', 'json'],
    examples: [
      '"8 2 0/4 6 1/3 7 5"',
      '"7 2 4/5 0 6/8 3 1" --goal first',
      '--file boards.txt --time 1 --json',
    ],
    run: from(() => import('./commands/solve')),
  },
  autoplay: {
    about: 'Let the coach play 2048, and report how it did',
    options: optionsOf(game2048),
    flags: ['games', 'effort', 'threads', 'seed', 'json'],
    defaults: { mode: 'classic', size: '4x4', effort: 2 },
    examples: ['--games 4 --effort 1', '--size 3 --seed friday --json'],
    run: from(() => import('./commands/autoplay')),
  },
};

/** The flags of a command, by name, apart from those that every command has. */
export function ownFlags(command: Command): Record<string, Flag> {
  return { ...command.options, ...Object.fromEntries(command.flags.map((name) => [name, flags[name]])) };
}
