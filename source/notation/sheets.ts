import type { Shape } from '../engine/board';

/** One way to find boards in a sheet. `gap` is the number of empty rows between them, if that is always the same. */
export type Cut = Shape & { readonly tops: readonly number[]; readonly gap?: number };

/** Rows of a spreadsheet that leaves its empty cells blank, so that nothing shows where a board ends. */
export type Sheet = {
  /** Whether each row has a tile. */
  readonly filled: readonly boolean[];
  /** The shapes that its boards could have. The first is as wide as the rows, and the rest leave empty columns. */
  readonly shapes: readonly Shape[];
  /** Whether rows that have been answered end right above it, so that it may start with a space. */
  readonly goesOn: boolean;
  /** Whether each row is in brackets or a box, which nobody puts around padding. */
  readonly isDrawn: boolean;
};

/** The sensible ways to cut a sheet into boards. It can be read only if there is exactly one. */
export function cutsOf(sheet: Sheet): Cut[] {
  const { filled, shapes, goesOn, isDrawn } = sheet;
  const spareRows = ({ tops, rows, gap = 0 }: Cut): number =>
    (goesOn && tops[0] === gap ? 0 : tops[0]) + filled.length - tops[tops.length - 1] - rows;
  const spareColumns = ({ columns }: Cut): number => shapes[0].columns - columns;
  const isExact = (cut: Cut): boolean => cut.gap !== undefined && spareRows(cut) + spareColumns(cut) === 0;

  let cuts = shapes.flatMap((shape) => [...evenCuts(sheet, shape), ...unevenCuts(sheet, shape)]);
  if (isDrawn) cuts = cuts.filter((cut) => spareRows(cut) === 0 && cut.gap !== undefined);
  // One empty row between boards is the custom. It rules out no space at all, even with a row to spare.
  const customary = cuts.filter((cut) => cut.gap === 1 && spareRows(cut) + spareColumns(cut) <= 1);
  if (customary.some(isExact)) return customary.filter(isExact);
  if (customary.length > 0) cuts = cuts.filter((cut) => cut.gap !== 0 || spareColumns(cut) > 0);
  // Tiles often keep to a corner. Smaller boards rival an exact fit only if they need no more padding than a
  // separator after each row, or three or more of them are spaced by custom.
  const isRival = (cut: Cut): boolean =>
    spareColumns(cut) + spareRows(cut) === 1 || (cut.gap === 1 && cut.tops.length > 2);
  if (cuts.some(isExact)) cuts = cuts.filter((cut) => spareColumns(cut) === 0 || isRival(cut));
  return [...new Map(cuts.map((cut) => [`${cut.rows}:${cut.tops.join()}`, cut])).values()];
}

/** Boards with the same number of empty rows, up to three, between every two. */
function* evenCuts({ filled }: Sheet, shape: Shape): Generator<Cut> {
  const [first, last] = [filled.indexOf(true), filled.lastIndexOf(true)];
  for (let start = Math.max(0, first - shape.rows + 1); start <= first; start++) {
    for (let gap = 0; gap <= 3; gap++) {
      const tops = [];
      for (let top = start; top <= last; top += shape.rows + gap) tops.push(top);
      if (tops.every((top) => isBoardAt(top, gap, filled, shape))) yield { ...shape, tops, gap };
    }
  }
}

/** Boards with any number of empty rows between them, but at least one. Two such cuts are enough to raise a doubt. */
function unevenCuts({ filled }: Sheet, shape: Shape): Cut[] {
  const cutsFrom = new Array<number[][]>(filled.length + 2).fill([[]]);
  for (let top = filled.length - 1; top >= 0; top--) {
    const below = isBoardAt(top, 1, filled, shape) ? cutsFrom[top + shape.rows + 1] : [];
    const later = filled[top] ? [] : cutsFrom[top + 1];
    cutsFrom[top] = [...below.map((tops) => [top, ...tops]), ...later].slice(0, 2);
  }
  return cutsFrom[0].map((tops) => ({ ...shape, tops }));
}

function isBoardAt(top: number, gap: number, filled: Sheet['filled'], { rows }: Shape): boolean {
  const end = top + rows;
  return (
    end <= filled.length &&
    filled.slice(top, end).includes(true) &&
    !filled.slice(end, end + gap).includes(true)
  );
}
