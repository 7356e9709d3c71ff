import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Geometry } from './geometry';
import { useLook } from './look';
import type { Swatch } from './theme';

type Props = { readonly geometry: Geometry; readonly tiles: readonly { cell: number; swatch: Swatch }[] };

/** A board in square pixels, two to a cell, with one between its tiles. */
export function Mosaic({ geometry: { shape, tileWidth, columns, rows }, tiles }: Props): ReactElement {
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
