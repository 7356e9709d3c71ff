import { InputError } from '../../engine/input-error';
import { type BoardKind, UnsolvableError } from '../../engine/notation/board';
import { isSolvable } from './tiles';

/** Boards with the right tiles, whichever goals they can reach. */
export const anyBoards: BoardKind = {
  sides: { min: 2, max: 10 },
  check(board) {
    const faults = faultsIn(board.cells);
    if (faults.length > 0) throw new InputError(faults.slice(0, 6).join('; '));
  },
};

export const boards: BoardKind = {
  ...anyBoards,
  check(board) {
    anyBoards.check(board);
    if (!isSolvable(board)) throw new UnsolvableError('unsolvable: swap any two tiles');
  },
};

function faultsIn(cells: readonly number[]): string[] {
  const present = [...new Set(cells)];
  const surplus = present.flatMap((tile) => {
    if (tile >= cells.length) return [`${tile} is too high; tiles run from 1 to ${cells.length - 1}`];
    const count = cells.filter((other) => other === tile).length;
    if (count === 1) return [];
    return [`${tile === 0 ? 'the gap' : `tile ${tile}`} appears ${count === 2 ? 'twice' : `${count} times`}`];
  });
  const missing = [...cells.keys()].filter((tile) => !present.includes(tile));
  return [...surplus, ...missing.map((tile) => `${tile === 0 ? 'the gap (0)' : tile} is missing`)];
}
