import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../terminal/grid';
import { useLook } from '../look/look';
import { swatchOf } from '../look/theme';
import { Tile } from './tile';

type Props = {
  readonly word: string;
  readonly room: Size;
  /** How far a letter is from its place, in tiles to the right and down. */
  readonly offsetOf?: (index: number) => { readonly x: number; readonly y?: number };
};

const colours = [8, 16, 32, 64, 128, 256, 512, 1024, 4096];

/** The rows that the logo takes in a window. */
function logoPitch({ columns, rows }: Size): number {
  if (columns >= 150 && rows >= 36) return 8;
  if (columns >= 110 && rows >= 30) return 6;
  return columns >= 74 && rows >= 19 ? 4 : 2;
}

/** A word in tiles. */
export function Logo({ word, room, offsetOf = () => ({ x: 0 }) }: Props): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  if (isSpoken) return <Text>{word}</Text>;
  const height = logoPitch(room);
  const stride = 2 * height;
  // Borders take two rows, which leaves the smaller tiles no room for block letters.
  const pitch = tileStyle === 'outline' && height === 4 ? 3 : height;
  const left = Math.floor((room.columns - word.length * stride + 1) / 2);
  return (
    <Box width={room.columns} height={height} flexShrink={0}>
      {word
        .toUpperCase()
        .split('')
        .map((letter, index) => {
          const offset = offsetOf(index);

          const x = left + Math.round((index + offset.x) * stride);
          if (x < 0 || x + stride > room.columns) return null;
          return (
            <Tile
              key={index}
              x={x}
              y={Math.round((offset.y ?? 0) * height)}
              width={stride - 1}
              pitch={pitch}
              label={letter}
              lettering="block"
              swatch={swatchOf(colours[index], theme)}
            />
          );
        })}
    </Box>
  );
}
