import { type Action, move } from '../../engine/action';
import type { Board, Shape } from '../../engine/board';
import type { Standing } from '../../engine/game';
import { type MoveStack, noMoves, peek, pop, push } from '../../engine/move-stack';
import { draw, type Random } from '../../engine/random';
import { layerSplits, noteLayers } from '../sliding/layers';
import { advance, type Attempt, randomBoard, startAttempt } from '../sliding/rules';
import { isSolved } from '../sliding/tiles';

/** `undone` are the moves that redo can bring back. */
export type State = { readonly attempt: Attempt; readonly undone: MoveStack };

export function start({ size }: { readonly size: Shape }, seed: Random, board?: Board): State {
  return {
    attempt: startAttempt(board ?? draw(seed, (roll) => randomBoard(size, roll))[0]),
    undone: noMoves,
  };
}

export function reduce(state: State, action: Action): State {
  const { attempt, undone } = state;
  const redone = action.type === 'redo' ? peek(undone) : undefined;
  const takenBack = action.type === 'undo' ? peek(attempt.trail) : undefined;
  const next = advance(attempt, redone ? move(redone) : action);
  if (!next) return state;
  // Neither a move that is taken back nor taking it back counts.
  const moves = attempt.moves + (takenBack ? -1 : 1);
  return {
    attempt: { ...next, moves, splits: noteLayers(next.splits, next.board, moves) },
    undone: takenBack ? push(undone, takenBack) : redone ? pop(undone) : noMoves,
  };
}

export function standing({ attempt }: State): Standing {
  const { board, moves, lastMove, splits } = attempt;
  const isWinner = isSolved(board);
  const phase = isWinner ? 'over' : 'playing';
  return { board, score: moves, moves, lastMove, isWinner, phase, reached: 0, ...layerSplits(splits) };
}
