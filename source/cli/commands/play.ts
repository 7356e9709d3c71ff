import { type Board, formatShape } from '../../engine/board';
import type { Game } from '../../engine/game';
import { size as sizeOf } from '../../engine/options';
import { seedFrom } from '../../engine/random';
import type { Recording, Setup } from '../../engine/recording';
import { freshSetup, playMoves, startRecording, statusOf, unrankedSetup } from '../../engine/recording';
import { gapAdvice, parseMoves } from '../../notation/moves';
import { uniqueName } from '../../storage/files';
import type { Destination } from '../../ui/stage';
import { plural } from '../../ui/wording';
import { type Flags, type Invocation, readFlag, readOptionsFrom, rulesFrom, UsageError } from '../flags';
import { openScreen } from '../open-screen';
import { printJson, warn } from '../output';

/** The command of every game. */
export async function run(game: Game, invocation: Invocation): Promise<void> {
  const { flags, options } = invocation;
  const board = await givenBoard(game, invocation);
  const size = board ? formatShape(board) : options.size;
  const rules = rulesFrom(game, { ...options, size }, flags.debug ? game.debugRules : undefined);
  const fresh = freshSetup({ game, rules }, () => seedFrom(uniqueName()));
  const setup = { ...fresh, board, seed: flags.seed === undefined ? fresh.seed : seedFrom(flags.seed) };
  return play(setup, flags, { scene: 'resume', variant: { game, rules } });
}

/** Starts the game if the flags ask for a new one, and otherwise goes to `resume`. */
export async function play(setup: Setup, flags: Flags, resume: Destination): Promise<void> {
  const isChosen = [flags.seed, flags.board, flags.scramble, flags.moves].some((flag) => flag !== undefined);
  const start = flags.debug
    ? { ...unrankedSetup(setup), rival: setup.rival }
    : { ...setup, fair: setup.fair && !isChosen };
  const recording = playGivenMoves(startRecording(start), flags);
  if (flags.json) return printJson((await import('../game-json')).gameJson(recording));
  return openScreen(flags, isChosen || flags.new ? { scene: 'play', recording } : resume);
}

/** Plays `--moves`. Many blocked moves in a puzzle mean that they were written for the gap. */
function playGivenMoves(start: Recording, flags: Flags): Recording {
  const { game } = start.setup;
  const forGap = flags['gap-moves'];
  const moves = readFlag('moves', () => parseMoves(flags.moves ?? ''));
  let recording = start;
  let blocked = 0;
  for (const move of moves) {
    if (statusOf(recording) !== 'playing') break;
    const next = playMoves(recording, [forGap ? game.gapWay(move) : move]);
    if (next === recording) blocked++;
    recording = next;
  }
  if (blocked > 0 && game.boards?.flags.includes('gap-moves'))
    warn(`--moves: skipped ${plural(blocked, 'blocked move')}; ${gapAdvice(forGap)}`);
  return recording;
}

async function givenBoard(game: Game, invocation: Invocation): Promise<Board | undefined> {
  const { boards } = game;
  const { board: text, scramble: moves } = invocation.flags;
  if (!boards) return undefined;
  if (text !== undefined && moves !== undefined) throw new UsageError('give --board or --scramble, not both');
  const options = readOptionsFrom(boards, invocation);
  if (moves !== undefined) {
    const usual = game.options.find(({ flag }) => flag === 'size')?.get(game.defaultRules);
    const size = options.size ?? sizeOf(boards.sides).parse(usual ?? '');
    return readFlag('scramble', () => boards.scramble?.(moves, { ...options, size }));
  }
  if (text === undefined) return undefined;
  const { readBoard } = await import('../../notation/read-boards');
  // Only the tiles are taken: a game deals at the odds of its own rules, whichever game wrote the board.
  const { board, warning } = readFlag('board', () => readBoard(text, boards, options));
  if (warning) warn(warning);
  return board;
}
