import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { drawText, toCells } from './block-font';
import type { Geometry } from './geometry';
import { clamp } from './input';
import { useLook } from './look';
import type { Swatch } from './theme';

/** What a tile shows. `border` tells tiles apart where there is no colour. */
export type TileLook = {
  readonly label: string;
  readonly swatch: Swatch;
  /** In the top right corner. Only its first character is shown on a small tile. */
  readonly mark?: string;
  readonly border?: keyof typeof borders;
  /** Larger or smaller than its cell, for a moment. */
  readonly scale?: 'swollen' | 'shrunk';
};

export type TileSize = Pick<Geometry, 'tileWidth' | 'pitch' | 'gutter' | 'digits'>;

/** `under` is the colour under the tile, where that is not its parent's. */
type Props = TileLook & TileSize & { readonly x: number; readonly y: number; readonly under?: string };

const borders = { single: '╭─╮│╰╯[]', double: '╔═╗║╚╝()', heavy: '┏━┓┃┗┛<>', none: '        ' };

export const Tile = memo(function Tile({ x, y, scale, ...tile }: Props): ReactElement {
  const { tileStyle, theme, hasBlockFont } = useLook();
  const { label, mark = '', swatch, pitch, gutter, digits } = tile;
  if (tileStyle === 'outline') {
    return (
      <Box position="absolute" marginLeft={x} marginTop={y} width={tile.tileWidth}>
        <Text>{outlineOf(tile, hasBlockFont).join('\n')}</Text>
      </Box>
    );
  }

  const isShrunk = scale === 'shrunk' && pitch >= 4;
  const isSwollen = scale === 'swollen' && gutter > 0;
  const width = tile.tileWidth - (isShrunk ? 4 : 0);
  const halfRows = 2 * (pitch - (isShrunk ? 2 : 0)) - (tileStyle === 'flat' && gutter > 0 ? 2 : gutter);
  const text = tile.border === 'none' && !swatch.background ? '·' : label;
  const face = faceOf(text, mark, { width, halfRows, digits }, hasBlockFont && !isShrunk);
  const hasHalfRow = halfRows % 2 === 1 && swatch.background !== undefined;
  // Under a single row, a whole half would leave the label high on its tile.
  const gap = pitch === 2 && hasBlockFont ? '▆' : '▄';
  const lines = isSwollen ? [...face.lines, ' '.repeat(width)].map((line) => ` ${line} `) : face.lines;
  const [left, top] = isShrunk ? [x + 2, y + 1] : [x - Number(isSwollen), y];
  return (
    <Box position="absolute" marginLeft={left} marginTop={top} width={lines[0].length} flexDirection="column">
      <Paint
        text={lines.join('\n')}
        color={label === '' && mark === '' ? undefined : swatch.color}
        background={swatch.background}
        isBold={!face.isBlock && label !== '' && !swatch.isNeverBold}
        halfRow={hasHalfRow && !isSwollen ? gap.repeat(width) : undefined}
        under={isShrunk ? theme.slot.background : tile.under}
      />
    </Box>
  );
});

type PaintProps = Swatch & { text: string; isBold: boolean; halfRow?: string; under?: string };

/** A component of its own, so that a sliding tile's text is not styled and measured again. */
const Paint = memo(function Paint(props: PaintProps): ReactElement {
  const { text, color, background, isBold, halfRow, under } = props;
  return (
    <>
      <Text color={color} backgroundColor={background} bold={isBold}>
        {text}
      </Text>
      {/* The lower half block, inverted, because many fonts leave a seam above the upper one. */}
      {halfRow && (
        <Text color={background} backgroundColor={under} inverse>
          {halfRow}
        </Text>
      )}
    </>
  );
});

function outlineOf(tile: TileLook & TileSize, hasBlockFont: boolean): string[] {
  const { mark = '', border = 'single', tileWidth: width, pitch, digits } = tile;
  const [topLeft, across, topRight, side, bottomLeft, bottomRight, open, close] = borders[border];
  const label = border === 'none' ? '·' : tile.label;
  if (pitch === 1) return faceOf(label || '#', '', { width, halfRows: 2, digits }, false).lines;
  if (pitch === 2) {
    const line = centre(spell(label, Math.max(3, width - 2), width), width);
    return [line.replace(/^ (.*) $/, `${open}$1${close}`), centre(mark, width)];
  }
  const room = { width: width - 2, halfRows: 2 * (pitch - 2), digits };
  const inside = faceOf(label, '', room, hasBlockFont && label !== '·');
  return [
    topLeft + mark.padStart(width - 2, across) + topRight,
    ...inside.lines.map((line) => side + line + side),
    bottomLeft + across.repeat(width - 2) + bottomRight,
  ];
}

type FaceSize = { readonly width: number; readonly halfRows: number; readonly digits: number };
type Face = { readonly lines: string[]; readonly isBlock: boolean };

/** Tiles show the same few faces move after move. */
const faces = new Map<string, Face>();

/**
 * The whole rows of a tile: its label in the middle, and its mark. The label is in the block font if labels of
 * `digits` characters would all fit, so that every number on a board is as tall as the others.
 */
function faceOf(label: string, mark: string, size: FaceSize, mayBeBlock: boolean): Face {
  const { width, halfRows, digits } = size;
  const key = [label, mark, width, halfRows, digits, mayBeBlock].join(' ');
  const known = faces.get(key);
  if (known) return known;
  const rows = halfRows >> 1;
  const blocks = mayBeBlock && label ? blockLabel(label, size) : undefined;
  const text = spell(label, width, digits);
  const lines =
    blocks ?? Array.from({ length: rows }, (_, row) => centre(row === rows >> 1 ? text : '', width));
  const face = { lines: lines.with(0, withMark(lines[0], mark)), isBlock: blocks !== undefined };
  faces.set(key, face);
  return face;
}

function blockLabel(label: string, { width, halfRows, digits }: FaceSize): string[] | undefined {
  // Digits have only straight strokes, and so can take any height. Letters need a whole multiple of the font's.
  const height = /\d/.test(label)
    ? halfRows - 2 * Math.max(1, Math.round(halfRows * 0.2))
    : 5 * Math.floor((halfRows - 2) / 5);
  // Four digits just fit nine columns, with a pixel to spare on one side.
  const room = 2 * width - 2 * Math.max(1, Math.round(width / 6)) + Number(width === 9);
  if (height < 5 || !drawText('8'.repeat(digits), room, height)) return undefined;
  const bitmap = drawText(label, room, height) ?? drawText(abbreviate(label), room, height);
  if (!bitmap) return undefined;
  const [left, top] = [width - Math.ceil(bitmap[0].length / 2), (halfRows - height) >> 1];
  return toCells(bitmap, width, halfRows >> 1, left, top);
}

/** 131072 is also 128k. */
function abbreviate(label: string): string {
  const power = Math.min(3, Math.floor(Math.log2(Number(label)) / 10));
  return power >= 1 ? `${Number(label) / 1024 ** power}${' kMG'[power]}` : label;
}

/** The longest spelling that stays clear of both edges, or has no more than `digits`; failing that, any that fits. */
function spell(label: string, width: number, digits: number): string {
  const within = (room: number): string | undefined =>
    [label, abbreviate(label)].find((each) => each.length <= room);
  return within(clamp(digits, width - 2, width)) ?? within(width) ?? '';
}

function centre(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

function withMark(line: string, mark: string): string {
  const free = line.length - line.trimEnd().length;
  if (mark === '' || free === 0) return line;
  const shown = free > mark.length + 1 ? `${mark} ` : mark[0];
  return line.slice(0, -shown.length) + shown;
}
