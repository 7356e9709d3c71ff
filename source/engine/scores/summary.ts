import { type Rules, standingOf } from '../../games/index';
import { type Recording, type Status, statusOf } from '../recording';

/** What lists and statistics need to know of a game. */
export type Summary = {
  readonly rules: Rules;
  readonly status: Status;
  readonly abandoned: boolean;
  readonly ranked: boolean;
  readonly score: number;
  readonly moves: number;
  /** The highest tile in 2048; the board's side in the puzzles. */
  readonly reached: number;
  readonly daily?: string;
};

/** A moment, with the minutes by which the player's clock was then ahead of UTC. */
export type Moment = { readonly time: number; readonly utcOffset: number };

/** A summary with the moment at which the game was last played. */
export type Played = Summary & Moment;

export function summarize(recording: Recording): Summary {
  const { setup, state, ranked, abandoned } = recording;
  const { board, score, moves } = standingOf(state);
  const reached = state.game === '2048' ? Math.max(...board) : Math.sqrt(board.length);
  return {
    rules: setup.rules,
    status: statusOf(recording),
    abandoned,
    ranked,
    score,
    moves,
    reached,
    daily: setup.daily,
  };
}

/** The score that a finished game counts for. An unsolved Sprint is the worst of times. */
export function countedScore({ rules, status, score }: Summary): number {
  return rules.game === 'sprint' && status !== 'won' ? Infinity : score;
}

/** A board that ended before its first move was never a game, though a run that is surrendered at once was. */
export function isFinished({ rules, status, abandoned, moves }: Summary): boolean {
  return status !== 'playing' && (moves > 0 || (rules.game === 'speedslide' && !abandoned));
}
