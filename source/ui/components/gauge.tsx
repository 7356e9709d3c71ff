import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from '../look/look';
import type { Tone } from '../look/theme';

type Props = {
  /** From 0 to 1, as is `notch`. */
  readonly share: number;
  readonly notch?: number;
  readonly width: number;
  readonly tone?: Tone;
};

export function Gauge({ share, notch, width, tone = 'accent' }: Props): ReactElement {
  const { theme } = useLook();
  const filled = Math.ceil(Math.min(1, share) * width);
  const notchAt = notch === undefined ? -1 : Math.ceil(notch * width);
  const bar = Array.from({ length: width }, (_, x) => (x === notchAt ? '┃' : x < filled ? '━' : '─')).join(
    '',
  );
  return (
    <Text aria-hidden>
      <Text color={theme.tones[tone]}>{bar.slice(0, filled)}</Text>
      <Text dimColor>{bar.slice(filled)}</Text>
    </Text>
  );
}
