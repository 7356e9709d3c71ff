import type { Action } from '../../engine/action';
import { type Board, type Shape, square } from '../../engine/board';
import type { Standing } from '../../engine/game';
import { draw, type Random } from '../../engine/random';
import { layerSplits, noteLayers, numbered } from '../sliding/layers';
import type { Attempt, Run } from '../sliding/rules';
import { advance, isTrivial, randomBoard, standingIn, startAttempt } from '../sliding/rules';
import { isSolved } from '../sliding/tiles';

// One board against the clock, or a run of them under one clock: a relay of ever smaller squares, or a marathon of one size.

/** A game is a relay or a marathon, or neither. `marathon` is the number of boards. */
export type Rules = { readonly size: Shape; readonly relay?: true; readonly marathon?: number };

export type State = Run<{ readonly ms: number }> & {
  readonly rules: Rules;
  /** Given in place of those that would be drawn after the first. */
  readonly laterBoards: readonly Board[];
  readonly attempt: Attempt;
  readonly ms: number;
};

export function boardCount({ size, relay, marathon = 1 }: Rules): number {
  return relay ? size.rows - 1 : marathon;
}

export function shapeAt({ size, relay }: Rules, stage: number): Shape {
  return relay ? square(size.rows - stage) : size;
}

function deal(rules: Rules, stage: number, from: Random, given?: Board): Pick<State, 'attempt' | 'random'> {
  if (given) return { attempt: startAttempt(given), random: from };
  const [board, random] = draw(from, (roll) => randomBoard(shapeAt(rules, stage), roll));
  // The seed of a single board must keep its deal, so there it is the seed that is passed over.
  return boardCount(rules) > 1 && isTrivial(board)
    ? deal(rules, stage, random)
    : { attempt: startAttempt(board), random };
}

export function start(rules: Rules, seed: Random, board?: Board, laterBoards: readonly Board[] = []): State {
  return { ...deal(rules, 0, seed, board), rules, laterBoards, cleared: [], moves: 0, ms: 0 };
}

function phaseOf({ rules, attempt, cleared }: State): Standing['phase'] {
  if (!isSolved(attempt.board)) return 'playing';
  return cleared.length > 0 && cleared.length < boardCount(rules) ? 'waiting' : 'over';
}

export function isClockRunning(state: State): boolean {
  return state.moves > 0 && phaseOf(state) !== 'over';
}

export function reduce(state: State, action: Action): State {
  const { rules, random, laterBoards, cleared, moves, ms } = state;
  if (action.type === 'wait')
    return isClockRunning(state) && action.ms > 0 ? { ...state, ms: ms + action.ms } : state;
  if (action.type === 'continue')
    return phaseOf(state) === 'waiting'
      ? { ...state, ...deal(rules, cleared.length, random, laterBoards.at(cleared.length - 1)) }
      : state;
  const attempt = advance(state.attempt, action);
  if (!attempt) return state;
  const { board, splits } = attempt;
  return {
    ...state,
    attempt: { ...attempt, splits: noteLayers(splits, board, ms) },
    moves: moves + 1,
    cleared: isSolved(board) ? [...cleared, { ms, tiles: board.cells.length - 1 }] : cleared,
  };
}

export function standing(state: State): Standing {
  const { rules, attempt, cleared, ms } = state;
  const phase = phaseOf(state);
  const isRun = boardCount(rules) > 1;
  const splits = isRun ? { splits: numbered(cleared.map((board) => board.ms)) } : layerSplits(attempt.splits);
  const isWinner = phase === 'over';
  return { score: ms, ms, phase, isWinner, reached: 0, ...standingIn(state, attempt), ...splits };
}
