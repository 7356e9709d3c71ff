import { type Board, sideOf } from '../engine/board';
import type { Rules } from '../games/index';
import { InputError } from '../engine/input-error';
import { type BoardKind, UnsolvableError } from '../engine/notation/board';
import { parseMoves } from '../engine/notation/moves';
import { parseBoard } from '../engine/notation/read-boards';
import { seedFrom } from '../engine/random';
import { playMoves, type Setup, startRecording, unrankedSetup } from '../engine/recording';
import { withRules } from '../engine/scores/bests';
import type { Entry } from '../storage/saved-game';
import type { Flags } from './flags/definitions';
import { UsageError } from './flags/usage-error';
import { freshSeedText } from './fresh-seed';
import { gameJson } from './game-json';
import { printJson } from './output';
import { openScreen } from './open-screen';
import { games } from './player-data';

/** Text that a flag cannot take is wrong usage. An unsolvable board is good usage that cannot be served. */
function readFlag<Value>(name: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new (error instanceof UnsolvableError ? InputError : UsageError)(`--${name}: ${error.message}`);
  }
}

/** The board that the flags give, if they do, and the side to play on. */
export function boardFrom({ board: text, size }: Flags, kind: BoardKind): { board?: Board; size: number } {
  if (text === undefined) return { size: size ?? 4 };
  const board = readFlag('board', () => parseBoard(text, kind));
  const side = sideOf(board);
  if (size !== undefined && size !== side)
    throw new UsageError(`--size is ${size}, but --board is ${side}x${side}`);
  return { board, size: side };
}

export function playWithRules(rules: Rules, flags: Flags, board?: Board): Promise<void> {
  const setup = { rules, board, seed: seedFrom(flags.seed ?? freshSeedText()), fair: true };
  return play(setup, flags, (unfinished) => withRules(unfinished, rules).filter(({ daily }) => !daily));
}

/** Resumes the newest game that `matching` lets through, unless the flags ask for a new one. */
export function play(setup: Setup, flags: Flags, matching: (unfinished: Entry[]) => Entry[]): Promise<void> {
  const isChosen = [flags.seed, flags.board, flags.moves].some((flag) => flag !== undefined);
  const moves = readFlag('moves', () => parseMoves(flags.moves ?? ''));
  const start = startRecording(
    flags.debug ? unrankedSetup(setup) : { ...setup, fair: setup.fair && !isChosen },
  );
  const recording = playMoves(start, moves);
  if (flags.json) return printJson(gameJson(recording));

  return openScreen(flags, () => {
    const entry = isChosen || flags.new ? undefined : matching(games.resumable(flags.debug ?? false)).at(0);
    return { scene: 'play', ...((entry && games.load(entry)) ?? { recording }) };
  });
}
