import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../terminal/frame';
import { useLook } from './look';
import { type Swatch, swatchOf } from './theme';
import { Tile } from './tile';

type Props = {
  readonly word: string;
  /** The most room that it may take. It takes all the columns. */
  readonly room: Size;
  readonly swatchAt?: (index: number) => Swatch;
  /** How far a letter is from its place, in tiles to the right and down. */
  readonly offsetOf?: (index: number) => { readonly x?: number; readonly y?: number };
};

export function logoRows(word: string, { columns, rows }: Size): number {
  return [8, 7, 5, 4].find((pitch) => pitch <= rows && 2 * pitch * word.length <= columns + 1) ?? 2;
}

/** A word in tiles. */
export function Logo({ word, room, swatchAt, offsetOf }: Props): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  if (isSpoken) return <Text>{word}</Text>;
  const height = logoRows(word, room);
  const stride = 2 * height;
  // Borders take two rows, which leaves the smaller tiles a middle row only at an odd height.
  const pitch = tileStyle === 'outline' && height === 4 ? 3 : height;
  const size = { tileWidth: stride - 1, pitch, gutter: 1, digits: 1 };
  const left = Math.max(0, (room.columns - word.length * stride + 1) >> 1);
  return (
    <Box width={room.columns} height={height} flexShrink={0}>
      {Array.from(word.toUpperCase(), (letter, index) => {
        const { x: across = 0, y: down = 0 } = offsetOf?.(index) ?? {};
        const x = left + Math.round((index + across) * stride);
        if (x < 0 || x + stride > room.columns + 1) return null;
        const swatch = swatchAt?.(index) ?? swatchOf(4 << index, theme);
        return (
          <Tile key={index} x={x} y={Math.round(down * height)} label={letter} swatch={swatch} {...size} />
        );
      })}
    </Box>
  );
}
