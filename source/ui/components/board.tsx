import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Direction } from '../../engine/board';
import { readOut } from '../wording';
import type { Point } from '../../terminal/keys';
import { useClicks } from '../hooks/use-clicks';
import type { Geometry } from '../look/geometry';
import { useLook } from '../look/look';
import { arrows } from '../look/symbols';
import { Tile, type TileLook } from './tile';

/** A tile at rest in `cell`, or on its way there from `from`. Tiles in motion are drawn over the rest. */
export type PlacedTile = TileLook & { readonly cell: number; readonly from?: number };

type Props = {
  readonly geometry: Geometry;
  readonly tiles: readonly PlacedTile[];
  /** How far the moving tiles have come, from 0 to 1. */
  readonly travel?: number;
  /** Marks the edge that the tiles should move towards. */
  readonly pointer?: Direction;
  readonly isClickable?: boolean;
};

export function Board({ geometry, tiles, travel = 1, pointer, isClickable = false }: Props): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  const { side, pitch, tileWidth, gutter, columns, rows } = geometry;
  const stride = tileWidth + gutter;
  const cellAt = ({ x, y }: Point): number | undefined => {
    const [column, row] = [Math.floor((x - gutter) / stride), Math.floor((y - 1) / pitch)];
    return Math.min(column, row) >= 0 && Math.max(column, row) < side ? row * side + column : undefined;
  };
  const box = useClicks(isClickable ? cellAt : undefined);
  if (isSpoken) return <Text>{describe(tiles, side)}</Text>;

  const draw = ({ cell, from = cell, ...tile }: PlacedTile): ReactElement => {
    const between = (start: number, end: number): number => start + (end - start) * travel;
    const x = gutter + Math.round(stride * between(from % side, cell % side));
    const y = Math.round(pitch * between(Math.floor(from / side), Math.floor(cell / side)));
    return <Tile key={`${from}-${cell}`} x={x} y={y} width={tileWidth} pitch={pitch} {...tile} />;
  };
  // Each cell keeps one Tile, empty or not, so that a move updates components and mounts few.
  const resting = tiles.filter(({ cell, from = cell, scale }) => from === cell && !scale);
  const cells = Array.from(
    { length: side * side },
    (_, cell): PlacedTile =>
      resting.find((tile) => tile.cell === cell) ?? {
        cell,
        label: '',
        swatch: theme.slot,
        emphasis: 'empty',
      },
  );
  const hasRim = theme.board !== undefined && tileStyle === 'solid';

  return (
    <Box ref={box} flexDirection="column" width={columns} height={rows} flexShrink={0}>
      {hasRim ? (
        <Text color={theme.board}>{'▄'.repeat(columns)}</Text>
      ) : (
        <Box height={1} backgroundColor={theme.board} />
      )}
      <Box height={side * pitch} backgroundColor={theme.board}>
        {cells.map(draw)}
        {tiles.filter((tile) => !resting.includes(tile)).map(draw)}
      </Box>
      {pointer && <Pointer direction={pointer} columns={columns} rows={rows} />}
    </Box>
  );
}

function Pointer({
  direction,
  columns,
  rows,
}: {
  direction: Direction;
  columns: number;
  rows: number;
}): ReactElement {
  const { theme } = useLook();
  const arrow = arrows[direction];
  const isSideways = direction === 'L' || direction === 'R';
  const x = isSideways ? Number(direction === 'R') * (columns - 1) : Math.floor((columns - 11) / 2);
  const y = isSideways ? Math.floor((rows - 5) / 2) : Number(direction === 'D') * (rows - 1);
  return (
    <Box position="absolute" marginLeft={x} marginTop={y}>
      <Text bold inverse={!theme.tones.good} color={theme.panel.ink} backgroundColor={theme.tones.good}>
        {isSideways ? new Array(5).fill(arrow).join('\n') : `${` ${arrow}`.repeat(5)} `}
      </Text>
    </Box>
  );
}

function describe(tiles: readonly PlacedTile[], side: number): string {
  if (tiles.every(({ label }) => label === '')) return 'The board is covered.';
  const wordFor = (cell: number): string =>
    tiles.find((tile) => tile.cell === cell)?.label.replace('?', 'hidden') ?? 'blank';
  return readOut(Array.from({ length: side * side }, (_, cell) => wordFor(cell)));
}
