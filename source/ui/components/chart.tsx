import { Text } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from '../look/look';
import type { Tone } from '../look/theme';

type Props = {
  readonly values: readonly number[];
  readonly columns: number;
  readonly rows: number;
  /** The value at the top edge; the largest one unless given. */
  readonly top?: number;
  /** Points at one value. */
  readonly marked?: number;
  readonly tone?: Tone;
};

const levels = ' ▁▂▃▄▅▆▇█';
const widestBar = 4;

/** Columns over a base line. Where values share a column it shows the lowest, so that no dip is lost. */
export function Chart({
  values,
  columns,
  rows,
  top = Math.max(1, ...values),
  marked,
  tone = 'accent',
}: Props): ReactElement {
  const { theme } = useLook();
  const width = Math.min(columns, values.length * widestBar);
  const indexAt = (x: number): number => Math.floor((x * values.length) / width);
  const heights = Array.from({ length: width }, (_, x) => {
    const lowest = Math.min(...values.slice(indexAt(x), Math.max(indexAt(x) + 1, indexAt(x + 1))));
    return Math.max(1, Math.round((8 * rows * lowest) / top));
  });
  const lines = Array.from({ length: rows }, (_, row) =>
    heights
      .map((height) => levels[Math.max(0, Math.min(8, height - 8 * (rows - 1 - row)))])
      .join('')
      .padEnd(columns),
  );
  const markAt = marked === undefined ? -1 : Math.floor(((marked + 0.5) * width) / values.length);
  return (
    <Text aria-hidden>
      <Text color={theme.tones[tone]}>{lines.join('\n')}</Text>
      {'\n'}
      <Text dimColor>{'─'.repeat(Math.max(0, markAt))}</Text>
      {markAt >= 0 && <Text bold>▲</Text>}
      <Text dimColor>{'─'.repeat(columns - markAt - 1)}</Text>
    </Text>
  );
}
