import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { clamp } from './input';
import { useLook } from './look';
import type { Tone } from './theme';

type Props = {
  readonly values: readonly number[];
  readonly columns: number;
  /** With the base line. */
  readonly rows: number;
  /** The value at the top edge, and how the scale writes it. */
  readonly top: number;
  readonly format: (value: number) => string;
  readonly toneOf?: (value: number) => Tone;
  /** Indexes to mark on the base line, and one to point at. */
  readonly marks?: readonly number[];
  readonly cursor?: number;
  /** Separate results get a bar each, with space between while there is room. */
  readonly hasBars?: boolean;
};

const levels = ' ▁▂▃▄▅▆▇█';
const widestBar = 5;

/** Columns with a scale. Where values share a column it shows the lowest, so that no dip is lost. */
export const Chart = memo(function Chart(props: Props): ReactElement {
  const { values, columns, rows, top, format, toneOf = () => 'accent', marks = [], cursor, hasBars } = props;
  const { theme } = useLook();
  const scale = Array.from({ length: rows - 1 }, (_, row) =>
    row === 0 ? format(top) : rows > 5 && 2 * row === rows - 1 ? format(top / 2) : '',
  );
  const margin = Math.max(...scale.map((label) => label.length));
  const room = columns - margin - 1;
  const barWidth = hasBars ? clamp(Math.floor(room / values.length), 1, widestBar) : 0;
  const width = hasBars ? Math.min(room, barWidth * values.length) : room;
  const indexAt = (x: number): number => Math.floor((x * values.length) / width);
  const placeOf = (index: number): number =>
    Math.min(width - 1, Math.floor(((index + 0.5) * width) / values.length - (barWidth > 1 ? 0.5 : 0)));
  const shown = Array.from({ length: values.length > 0 ? width : 0 }, (_, x) =>
    barWidth > 1 && x % barWidth === barWidth - 1
      ? undefined
      : values.slice(indexAt(x), Math.max(indexAt(x) + 1, indexAt(x + 1))).reduce((a, b) => Math.min(a, b)),
  );

  const lineAt = (row: number): ReactElement[] => {
    const runs: { tone: Tone; text: string }[] = [];
    for (const value of shown) {
      const height = value === undefined ? 0 : Math.max(1, Math.round((8 * (rows - 1) * value) / top));
      const block = levels[clamp(height - 8 * (rows - 2 - row), 0, 8)];
      const last = runs.at(-1);
      const tone = toneOf(value ?? 0);
      if (last && (block === ' ' || last.tone === tone)) last.text += block;
      else runs.push({ tone, text: block });
    }
    return runs.map(({ tone, text }, run) => (
      <Text key={run} color={theme.tones[tone]}>
        {text}
      </Text>
    ));
  };
  const marked = new Set(marks.map(placeOf));
  const at = cursor === undefined || values.length === 0 ? undefined : placeOf(cursor);
  const base = Array.from({ length: room }, (_, x) => (x === at ? '▲' : marked.has(x) ? '△' : '─')).join('');
  return (
    <Box flexDirection="column" flexShrink={0} aria-hidden>
      {scale.map((label, row) => (
        <Text key={row}>
          <Text dimColor>{label.padStart(margin) + (label ? '┤' : '│')}</Text>
          {lineAt(row)}
        </Text>
      ))}
      <Text>
        <Text dimColor>{`${'0'.padStart(margin)}└`}</Text>
        {base.split(/([△▲])/).map((part, index) => (
          <Text key={index} dimColor={index % 2 === 0} color={part === '△' ? theme.tones.bad : undefined}>
            {part}
          </Text>
        ))}
      </Text>
    </Box>
  );
});

/** The next round number at or above a value, for the top of a scale. */
export function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(10, value))) / 5;
  return Math.max(1, Math.ceil(value / unit)) * unit;
}
