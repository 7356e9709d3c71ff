import { sizes2048 } from '../../games/2048/rules';
import { type Board, rowsOf, sideOf } from '../board';
import { InputError } from '../input-error';
import { isSolvable, puzzleSizes } from '../../games/sliding/tiles';

export type BoardKind = '2048' | 'puzzle';

export class UnsolvableError extends InputError {}

const largestTile = 2 ** 30;

export function formatBoard(board: Board): string {
  return rowsOf(board)
    .map((row) => row.join(' '))
    .join('/');
}

/** Returns the cells as a board that can be played, or throws what is wrong with them. */
export function checkBoard(cells: readonly number[], kind: BoardKind): Board {
  const { min, max } = kind === '2048' ? sizes2048 : puzzleSizes;
  const side = sideOf(cells);
  if (!Number.isInteger(side)) throw new InputError(`${cells.length} cells do not make a square board`);
  if (side < min || side > max)
    throw new InputError(`the board is ${side}x${side}; sides run from ${min} to ${max}`);
  const faults = kind === '2048' ? faultsIn2048(cells) : faultsInPuzzle(cells);
  if (faults.length > 0) throw new InputError(faults.slice(0, 6).join('; '));
  if (kind === 'puzzle' && !isSolvable(cells)) throw new UnsolvableError('unsolvable: swap any two tiles');
  return cells;
}

function faultsIn2048(cells: readonly number[]): string[] {
  const tiles = [...new Set(cells)].filter((value) => value > 0);
  if (tiles.length === 0) return ['the board has no tiles'];
  return tiles.flatMap((value) => {
    if (value === 1) return ['1 is not a tile; the smallest is 2'];
    if (value > largestTile) return [`${value} is too large; the largest tile is ${largestTile}`];
    return (value & (value - 1)) === 0 ? [] : [`${value} is not a power of two`];
  });
}

function faultsInPuzzle(cells: readonly number[]): string[] {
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
