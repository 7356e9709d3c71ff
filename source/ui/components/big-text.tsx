import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { blockLines } from '../look/block-font';
import { useLook } from '../look/look';
import type { Tone } from '../look/theme';

type Props = {
  readonly text: string;
  readonly columns: number;
  readonly rows?: number;
  readonly tone?: Tone;
};

/** Block letters where they can be drawn and fit, and bold ones elsewhere. */
export const BigText = memo(function BigText({
  text,
  columns,
  rows = 3,
  tone = 'accent',
}: Props): ReactElement {
  const { theme, hasBlocks } = useLook();
  const lines = hasBlocks ? blockLines(text.toUpperCase(), columns, rows) : undefined;
  return (
    <Text color={theme.tones[tone]} bold={!lines}>
      {lines?.join('\n') ?? text}
    </Text>
  );
});
