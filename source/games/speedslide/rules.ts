import type { Action } from '../../engine/action';
import type { Standing } from '../../engine/game';
import { draw, type Random } from '../../engine/random';
import { advance, type Attempt, type Run, standingIn } from '../sliding/rules';
import { isSolved, solvedBoard } from '../sliding/tiles';
import { awardsFor, dealLevel, type Level, levelAfter, levelNumber, meetEvent, sides, sumOf } from './level';

// A run: level after level, each followed by a summary that waits for `continue`, until one is lost or given up.

export type Rules = { readonly debug: boolean };

/** A level that was solved. */
export type Cleared = Pick<Level, 'side' | 'round' | 'target'> & Readonly<Record<'moves' | 'points', number>>;

export type State = Run<Cleared> & {
  readonly debug: boolean;
  readonly level: Level;
  readonly phase: 'playing' | 'summary' | 'over';
};

export function start({ debug }: Rules, seed: Random): State {
  const [level, random] = draw(seed, (roll) => dealLevel(sides.min, 1, debug, roll));
  return { debug, random, level, phase: 'playing', cleared: [], moves: 0 };
}

export function reduce(state: State, action: Action): State {
  if (state.phase === 'over') return state;
  if (state.phase === 'summary') return action.type === 'continue' ? nextLevel(state) : state;
  const { attempt, target } = state.level;
  if (action.type === 'stop') return { ...state, phase: 'over' };
  if (action.type === 'pass-below') return pass(state, Math.min(attempt.moves, target - 1));
  if (action.type === 'pass-above') return pass(state, Math.max(attempt.moves, target + 1));
  const next = advance(attempt, action);
  return next ? judge({ ...state, moves: state.moves + 1 }, next) : state;
}

function judge(state: State, attempt: Attempt): State {
  const moved = { ...state.level, attempt };
  if (isSolved(attempt.board)) {
    const { side, round, target } = moved;
    const tiles = side ** 2 - 1;
    const result = { side, round, target, moves: attempt.moves, points: sumOf(awardsFor(moved)) };
    return { ...state, level: moved, phase: 'summary', cleared: [...state.cleared, { ...result, tiles }] };
  }
  if (attempt.moves >= moved.max) return { ...state, level: moved, phase: 'over' };
  const [level, random] = draw(state.random, (roll) => meetEvent(moved, roll));
  return { ...state, level, random };
}

function pass(state: State, moves: number): State {
  const { attempt } = state.level;
  return state.debug ? judge(state, { ...attempt, board: solvedBoard(attempt.board), moves }) : state;
}

/** Whether the level just solved is the run's first on the largest board. */
export function hasJustClearedAll({ phase, cleared }: State): boolean {
  return phase === 'summary' && cleared.findIndex(({ side }) => side === sides.max) === cleared.length - 1;
}

function nextLevel(state: State): State {
  const { side, round } = levelAfter(state.level);
  const [level, random] = draw(state.random, (roll) => dealLevel(side, round, state.debug, roll));
  return { ...state, level, random, phase: 'playing' };
}

export function standing(state: State): Standing {
  const { level, phase, cleared } = state;
  return {
    score: sumOf(cleared),
    hidden: level.hidden,
    phase: phase === 'summary' ? 'waiting' : phase,
    isWinner: false,
    reached: levelNumber(level.side),
    ...standingIn(state, level.attempt),
  };
}
