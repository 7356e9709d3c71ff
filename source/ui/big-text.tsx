import { Box } from 'ink';
import { memo, type ReactElement, useState } from 'react';
import { useElapsed } from './animation';
import { drawText, toCells } from './block-font';
import { clamp } from './input';
import { useLook } from './look';
import { Toned, useWidth } from './panel';
import type { Tone } from './theme';
import { formatCount } from './wording';

type Props = Readonly<{ text: string; rows?: number; tone?: Tone }>;

/** The text in block letters, if they fit. They stand on the last row. */
export function bigLines(text: string, columns: number, rows: number): string[] | undefined {
  const height = 5 * Math.floor((2 * rows) / 5);
  const bitmap = drawText(text.toUpperCase(), 2 * columns, height);
  return bitmap && toCells(bitmap, Math.ceil(bitmap[0].length / 2), rows, 0, 2 * rows - height);
}

/** Block letters where they can be drawn and fit, and bold ones elsewhere. */
export const BigText = memo(function BigText({ text, rows = 3, tone }: Props): ReactElement {
  const width = useWidth();
  const lines = useLook().hasBlockFont && rows >= 3 ? bigLines(text, width, rows) : undefined;
  return (
    <Box height={rows} flexShrink={0} paddingTop={lines ? 0 : (rows - 1) >> 1}>
      <Toned tone={tone} bold={!lines}>
        {lines?.join('\n') ?? text}
      </Toned>
    </Box>
  );
});

const rollMs = 100;

/** A number that rolls to each new value. It holds ten digits, or a minus and nine. */
export function ScoreLabel({
  value,
  rows,
}: {
  readonly value: number;
  readonly rows?: number;
}): ReactElement {
  const [roll, setRoll] = useState({ from: value, to: value });
  if (roll.to !== value) setRoll({ from: roll.to, to: value });
  const share = useElapsed(Math.abs(roll.to - roll.from) > 1 ? roll : undefined, rollMs) / rollMs;
  const shown = roll.from + (roll.to - roll.from) * share;
  return <BigText rows={rows} text={formatCount(clamp(shown, -999_999_999, 9_999_999_999))} />;
}
