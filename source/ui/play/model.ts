import { followPlan, type Plan } from '../../games/sliding/plan';
import type { Solution } from '../../games/sliding/coach/solve';
import type { Action } from '../../engine/action';
import type { Board, Direction } from '../../engine/board';
import { attemptOf, type GameState, standingOf } from '../../games/index';
import { slideFor } from '../../games/sliding/attempt';
import { record, type Recording } from '../../engine/recording';
import type { Settings } from '../../storage/settings';
import type { KeyEvent, Leaving } from '../hooks/use-scene';

/** Off; showing one move; showing every move; playing. */
export type Coaching = 'off' | 'tip' | 'solution' | 'auto';

/** A game on screen: the recording, and the view state that the three games share. */
export type Play<State extends GameState = GameState> = Leaving & {
  readonly recording: Recording<State>;
  /** The state before the last key, for as long as that key's animation may run. */
  readonly before?: State;
  readonly dialog?: 'help' | 'new' | 'tip' | 'auto';
  readonly message?: string;
  /** Counts the times that the bell should have rung. */
  readonly bells: number;
  readonly coaching: Coaching;
  readonly arrows: Settings['arrows'];
  /** A place in `coachSpeeds`. */
  readonly speed: number;
  readonly plan?: Plan;
  /** A tile's number, or a command after `/`, being typed. */
  readonly line?: string;
};

export type PlayEvent =
  | KeyEvent
  | { readonly type: 'answer'; readonly board: Board; readonly solution: Solution }
  /** Time for the coach's next move. */
  | { readonly type: 'step'; readonly at: number }
  /** Time has passed, perhaps with the board out of sight. */
  | { readonly type: 'tick'; readonly at: number; readonly isHidden?: boolean };

/** Moves a second. */
export const coachSpeeds = [1, 2, 4, 8, 15, 30, 100];

export function startPlay<State extends GameState>(
  recording: Recording<State>,
  { arrows }: Settings,
): Play<State> {
  return { recording, arrows, bells: 0, coaching: 'off', speed: 2 };
}

/** Whether the game takes moves now. */
export function isInPlay({ recording: { state } }: Play): boolean {
  return state.game === 'sprint' ? !standingOf(state).isOver : state.phase === 'playing';
}

/** Plays an action, and keeps the animation and the coach in step with it. */
export function act<Model extends Play>(model: Model, action: Action): Model {
  const { state } = model.recording;
  const recording = record(model.recording, action);
  if (recording === model.recording) return model;
  if (standingOf(recording.state).board === standingOf(state).board) return { ...model, recording };

  const slide = state.game === '2048' ? undefined : slideFor(attemptOf(state), action);
  const next = {
    ...model,
    recording,
    before: state,
    plan: model.plan && slide && followPlan(model.plan, slide),
  };
  return model.coaching === 'tip' || !isInPlay(next) ? { ...next, coaching: 'off' } : next;
}

/** Rings the bell and says why, at no cost to the player. */
export function refuse<Model extends Play>(model: Model, message: string): Model {
  return { ...model, message, bells: model.bells + 1 };
}

/** What the coach says to do next, once it is asked and knows. */
export function adviceOf({ coaching, plan }: Play): Plan | undefined {
  return coaching === 'off' || plan?.hasStrayed ? undefined : plan;
}

/** The move to point out on the board. While the coach plays, a pointer would only flicker. */
export function tipOf(model: Play): Direction | undefined {
  return model.coaching === 'auto' ? undefined : adviceOf(model)?.moves.at(0);
}
