import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useLook } from '../look/look';
import type { Swatch } from '../look/theme';
import { faceOf, shorten } from '../look/tile-face';

/** What a tile shows. `emphasis` gives it another border where there is no colour to tell it apart. */
export type TileLook = {
  readonly label: string;
  readonly swatch: Swatch;
  readonly mark?: string;
  readonly emphasis?: 'none' | 'settled' | 'empty';
  /** Larger or smaller than its cell, for a moment. */
  readonly scale?: 'swollen' | 'shrunk';
};

type Props = TileLook & {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Rows, with the gutter. */
  readonly pitch: number;
  readonly lettering?: 'auto' | 'block';
};

const borders = { none: '╭─╮│╰╯[]', settled: '╔═╗║╚╝()', empty: '        ' };

export const Tile = memo(function Tile({ x, y, width, pitch, scale, ...tile }: Props): ReactElement {
  const { tileStyle, theme } = useLook();
  const isShrunk = scale === 'shrunk' && pitch >= 4;
  const isSwollen = scale === 'swollen' && tileStyle !== 'outline';
  const inset = isShrunk ? 2 : -Number(isSwollen);
  const shape = { ...tile, width: width - 2 * inset, pitch: isShrunk ? pitch - 2 : pitch, isSwollen };
  return (
    <Box
      position="absolute"
      marginLeft={x + inset}
      marginTop={y + Number(isShrunk)}
      width={shape.width}
      flexDirection="column"
    >
      {tileStyle === 'outline' ? (
        <Outlined {...shape} />
      ) : (
        <Filled {...shape} under={isShrunk ? theme.slot.face : undefined} />
      )}
    </Box>
  );
});

type Shape = Omit<Props, 'x' | 'y' | 'scale'> & {
  readonly isSwollen: boolean;
  /** What the tile lies on, where that is not the board. */
  readonly under?: string;
};

/**
 * The last row is a half block, which makes the gutter under a tile as thin as the one column beside it.
 * It is the lower half, inverted, because many fonts leave a seam above the upper one.
 */
function Filled({
  label,
  mark = '',
  swatch,
  emphasis,
  width,
  pitch,
  isSwollen,
  under,
  lettering = 'auto',
}: Shape): ReactElement {
  const { hasBlocks } = useLook();
  const text = emphasis === 'empty' && !swatch.face ? '·' : label;
  // A swollen tile keeps the lettering that it has at rest.
  const { lines, isBlock } = faceOf(
    text,
    mark,
    width - 2 * Number(isSwollen),
    pitch - 1,
    hasBlocks ? lettering : 'plain',
  );
  const rows = isSwollen ? [...lines.map((line) => ` ${line} `), ' '.repeat(width)] : lines;
  return (
    <>
      <Text
        color={label === '' ? undefined : swatch.ink}
        backgroundColor={swatch.face}
        bold={!isBlock && label !== '' && !swatch.shunsBold}
      >
        {rows.join('\n')}
      </Text>
      {!isSwollen && hasBlocks && swatch.face && (
        <Text color={swatch.face} backgroundColor={under} inverse>
          {'▄'.repeat(width)}
        </Text>
      )}
    </>
  );
}

function Outlined({
  label,
  mark = '',
  emphasis = 'none',
  width,
  pitch,
  lettering = 'auto',
}: Shape): ReactElement {
  const { hasBlocks } = useLook();
  const [topLeft, across, topRight, side, bottomLeft, bottomRight, open, close] = borders[emphasis];
  const text = emphasis === 'empty' ? '·' : shorten(label, width - 2);
  if (pitch <= 2) {
    const [line] = faceOf(text, '', width, 1, 'plain').lines;
    const [under] = faceOf(mark, '', width, 1, 'plain').lines;
    return <Text>{`${line.replace(/^ /, open).replace(/ $/, close)}\n${under}`}</Text>;
  }
  const style = hasBlocks && emphasis !== 'empty' ? lettering : 'plain';
  // In a narrow tile, a long label takes the place of a side border.
  const { lines } = faceOf(text, '', width, pitch - 2, style);
  const body = lines.map((line) => line.replace(/^ /, side).replace(/ $/, side));
  const top = topLeft + mark.padStart(width - 2, across) + topRight;
  return <Text>{[top, ...body, bottomLeft + across.repeat(width - 2) + bottomRight].join('\n')}</Text>;
}
