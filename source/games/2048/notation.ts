import { InputError } from '../../engine/input-error';
import type { BoardKind } from '../../engine/notation/board';

const largestTile = 2 ** 30;

export const boards: BoardKind = {
  sides: { min: 2, max: 8 },
  check({ cells }) {
    const tiles = [...new Set(cells)].filter((value) => value > 0);
    if (tiles.length === 0) throw new InputError('the board has no tiles');
    const faults = tiles.flatMap((value) => {
      if (value === 1) return ['1 is not a tile; the smallest is 2'];
      if (value > largestTile) return [`${value} is too large; the largest tile is ${largestTile}`];
      return (value & (value - 1)) === 0 ? [] : [`${value} is not a power of two`];
    });
    if (faults.length > 0) throw new InputError(faults.slice(0, 6).join('; '));
  },
};
