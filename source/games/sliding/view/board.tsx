import { Text } from 'ink';
import type { ComponentProps, ReactElement } from 'react';
import type { Board as Tiles, Direction } from '../../../engine/board';
import { directionNames, isSameShape, opposite } from '../../../engine/board';
import type { Settings } from '../../../storage/settings';
import { slideMs, travelAt, useElapsed } from '../../../ui/animation';
import { Board, type PlacedTile } from '../../../ui/board';
import { arrows } from '../../../ui/keymap';
import { useLook } from '../../../ui/look';
import { useStage } from '../../../ui/stage';
import { type MethodTip, tileName } from '../coach/explain';
import { layerOf } from '../layers';
import { lineSlide, movableTiles, slidesBetween } from '../tiles';

export type PuzzleBoardProps = Omit<ComponentProps<typeof Board>, 'tiles'> & {
  readonly board: Tiles;
  /** The board to slide from. */
  readonly before?: Tiles;
  /** By whether a tile is home, with those beside the gap marked. If left out, by its fringe or row. */
  readonly colouring?: 'home';
  /** Tiles under a spell, which give away neither their number nor that they are home. */
  readonly hidden?: readonly number[];
  readonly isCovered?: (cell: number) => boolean;
  readonly pointer?: Direction;
  readonly step?: Pick<MethodTip, 'tiles' | 'homes'>;
  /** What a screen reader hears before the rows, on the same line. */
  readonly figures?: string;
};

export const digits = 2;

/** Turns the way a tile moves into the key for it, and back: they differ when arrows move the gap. */
export function steer(direction: Direction, { arrows: moved }: Pick<Settings, 'arrows'>): Direction {
  return moved === 'gap' ? opposite[direction] : direction;
}

export function PuzzleBoard(props: PuzzleBoardProps): ReactElement {
  const { board, before, colouring, hidden = [], isCovered, pointer, step, figures, ...rest } = props;
  const { theme, isSpoken } = useLook();
  const { settings } = useStage();
  const elapsed = useElapsed(before, slideMs);
  const slides = before && isSameShape(before, board) ? slidesBetween(before, board) : [];
  const isMarking = colouring === 'home' && rest.isClickable && !step;
  const marked = movableTiles(board).filter(({ direction }) => (pointer ? direction === pointer : isMarking));

  const tileOf = (tile: number, cell: number): PlacedTile[] => {
    const place = step?.homes.includes(cell)
      ? `◇${step.tiles.includes(cell + 1) ? cell + 1 : ''}`
      : undefined;
    if (tile === 0) return place ? [{ cell, label: '', mark: place, swatch: theme.slot }] : [];
    const from = elapsed < slideMs ? slides.find(({ to }) => to === cell)?.from : undefined;
    if (isCovered?.(cell)) return [{ cell, from, label: '', swatch: theme.covered }];
    const direction = marked.find((each) => each.tile === tile)?.direction;
    const mark = direction ? arrows[steer(direction, settings)] : place;
    if (hidden.includes(tile)) return [{ cell, from, mark, label: '?', swatch: theme.covered }];
    const label = String(tile);
    if (step?.tiles.includes(tile) || (pointer && direction))
      return [{ cell, from, mark, label, swatch: theme.highlight, border: 'heavy' }];
    const isHome = tile === cell + 1;
    const byHome = place ? theme.fringes[3] : theme[isHome ? 'home' : direction ? 'movable' : 'loose'];
    const byLayer = theme.fringes[layerOf(tile, board, settings.layers) % theme.fringes.length];
    // The method's few marked tiles would be lost among the colours of the fringes.
    const swatch = colouring || step ? byHome : byLayer;
    return [{ cell, from, mark, label, swatch, border: isHome ? 'double' : 'single' }];
  };

  const drawn = <Board {...rest} tiles={board.cells.flatMap(tileOf)} travel={travelAt(elapsed)} />;
  if (!isSpoken) return drawn;
  return (
    <Text>
      {before && slides.length > 0 && `${narrate(before, board, hidden)}\n`}
      {figures} {drawn}
    </Text>
  );
}

function narrate(before: Tiles, board: Tiles, hidden: readonly number[]): string {
  const moved = slidesBetween(before, board).map(({ value }) => tileName(value, hidden));
  const direction = lineSlide(before, board.cells.indexOf(0)).at(0);
  return `Slid ${moved.join(', ')}${direction ? ` ${directionNames[direction]}` : ''}.`;
}
