import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { type Direction, fillBoard, placeOf, type Shape } from '../engine/board';
import type { Point } from '../terminal/keys';
import { shareOf, useElapsed } from './animation';
import { Banner, bannerMs } from './banner';
import type { Geometry } from './geometry';
import { useLook } from './look';
import { Mosaic } from './mosaic';
import { Tile, type TileLook } from './tile';
import { useClicks } from './use-clicks';
import { readOut } from './wording';

/** A tile at rest in `cell`, or on its way there from `from`. */
export type PlacedTile = TileLook & { readonly cell: number; readonly from?: number };

/** A moment to mark across the board. It plays again whenever `trigger` changes. */
export type Celebration = { readonly text: string; readonly trigger: unknown };

type Props = {
  readonly geometry: Geometry;
  readonly tiles: readonly PlacedTile[];
  /** How far the moving tiles have come, from 0 to 1. */
  readonly travel?: number;
  /** Lights up the edge that the tiles should move towards. */
  readonly edge?: Direction;
  readonly celebration?: Celebration;
  readonly isClickable?: boolean;
  /** Whether it also hears of the pointer passing over it. */
  readonly isHoverable?: boolean;
};

export function Board({
  geometry,
  tiles,
  travel = 1,
  edge,
  celebration,
  isClickable,
  isHoverable,
}: Props): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  const { shape, pitch, tileWidth, gutter, digits, columns, rows } = geometry;
  const stride = tileWidth + gutter;
  const rim = Math.sign(gutter);
  const cellAt = ({ x, y }: Point): number | undefined => {
    const [column, row] = [Math.floor((x - gutter) / stride), Math.floor((y - rim) / pitch)];
    return column >= 0 && row >= 0 ? row * shape.columns + column : undefined;
  };
  const box = useClicks(isClickable ? cellAt : undefined, { isHoverable });
  const elapsed = useElapsed(celebration?.trigger, bannerMs);
  if (isSpoken) return <Text>{describe(tiles, geometry)}</Text>;
  if (geometry.isMosaic) return <Mosaic geometry={geometry} tiles={tiles} />;

  const wave = shareOf(elapsed, 100, 500) * (shape.columns + shape.rows + 2) - 1;
  const draw = ({ cell, from = cell, ...tile }: PlacedTile): ReactElement => {
    const [start, end] = [placeOf(from, shape), placeOf(cell, shape)];
    const x = gutter + Math.round(stride * (start.column + (end.column - start.column) * travel));
    const y = Math.round(pitch * (start.row + (end.row - start.row) * travel));
    const isInWave = elapsed < bannerMs && Math.abs(end.column + end.row - wave) < 1;
    return (
      <Tile
        key={from}
        {...{ x, y, tileWidth, pitch, gutter, digits }}
        {...tile}
        swatch={isInWave ? theme.gold : tile.swatch}
        under={edge === 'D' && end.row === shape.rows - 1 ? theme.tones.good : undefined}
      />
    );
  };
  // A tile keeps its component as it starts to slide, so the frame that answers a key only shifts boxes.
  const inOrder = tiles.toSorted((a, b) => (a.from ?? a.cell) - (b.from ?? b.cell));
  const top = edge === 'U' ? theme.tones.good : theme.board;

  return (
    <Box ref={box} flexDirection="column" width={columns} height={rows} flexShrink={0}>
      {top && tileStyle === 'solid' && gutter === 1 ? (
        <Text color={top}>{'▄'.repeat(columns)}</Text>
      ) : (
        <Box height={rim} backgroundColor={top} />
      )}
      <Box height={rows - rim} backgroundColor={theme.board}>
        {edge && edge !== 'U' && <LitEdge edge={edge} geometry={geometry} />}
        <Slots
          {...{ columns: shape.columns, rows: shape.rows, tileWidth, pitch, gutter, digits }}
          isBottomLit={edge === 'D'}
        />
        {inOrder.map(draw)}
      </Box>
      {celebration && elapsed < bannerMs && (
        <Banner text={celebration.text} room={geometry} elapsed={elapsed} />
      )}
    </Box>
  );
}

type SlotsProps = Pick<Geometry, 'tileWidth' | 'pitch' | 'gutter' | 'digits'> &
  Shape & { readonly isBottomLit: boolean };

/** The empty board, which lies under the tiles. */
const Slots = memo(function Slots({ columns, rows, isBottomLit, ...size }: SlotsProps): ReactElement[] {
  const { theme } = useLook();
  const { tileWidth, pitch, gutter } = size;
  return Array.from({ length: columns * rows }, (_, cell) => {
    const { column, row } = placeOf(cell, { columns, rows });
    const under = isBottomLit && row === rows - 1 ? theme.tones.good : undefined;
    const place = { x: gutter + (tileWidth + gutter) * column, y: pitch * row };
    return <Tile key={cell} {...{ ...size, ...place, under }} label="" swatch={theme.slot} border="none" />;
  });
});

function LitEdge({
  edge,
  geometry,
}: {
  readonly edge: Direction;
  readonly geometry: Geometry;
}): ReactElement {
  const { theme, tileStyle } = useLook();
  const { columns, rows, gutter } = geometry;
  const isHalf = tileStyle === 'solid' && gutter === 1;
  return edge === 'D' ? (
    <Box position="absolute" marginTop={rows - 2}>
      <Text color={theme.tones.good} inverse={!isHalf && tileStyle !== 'outline'}>
        {(isHalf ? '▄' : ' ').repeat(columns)}
      </Text>
    </Box>
  ) : (
    <Box
      position="absolute"
      marginLeft={edge === 'R' ? columns - gutter : 0}
      width={gutter}
      height={rows - 1}
      backgroundColor={theme.tones.good}
    />
  );
}

function describe(tiles: readonly PlacedTile[], { shape }: Geometry): string {
  if (tiles.length > 0 && tiles.every(({ label }) => label === '')) return 'The board is covered.';
  const places = fillBoard(shape, (cell) => tiles.findIndex((tile) => tile.cell === cell && tile.label) + 1);
  return readOut(places, (place) => tiles[place - 1].label.replace('?', 'hidden'));
}

/** A board face down: paused, or not yet to be seen. */
export function CoveredBoard({
  geometry,
  label = '',
}: {
  readonly geometry: Geometry;
  readonly label?: string;
}): ReactElement {
  const { theme } = useLook();
  const { cells } = fillBoard(geometry.shape, (cell) => cell);
  return <Board geometry={geometry} tiles={cells.map((cell) => ({ cell, label, swatch: theme.covered }))} />;
}
