// A game that was played in another program. Its format's reader says what was dealt and done, and the rules play that.

import { type Action, formatAction, type GivenTile, move } from '../engine/action';
import type { Board, Direction } from '../engine/board';
import type { ReadOptions } from '../engine/board-kind';
import { type Budget, mostActions } from '../engine/budget';
import { refuse } from '../engine/input-error';
import { seedFrom } from '../engine/random';
import { apply, type Recording, startRecording, statusOf } from '../engine/recording';
import type { Variant } from '../engine/scores';
import { formatBoard } from './board';

export type OutsideMove = {
  readonly direction: Direction;
  readonly tile?: GivenTile;
  /** The time since the move before, if it is known. */
  readonly ms?: number;
  /** It is written as white space at the end, so if it cannot be played, it was no move. */
  readonly mayBePadding?: boolean;
};

export type OutsideGame = Variant & {
  readonly board: Board;
  readonly laterBoards?: readonly Board[];
  readonly moves: readonly OutsideMove[];
  /** Follows the message that a move is blocked. */
  readonly advice?: string;
};

/** A way to write games. Its functions throw an `InputError` for damage. */
export type GameFormat = {
  /** Global. It matches each piece of a text that is meant as this format, even a damaged one. */
  readonly pattern: RegExp;
  /** Gives a function for each game in a piece, so that a damaged game costs no other. */
  readonly split: (piece: RegExpExecArray, budget: Budget, options: ReadOptions) => (() => OutsideGame)[];
  /** Present if the format has a spelling on disk that ordinary text has not. */
  readonly decode?: (bytes: Buffer) => string;
};

/** Throws an `InputError` that names the first move which the rules do not allow. */
export function playOutside({ moves, advice, ...deal }: OutsideGame): Recording {
  // A wait counts as an action too, and a longer game would have a code that cannot be opened.
  if (moves.length + moves.filter(({ ms }) => ms).length >= mostActions)
    refuse('that is more than a million actions');
  // The seed deals what the file does not, when the game is played on.
  const seed = seedFrom([deal.board, ...(deal.laterBoards ?? [])].map(formatBoard).join());
  let recording = startRecording({ ...deal, seed, fair: false, isOutside: true });
  // `record` would copy the whole log at every wait.
  const log: string[] = [];
  const take = (action: Action): boolean => {
    const before = recording;
    recording = apply(before, action);
    if (recording !== before) log.push(formatAction(action));
    return recording !== before;
  };
  for (const [index, { direction, tile, ms, mayBePadding }] of moves.entries()) {
    if (ms) take({ type: 'wait', ms });
    if (take({ type: 'move', direction, tile })) take({ type: 'continue' });
    else if (mayBePadding) break;
    else refuse(`move ${index + 1} (${direction}) ${faultOf(recording, direction, advice)}`);
  }
  return { ...recording, log: log.join('') };
}

function faultOf(position: Recording, direction: Direction, advice = ''): string {
  if (statusOf(position) !== 'playing') return 'comes after the end of the game';
  return apply(position, move(direction)) === position
    ? `is blocked${advice}`
    : 'has its new tile on a full cell';
}
