import type { Action } from '../../engine/action';
import { advanceAttempt, type Attempt } from '../sliding/attempt';
import { isSolved, puzzleSizes, solvedBoard } from '../sliding/tiles';
import { draw, type Random } from '../../engine/random';
import { awardsFor, dealLevel, isWithinTarget, type Level, meetEvent, sumOf } from './level';

export type SpeedSlideRules = { readonly game: 'speedslide'; readonly debug: boolean };

export type SpeedSlideState = {
  readonly game: 'speedslide';
  readonly debug: boolean;
  readonly random: Random;
  readonly level: Level;
  readonly phase: 'playing' | 'summary' | 'over';
  /** On a summary, this already includes the level's awards. */
  readonly total: number;
  /** Over the whole run. */
  readonly moves: number;
};

export function startSpeedSlide({ debug }: SpeedSlideRules, seed: Random): SpeedSlideState {
  const [level, random] = draw(seed, (roll) => dealLevel(puzzleSizes.min, 1, debug, roll));
  return { game: 'speedslide', debug, random, level, phase: 'playing', total: 0, moves: 0 };
}

export function reduceSpeedSlide(state: SpeedSlideState, action: Action): SpeedSlideState {
  if (state.phase === 'over') return state;
  if (state.phase === 'summary') return action.type === 'continue' ? nextLevel(state) : state;
  const { attempt, target } = state.level;
  switch (action.type) {
    case 'stop':
      return { ...state, phase: 'over' };
    case 'pass-below':
      return pass(state, Math.min(attempt.moves, target - 1));
    case 'pass-above':
      return pass(state, Math.max(attempt.moves, target + 1));
    default: {
      const next = advanceAttempt(attempt, action);
      return next ? judge({ ...state, moves: state.moves + 1 }, next) : state;
    }
  }
}

function judge(state: SpeedSlideState, attempt: Attempt): SpeedSlideState {
  const moved = { ...state.level, attempt };
  if (isSolved(attempt.board)) {
    return { ...state, level: moved, phase: 'summary', total: state.total + sumOf(awardsFor(moved)) };
  }
  if (attempt.moves >= moved.max) return { ...state, level: moved, phase: 'over' };
  const [level, random] = draw(state.random, (roll) => meetEvent(moved, roll));
  return { ...state, level, random };
}

function pass(state: SpeedSlideState, moves: number): SpeedSlideState {
  return state.debug ? judge(state, { board: solvedBoard(state.level.side), moves, trail: '' }) : state;
}

/** The side and round that a solved level leads to. */
export function levelAfter(level: Level): Pick<Level, 'side' | 'round'> {
  const isPromoted = isWithinTarget(level) && level.side < puzzleSizes.max;
  return isPromoted ? { side: level.side + 1, round: 1 } : { side: level.side, round: level.round + 1 };
}

function nextLevel(state: SpeedSlideState): SpeedSlideState {
  const { side, round } = levelAfter(state.level);
  const [level, random] = draw(state.random, (roll) => dealLevel(side, round, state.debug, roll));
  return { ...state, level, random, phase: 'playing' };
}
