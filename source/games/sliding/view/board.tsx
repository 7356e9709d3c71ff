import { Text } from 'ink';
import type { ReactElement } from 'react';
import { type Board as Cells, type Direction, directionNames } from '../../../engine/board';
import { fringeOf, lineSlide, movableTiles, slidesBetween } from '../tiles';
import type { Settings } from '../../../storage/settings';
import { easeOut, useElapsed } from '../../../ui/hooks/use-elapsed';
import type { Geometry } from '../../../ui/look/geometry';
import { useLook } from '../../../ui/look/look';
import { arrows } from '../../../ui/look/symbols';
import { steer } from '../../../ui/steering';
import { Board, type PlacedTile } from '../../../ui/components/board';

type Props = {
  readonly board: Cells;
  readonly geometry: Geometry;
  /** The board to slide from. */
  readonly before?: Cells;
  readonly colouring: 'home' | 'fringe';
  /** Tiles under a spell, which give away neither their number nor that they are home. */
  readonly hidden?: readonly number[];
  readonly isCovered?: (cell: number) => boolean;
  readonly marksMovable?: boolean;
  readonly pointer?: Direction;
  /** What the keys move. The arrows on the board follow them. */
  readonly steering?: Settings['arrows'];
  readonly isClickable?: boolean;
};

const slideMs = 60;

export function PuzzleBoard({
  board,
  before,
  colouring,
  hidden = [],
  isCovered,
  marksMovable = false,
  steering = 'tile',
  ...rest
}: Props): ReactElement {
  const { theme, isSpoken } = useLook();
  const { pointer, geometry } = rest;
  const elapsed = useElapsed(before, slideMs);
  const slides = before ? slidesBetween(before, board) : [];
  const movable = movableTiles(board).filter(({ direction }) =>
    pointer ? direction === pointer : marksMovable,
  );

  const tileOf = (tile: number, cell: number): PlacedTile => {
    const from = elapsed < slideMs ? slides.find(({ to }) => to === cell)?.from : undefined;
    if (isCovered?.(cell)) return { cell, from, label: '', swatch: theme.covered };
    const direction = movable.find((each) => each.tile === tile)?.direction;
    const mark = direction && arrows[steer(direction, steering)];
    if (hidden.includes(tile)) return { cell, from, mark, label: '?', swatch: theme.covered };
    const isHome = tile === cell + 1;
    const unsettled = mark ? theme.movable : theme.loose;
    const fringe = theme.fringes[fringeOf(tile, geometry.side) % theme.fringes.length];
    const swatch = colouring === 'fringe' ? fringe : isHome ? theme.settled : unsettled;
    return { cell, from, mark, swatch, label: String(tile), emphasis: isHome ? 'settled' : 'none' };
  };

  const tiles = board.flatMap((tile, cell) => (tile === 0 ? [] : [tileOf(tile, cell)]));
  return (
    <>
      {isSpoken && before && slides.length > 0 && <Text>{narrate(before, board, hidden)}</Text>}
      <Board
        {...rest}
        pointer={pointer && steer(pointer, steering)}
        tiles={tiles}
        travel={easeOut((elapsed + 20) / (slideMs + 20))}
      />
    </>
  );
}

export function tileName(tile: number, hidden: readonly number[]): string {
  return hidden.includes(tile) ? 'a hidden tile' : String(tile);
}

function narrate(before: Cells, board: Cells, hidden: readonly number[]): string {
  const moved = slidesBetween(before, board).map(({ value }) => tileName(value, hidden));
  const direction = lineSlide(before, board.indexOf(0)).at(0);
  return `Slid ${moved.join(', ')}${direction ? ` ${directionNames[direction]}` : ''}.`;
}
