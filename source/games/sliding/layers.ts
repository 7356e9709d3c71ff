import { type Board, placeOf, type Shape } from '../../engine/board';
import type { Splits, Standing } from '../../engine/game';

/** What a board is coloured and split by. A fringe is a row-and-column L of the goal. */
type Layers = 'fringes' | 'rows';

/** The score at which each fringe was finished, from the outside in, and each row, from the top. */
export type LayerScores = Record<Layers, readonly number[]>;

export function layerOf(tile: number, shape: Shape, layers: Layers): number {
  const { column, row } = placeOf(tile - 1, shape);
  return layers === 'rows' ? row : Math.min(column, row);
}

/** On a square, the last fringe would be the gap alone. */
export function layerCount({ columns, rows }: Shape, layers: Layers): number {
  return layers === 'rows' ? rows : Math.min(columns, rows) - Number(columns === rows);
}

/** Notes this score for each layer that is newly finished. One that has been broken up loses its split. */
export function noteLayers(noted: LayerScores, board: Board, score: number): LayerScores {
  const update = (layers: Layers): readonly number[] => {
    let length = layerCount(board, layers);
    for (let tile = 1; tile < board.cells.length && length > 0; tile++)
      if (board.cells[tile - 1] !== tile) length = Math.min(length, layerOf(tile, board, layers));
    if (length === noted[layers].length) return noted[layers];
    return Array.from({ length }, (_, layer) => noted[layers].at(layer) ?? score);
  };
  return { fringes: update('fringes'), rows: update('rows') };
}

export function numbered(scores: readonly number[]): Splits {
  return Object.fromEntries(scores.map((score, index) => [index + 1, score]));
}

export function layerSplits({ fringes, rows }: LayerScores): Pick<Standing, 'splits' | 'rowSplits'> {
  return { splits: numbered(fringes), rowSplits: numbered(rows) };
}
