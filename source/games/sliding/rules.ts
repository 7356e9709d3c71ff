import type { Action } from '../../engine/action';
import { type Board, boardOf, type Direction, opposite, type Shape } from '../../engine/board';
import type { Splits, Standing } from '../../engine/game';
import { type MoveStack, noMoves, peek, pop, push } from '../../engine/move-stack';
import type { Roll } from '../../engine/random';
import {
  isSolvable,
  isSolved,
  layerCount,
  layerOf,
  type Layers,
  movableTiles,
  slideAll,
  slideTile,
  solvedBoard,
} from './tiles';

/** One puzzle being worked on. */
export type Attempt = {
  readonly dealt: Board;
  readonly board: Board;
  readonly moves: number;
  readonly lastMove?: Direction;
  /** The moves that have not been taken back. */
  readonly trail: MoveStack;
  /** The score at which each fringe was finished, from the outside in, and each row, from the top. */
  readonly splits: Record<Layers, readonly number[]>;
};

/** Every solvable board but the solved one is equally likely. */
export function randomBoard(shape: Shape, roll: Roll): Board {
  const cells = [...solvedBoard(shape).cells];
  for (let cell = cells.length - 1; cell > 0; cell--) {
    const other = roll(cell + 1);
    [cells[cell], cells[other]] = [cells[other], cells[cell]];
  }
  const board = boardOf(shape, cells);
  return isSolvable(board) && !isSolved(board) ? board : randomBoard(shape, roll);
}

export function startAttempt(board: Board): Attempt {
  return { dealt: board, board, moves: 0, trail: noMoves, splits: { fringes: [], rows: [] } };
}

/** The clock starts with the first move, so a board that one move solves takes no time. */
export function isTrivial(board: Board): boolean {
  return movableTiles(board).some(({ direction }) => isSolved(slideAll(board, [direction])));
}

/** Undo is one more slide, the other way. Returns nothing when the action slides no tile. */
export function advance(attempt: Attempt, action: Action): Attempt | undefined {
  const undone = action.type === 'undo' ? peek(attempt.trail) : undefined;
  const direction = action.type === 'move' ? action.direction : undone && opposite[undone];
  const board = direction && !isSolved(attempt.board) && slideTile(attempt.board, direction);
  if (!board) return undefined;
  const trail = undone ? pop(attempt.trail) : push(attempt.trail, direction);
  return { ...attempt, board, trail, moves: attempt.moves + 1, lastMove: direction };
}

/** Notes this score for each layer that is newly finished. One that has been broken up loses its split. */
export function withSplits(attempt: Attempt, score: number): Attempt {
  const { board, splits } = attempt;
  const update = (layers: Layers): readonly number[] => {
    const finished = board.cells.reduce(
      (least, tile, cell) =>
        tile > 0 && tile !== cell + 1 ? Math.min(least, layerOf(tile, board, layers)) : least,
      layerCount(board, layers),
    );
    const noted = splits[layers];
    return finished === noted.length
      ? noted
      : Array.from({ length: finished }, (_, layer) => noted.at(layer) ?? score);
  };
  return { ...attempt, splits: { fringes: update('fringes'), rows: update('rows') } };
}

export function numbered(splits: readonly number[]): Splits {
  return Object.fromEntries(splits.map((split, index) => [index + 1, split]));
}

export function layerSplits({ splits }: Attempt): Pick<Standing, 'splits' | 'rowSplits'> {
  return { splits: numbered(splits.fringes), rowSplits: numbered(splits.rows) };
}

export function tilesHome({ board }: Attempt, hidden: readonly number[] = []): number {
  return board.cells.filter((tile, cell) => tile === cell + 1 && !hidden.includes(tile)).length;
}
