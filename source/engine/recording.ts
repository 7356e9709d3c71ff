import { type Action, move } from './action';
import type { Board, Direction } from './board';
import { canBeRanked, type GameState, reduceGame, type Rules, standingOf, startGame } from '../games/index';
import type { Random } from './random';
import { actionsOf, appendAction } from './action-log';

export type Setup = {
  readonly rules: Rules;
  readonly seed: Random;
  /** Given in place of a dealt one. */
  readonly board?: Board;
  /** False when the player chose the deal. Rules and actions can unrank a game too. */
  readonly fair: boolean;
  /** The calendar date of a daily game, as YYYY-MM-DD. */
  readonly daily?: string;
};

/** A game is its set-up and its log. The other fields are what folding the log gives. */
export type Recording<State extends GameState = GameState> = {
  readonly setup: Setup;
  readonly log: string;
  readonly state: State;
  readonly ranked: boolean;
  readonly abandoned: boolean;
};

export type Status = 'playing' | 'won' | 'lost';

export function startRecording(setup: Setup): Recording {
  const { rules, seed, board, fair } = setup;
  return {
    setup,
    log: '',
    state: startGame(rules, seed, board),
    ranked: fair && canBeRanked(rules),
    abandoned: false,
  };
}

/** Plays an action and logs it. One that changes nothing returns the very same recording. */
export function record<State extends GameState>(
  recording: Recording<State>,
  action: Action,
): Recording<State> {
  const change = recording.abandoned ? undefined : changeFrom(recording, action);
  return change ? { ...recording, ...change, log: appendAction(recording.log, action) } : recording;
}

function changeFrom<State extends GameState>(
  recording: Recording<State>,
  action: Action,
): Partial<Recording<State>> | undefined {
  if (action.type === 'unrank') return recording.ranked ? { ranked: false } : undefined;
  if (action.type === 'abandon') return statusOf(recording) === 'playing' ? { abandoned: true } : undefined;
  const state = reduceGame(recording.state, action) as State;
  return state === recording.state ? undefined : { state };
}

export function replay(setup: Setup, log: string): Recording {
  return actionsOf(log).reduce(record, startRecording(setup));
}

/** Plays moves with nobody there to ask: on past the goal tile, skipping those that are blocked. */
export function playMoves(recording: Recording, moves: readonly Direction[]): Recording {
  return moves.reduce(
    (played, direction) => record(record(played, move(direction)), { type: 'continue' }),
    recording,
  );
}

/** The same deal, outside the rankings and the daily streak. */
export function unrankedSetup({ rules, seed, board }: Setup): Setup {
  return { rules, seed, board, fair: false };
}

/** A game of its own that goes on from this position. It is unranked, as what comes next may have been seen. */
export function branchFrom(recording: Recording): Recording {
  return { ...recording, setup: unrankedSetup(recording.setup), ranked: false };
}

export function statusOf({ state, abandoned }: Recording): Status {
  const { isOver, isWinner } = standingOf(state);
  if (!isOver && !abandoned) return 'playing';
  return isWinner ? 'won' : 'lost';
}
