import { type Board, formatShape, isSameShape } from '../../engine/board';
import type { Game } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import { UnsolvableError } from '../../engine/notation/board';
import { parseMoves } from '../../engine/notation/moves';
import { size as sizeOf } from '../../engine/options';
import { seedFrom } from '../../engine/random';
import { playMoves, type Setup, startRecording, unrankedSetup } from '../../engine/recording';
import type { Destination } from '../../ui/stage';
import { type Flags, type Invocation, rulesFrom, UsageError } from '../flags';
import { openScreen } from '../open-screen';
import { printJson } from '../output';
import { freshSeedText } from '../player-data';

/** The command of every game. */
export async function run(game: Game, invocation: Invocation): Promise<void> {
  const { flags, options } = invocation;
  const board = await givenBoard(game, invocation);
  const size = board ? formatShape(board) : options.size;
  const rules = rulesFrom(game, { ...options, size }, flags.debug ? game.debugRules : undefined);
  const setup = { game, rules, board, seed: seedFrom(flags.seed ?? freshSeedText()), fair: true };
  return play(setup, flags, { scene: 'resume', variant: { game, rules } });
}

/** Starts the game if the flags ask for a new one, and otherwise goes to `resume`. */
export async function play(setup: Setup, flags: Flags, resume: Destination): Promise<void> {
  const isChosen = [flags.seed, flags.board, flags.moves].some((flag) => flag !== undefined);
  const moves = readFlag('moves', () => parseMoves(flags.moves ?? ''));
  const start = flags.debug ? unrankedSetup(setup) : { ...setup, fair: setup.fair && !isChosen };
  const recording = playMoves(startRecording(start), moves);
  if (flags.json) return printJson((await import('../game-json')).gameJson(recording));
  return openScreen(flags, isChosen || flags.new ? { scene: 'play', recording } : resume);
}

async function givenBoard({ boards }: Game, invocation: Invocation): Promise<Board | undefined> {
  const text = invocation.flags.board;
  if (text === undefined || !boards) return undefined;
  const { parseBoard } = await import('../../engine/notation/read-boards');
  const board = readFlag('board', () => parseBoard(text, boards));
  const asked = invocation.options.size;
  const shape = asked === undefined ? board : sizeOf(boards.sides).parse(asked);
  if (shape && !isSameShape(shape, board))
    throw new UsageError(`--size is ${asked}, but --board is ${formatShape(board)}`);
  return board;
}

/** Text that a flag cannot take is wrong usage. An unsolvable board is good usage that cannot be served. */
function readFlag<Value>(name: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new (error instanceof UnsolvableError ? InputError : UsageError)(`--${name}: ${error.message}`);
  }
}
