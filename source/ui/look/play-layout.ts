import { sideOf } from '../../engine/board';
import { type GameState, standingOf } from '../../games/index';
import type { Size } from '../../terminal/grid';
import { footerRows } from '../components/footer';
import { statWidth } from '../components/stat';
import { fitBoard, fits, type Geometry, geometryOf, smallestWindow } from './geometry';
import type { TileStyle } from './look';

/** With `panels`, the board stands between two columns. Without, it has one line of figures above it. */
export type PlayLayout = {
  readonly geometry: Geometry;
  readonly panels?: { readonly left: number; readonly gap: number; readonly aside: number };
};

const widestAside = 30;
const smallestWithPanels = { columns: 76, rows: 21 };

/** Gives nothing when the window is too small. */
export function playLayout(state: GameState, window: Size, style: TileStyle): PlayLayout | undefined {
  const { columns, rows } = window;
  const side = sideOf(standingOf(state).board);
  const leastAside = state.game === 'speedslide' ? 21 : 14;
  const geometry = fitBoard(
    side,
    { columns: columns - statWidth - leastAside - 4, rows: rows - footerRows },
    style,
  );
  if (geometry && fits(smallestWithPanels, window)) {
    const spare = columns - geometry.columns;
    const gap = spare >= 2 * (leastAside + 7) ? 4 : 2;
    // The board is centred unless that would squeeze the panel on its right.
    const left = Math.min(Math.floor(spare / 2), spare - gap - leastAside) - gap;
    return { geometry, panels: { left, gap, aside: Math.min(widestAside, spare - left - 2 * gap - 1) } };
  }
  const compact =
    fits(leastSize(state), window) && fitBoard(side, { columns, rows: rows - footerRows - 1 }, style);
  return compact ? { geometry: compact } : undefined;
}

export function leastSize(state: GameState): Size {
  const { columns, rows } = geometryOf(sideOf(standingOf(state).board), 2, 'solid');
  return {
    columns: Math.max(smallestWindow.columns, columns),
    rows: Math.max(smallestWindow.rows, rows + footerRows + 1),
  };
}

/** The width of the figures and cards in the panel on the right. */
export function cardWidthOf({ panels }: PlayLayout): number {
  return Math.min(18, panels?.aside ?? 0);
}
