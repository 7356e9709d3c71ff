import type { ReactElement } from 'react';
import { Chart } from '../../../ui/chart';
import { useLook } from '../../../ui/look';
import { swatchOf } from '../../../ui/theme';
import { percentOf, titleOf } from '../coach/grades';
import type { Review2048 } from '../coach/review';

/** `at` is the index of the move to point at. If it `isSmall`, it has no scale, move numbers or tiles. */
type Props = Readonly<{ review: Review2048; rows: number; at?: number; isSmall?: boolean }>;

/** Luck has a colour and a mark of its own, as it is nobody's fault. */
export const causeTones = { move: 'bad', tile: 'magic' } as const;

/** What the curve shows, as "Chance of 2048, then of 4096". */
export function describeCurve({ measures }: Review2048): string {
  return [...new Set(measures.map(titleOf))]
    .map((title, place) => (place === 0 ? title : title.replace(/^Chance |^Exact chance /, '').toLowerCase()))
    .join(', then ');
}

/** A game's chance from move to move. It changes colour where the game turned. */
export function CourseChart({ review, rows, at, isSmall }: Props): ReactElement {
  const { theme } = useLook();
  const { curve, moments, turningPoint, made } = review;
  const marks = moments.slice(0, isSmall ? 1 : mainMoments).map(({ number, cause }) => ({
    index: number - 1,
    text: cause === 'tile' ? '◇' : '△',
    color: theme.tones[causeTones[cause]],
  }));
  // Without colour, only brackets tell a tile from the line.
  const tiles = made.slice(isSmall ? Infinity : -5).map(({ tile, number }) => {
    const swatch = swatchOf(tile, theme);
    return { ...swatch, index: number - 1, text: swatch.background ? ` ${tile} ` : `[${tile}]` };
  });
  return (
    <Chart
      rows={rows}
      values={curve}
      top={1}
      format={isSmall ? undefined : (chance) => `${percentOf(chance)}%`}
      toneOf={(_, index) =>
        turningPoint && index >= turningPoint.number - 1 ? causeTones[turningPoint.cause] : 'good'
      }
      labels={[...marks.filter(({ index }) => index !== at), ...tiles.reverse()]}
      cursor={at}
      countsMoves={!isSmall}
    />
  );
}

/** A review shows this many moments, and the rest on asking. */
export const mainMoments = 3;
