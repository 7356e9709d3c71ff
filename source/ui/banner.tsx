import { Box } from 'ink';
import type { ReactElement } from 'react';
import { hashText } from '../engine/random';
import type { Size } from '../terminal/frame';
import { easeOut, shareOf } from './animation';
import { bigLines } from './big-text';
import { useLook } from './look';
import { Chip } from './panel';

type Props = { readonly room: Size; readonly elapsed: number };

export const bannerMs = 940;

const openMs = 140;

/** A band that opens across its parent, among confetti, and closes again. */
export function Banner({ text, room, elapsed }: Props & { readonly text: string }): ReactElement {
  const { theme, hasBlockFont } = useLook();
  const big = hasBlockFont && room.rows >= 11 && bigLines(text, room.columns - 2, room.rows >= 30 ? 5 : 3);
  const lines = ['', ...(big || [text]), ''].map((line) =>
    line.padStart((room.columns + line.length) >> 1).padEnd(room.columns),
  );
  const open = easeOut(shareOf(elapsed, 100, openMs)) - shareOf(elapsed, bannerMs - openMs, openMs) ** 2;
  const inset = Math.round(((1 - open) * room.columns) / 2);
  const band = lines.map((line) => line.slice(inset, room.columns - inset)).join('\n');
  return (
    <>
      <Confetti room={room} elapsed={elapsed} />
      <Box position="absolute" marginLeft={inset} marginTop={Math.max(0, room.rows - lines.length + 1) >> 1}>
        <Chip swatch={theme.gold} inverse={!theme.gold.background} bold={!big}>
          {2 * inset < room.columns && band}
        </Chip>
      </Box>
    </>
  );
}

/** Bursts from the middle of its parent, and falls out of it. */
export function Confetti({ room, elapsed }: Props): (ReactElement | null)[] {
  const { theme } = useLook();
  const time = shareOf(elapsed, 100, bannerMs - 100);
  return Array.from({ length: time > 0 && time < 1 ? 36 : 0 }, (_, piece) => {
    const [across, up] = ['x', 'y'].map((axis) => hashText(`${axis}${piece}`) / 2 ** 32);
    const x = Math.round(room.columns * (0.5 + (across - 0.5) * 1.3 * easeOut(time)));
    const y = Math.round(room.rows * (0.5 - (0.5 + 1.5 * up) * time + 2 * time ** 2));
    if (x < 0 || y < 0 || x >= room.columns || y >= room.rows) return null;
    const swatch = theme.fringes[piece % theme.fringes.length];
    return (
      <Box key={piece} position="absolute" marginLeft={x} marginTop={y}>
        <Chip swatch={swatch}>{swatch.background ? ' ' : '*'}</Chip>
      </Box>
    );
  });
}
