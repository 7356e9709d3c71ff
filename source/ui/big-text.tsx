import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { drawText, toCells } from './block-font';
import { useLook } from './look';
import { Toned, useWidth } from './panel';
import type { Tone } from './theme';

type Props = Readonly<{ text: string; columns?: number; rows?: number; tone?: Tone }>;

/** The text in block letters, if they fit. They stand on the last row. */
export function bigLines(text: string, columns: number, rows: number): string[] | undefined {
  const height = 5 * Math.floor((2 * rows) / 5);
  const bitmap = drawText(text.toUpperCase(), 2 * columns, height);
  return bitmap && toCells(bitmap, Math.ceil(bitmap[0].length / 2), rows, 0, 2 * rows - height);
}

/** Block letters where they can be drawn and fit, and bold ones elsewhere. */
export const BigText = memo(function BigText({ text, columns, rows = 3, tone }: Props): ReactElement {
  const width = useWidth(columns);
  const lines = useLook().hasBlockFont && rows >= 3 ? bigLines(text, width, rows) : undefined;
  return (
    <Box height={rows} flexShrink={0} paddingTop={lines ? 0 : (rows - 1) >> 1}>
      <Toned tone={tone} bold={!lines}>
        {lines?.join('\n') ?? text}
      </Toned>
    </Box>
  );
});
