import type { Action } from '../../engine/action';
import type { Board, Shape } from '../../engine/board';
import type { Standing } from '../../engine/game';
import type { Random } from '../../engine/random';
import { advance, type Attempt, dealAttempt, standingAt, withSplits } from '../sliding/rules';
import { isSolved } from '../sliding/tiles';

export type State = { readonly attempt: Attempt; readonly ms: number };

export function start({ size }: { readonly size: Shape }, seed: Random, board?: Board): State {
  return { attempt: dealAttempt(size, seed, board), ms: 0 };
}

export function isClockRunning({ attempt }: State): boolean {
  return attempt.moves > 0 && !isSolved(attempt.board);
}

export function reduce(state: State, action: Action): State {
  if (action.type === 'wait') {
    return isClockRunning(state) && action.ms > 0 ? { ...state, ms: state.ms + action.ms } : state;
  }
  const attempt = advance(state.attempt, action);
  return attempt ? { ...state, attempt: withSplits(attempt, state.ms) } : state;
}

export function standing({ attempt, ms }: State): Standing {
  return { ...standingAt(attempt, ms), ms };
}
