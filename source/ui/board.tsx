import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { type Direction, fillBoard, placeOf, type Shape } from '../engine/board';
import type { Point } from '../terminal/keys';
import { shareOf, useElapsed } from './animation';
import { Banner, bannerMs } from './banner';
import type { Geometry } from './geometry';
import { useLook } from './look';
import { Tile, type TileLook, type TileSize } from './tile';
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

export function Board(props: Props): ReactElement {
  const { geometry, tiles, travel = 1, edge, celebration, isClickable, isHoverable } = props;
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
  const size = { tileWidth, pitch, gutter, digits };
  const floor = edge === 'D' ? theme.tones.good : undefined;
  const draw = ({ cell, from = cell, ...tile }: PlacedTile): ReactElement => {
    const [start, end] = [placeOf(from, shape), placeOf(cell, shape)];
    const x = gutter + Math.round(stride * (start.column + (end.column - start.column) * travel));
    const y = Math.round(pitch * (start.row + (end.row - start.row) * travel));
    const isInWave = elapsed < bannerMs && Math.abs(end.column + end.row - wave) < 1;
    const swatch = isInWave ? theme.gold : tile.swatch;
    const under = end.row === shape.rows - 1 ? floor : undefined;
    // The spreads come last: with fields after them, Node 20 makes much more garbage.
    return <Tile key={from} x={x} y={y} under={under} {...size} {...tile} swatch={swatch} />;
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
        <Slots columns={shape.columns} rows={shape.rows} floor={floor} {...size} />
        {inOrder.map(draw)}
      </Box>
      {celebration && elapsed < bannerMs && (
        <Banner text={celebration.text} room={geometry} elapsed={elapsed} />
      )}
    </Box>
  );
}

/** The empty board, which lies under the tiles. `floor` is the colour under its last row. */
const Slots = memo(function Slots(props: TileSize & Shape & { readonly floor?: string }): ReactElement[] {
  const { columns, rows, floor, ...size } = props;
  const { theme } = useLook();
  return Array.from({ length: columns * rows }, (_, cell) => {
    const { column, row } = placeOf(cell, props);
    const place = { x: size.gutter + (size.tileWidth + size.gutter) * column, y: size.pitch * row };
    const under = row === rows - 1 ? floor : undefined;
    return <Tile key={cell} {...size} {...place} under={under} label="" swatch={theme.slot} border="none" />;
  });
});

function LitEdge({ edge, geometry }: Pick<Props, 'edge' | 'geometry'>): ReactElement {
  const { theme, tileStyle } = useLook();
  const { columns, rows, gutter } = geometry;
  const isHalf = tileStyle === 'solid' && gutter === 1;
  const { good } = theme.tones;
  const left = edge === 'R' ? columns - gutter : 0;
  if (edge !== 'D')
    return (
      <Box position="absolute" marginLeft={left} width={gutter} height={rows - 1} backgroundColor={good} />
    );
  return (
    <Box position="absolute" marginTop={rows - 2}>
      <Text color={good} inverse={!isHalf && tileStyle !== 'outline'}>
        {(isHalf ? '▄' : ' ').repeat(columns)}
      </Text>
    </Box>
  );
}

/** A board in square pixels, two to a cell, with one between its tiles. */
function Mosaic({ geometry: { shape, tileWidth, columns, rows }, tiles }: Props): ReactElement {
  const { theme } = useLook();
  const stride = tileWidth + 1;
  const pixel = (x: number, y: number): string | undefined => {
    if (y < 0) return undefined;
    if (x % stride === 0 || y % stride === 0) return theme.board;
    const at = Math.floor(y / stride) * shape.columns + Math.floor(x / stride);
    return (tiles.find(({ cell }) => cell === at)?.swatch ?? theme.slot).background;
  };
  // A spare half row is left at the top, as on any board.
  const top = shape.rows * stride + 1 - 2 * rows;
  const lines = Array.from({ length: rows }, (_, row) => (
    <Text key={row}>
      {Array.from({ length: columns }, (_, x) => (
        <Text key={x} backgroundColor={pixel(x, top + 2 * row)} color={pixel(x, top + 2 * row + 1)}>
          ▄
        </Text>
      ))}
    </Text>
  ));
  return <Box flexDirection="column">{lines}</Box>;
}

function describe(tiles: readonly PlacedTile[], { shape }: Geometry): string {
  if (tiles.length > 0 && tiles.every(({ label }) => label === '')) return 'The board is covered.';
  const places = fillBoard(shape, (cell) => tiles.findIndex((tile) => tile.cell === cell && tile.label) + 1);
  return readOut(places, (place) => tiles[place - 1].label.replace('?', 'hidden'));
}

/** A board face down: paused, or not yet to be seen. */
export function CoveredBoard({ geometry, label = '' }: { geometry: Geometry; label?: string }): ReactElement {
  const { theme } = useLook();
  const { cells } = fillBoard(geometry.shape, (cell) => cell);
  return <Board geometry={geometry} tiles={cells.map((cell) => ({ cell, label, swatch: theme.covered }))} />;
}
