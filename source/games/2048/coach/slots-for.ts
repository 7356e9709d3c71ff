import { type Board, sideOf } from '../../../engine/board';
import { createBitboards } from './bitboards';
import { Grids } from './grids';
import type { Slots } from './slots';

/** Four bits cannot hold 65536. Below this sum no look ahead adds enough tiles to make one. */
const bitboardLimit = 65_000;

let bitboards: Slots | undefined;
const gridsBySide: (Grids | undefined)[] = [];

/** The fastest slots that can hold what becomes of this board. They are built when first needed. */
export function slotsFor(board: Board): Slots {
  const side = sideOf(board);
  return side === 4 && board.reduce((sum, tile) => sum + tile) < bitboardLimit
    ? (bitboards ??= createBitboards())
    : (gridsBySide[side] ??= new Grids(side));
}
