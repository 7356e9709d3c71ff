import type { Action } from '../../engine/action';
import type { Board } from '../../engine/board';
import { advanceAttempt, type Attempt, startAttempt } from '../sliding/attempt';
import { randomBoard } from '../sliding/shuffle';
import { isSolved } from '../sliding/tiles';
import { draw, type Random } from '../../engine/random';

export type SprintRules = { readonly game: 'sprint'; readonly size: number };

export type SprintState = {
  readonly game: 'sprint';
  readonly dealt: Board;
  readonly attempt: Attempt;
  readonly ms: number;
};

export function startSprint({ size }: SprintRules, seed: Random, board?: Board): SprintState {
  const dealt = board ?? draw(seed, (roll) => randomBoard(size, roll))[0];
  return { game: 'sprint', dealt, attempt: startAttempt(dealt), ms: 0 };
}

export function isClockRunning({ attempt }: SprintState): boolean {
  return attempt.moves > 0 && !isSolved(attempt.board);
}

export function reduceSprint(state: SprintState, action: Action): SprintState {
  if (action.type === 'wait') {
    return isClockRunning(state) && action.ms > 0 ? { ...state, ms: state.ms + action.ms } : state;
  }
  const attempt = !isSolved(state.attempt.board) && advanceAttempt(state.attempt, action);
  return attempt ? { ...state, attempt } : state;
}
