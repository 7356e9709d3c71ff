import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { clamp } from './input';
import { useLook } from './look';
import { Chip, Toned, useWidth } from './panel';
import type { Swatch, Tone } from './theme';
import { formatCount } from './wording';

/** Text on the base line, under the value at `index`. */
export type Label = Swatch & { readonly index: number; readonly text: string };

type Props = {
  readonly values: readonly number[];
  /** With the base line, and the numbers under it. */
  readonly rows: number;
  /** The value at the top edge, and how the scale writes it. Without a `format` there is no scale. */
  readonly top: number;
  readonly format?: (value: number) => string;
  readonly toneOf?: (value: number, index: number) => Tone;
  /** Indexes to mark on the base line, and one to point at. */
  readonly marks?: readonly number[];
  readonly cursor?: number;
  /** Where they overlap, the earlier is drawn. */
  readonly labels?: readonly Label[];
  /** Whether a last row counts the moves. */
  readonly countsMoves?: boolean;
  /** Separate results get a bar each, with space between while there is room. */
  readonly hasBars?: boolean;
};

const levels = ' ▁▂▃▄▅▆▇█';
const widestBar = 5;

/** Columns with a scale. Where values share a column it shows the lowest, so that no dip is lost. */
export const Chart = memo(function Chart(props: Props): ReactElement {
  const { values, top, format, toneOf = () => 'accent', marks = [], cursor, hasBars } = props;
  const { theme } = useLook();
  const rows = props.rows - 1 - Number(props.countsMoves ?? 0);
  const scale = Array.from({ length: rows }, (_, row) =>
    format && (row === 0 || (rows > 3 && 2 * row === rows)) ? format(row === 0 ? top : top / 2) : '',
  );
  const margin = format ? Math.max(...scale.map((label) => label.length)) + 1 : 0;
  const room = useWidth() - margin;
  const barWidth = hasBars ? clamp(Math.floor(room / values.length), 1, widestBar) : 0;
  const width = hasBars ? Math.min(room, barWidth * values.length) : room;
  const indexAt = (x: number): number => Math.floor((x * values.length) / width);
  const lastAt = (x: number): number => Math.max(indexAt(x), indexAt(x + 1) - 1);
  const placeOf = (index: number): number =>
    Math.min(width - 1, Math.floor(((index + 0.5) * width) / values.length - (barWidth > 1 ? 0.5 : 0)));
  const shown = Array.from({ length: values.length > 0 ? width : 0 }, (_, x) =>
    barWidth > 1 && x % barWidth === barWidth - 1
      ? undefined
      : values.slice(indexAt(x), lastAt(x) + 1).reduce((a, b) => Math.min(a, b)),
  );

  const lineAt = (row: number): ReactElement[] => {
    const runs: { tone: Tone; text: string }[] = [];
    for (const [x, value] of shown.entries()) {
      const height = value === undefined ? 0 : Math.max(1, Math.round((8 * rows * value) / top));
      const block = levels[clamp(height - 8 * (rows - 1 - row), 0, 8)];
      const last = runs.at(-1);
      const tone = toneOf(value ?? 0, lastAt(x));
      if (last && (block === ' ' || last.tone === tone)) last.text += block;
      else runs.push({ tone, text: block });
    }
    return runs.map(({ tone, text }, run) => (
      <Toned key={run} tone={tone}>
        {text}
      </Toned>
    ));
  };
  const labels = [
    ...(cursor === undefined ? [] : [{ index: cursor, text: '▲' }]),
    ...marks.map((index) => ({ index, text: '△', color: theme.tones.bad })),
    ...(props.labels ?? []),
  ];
  const step = roundStep((10 * values.length) / width);
  const counts = Array.from({ length: values.length / step }, (_, place) => (place + 1) * step);
  const numbers = counts.map((count) => ({ index: count - 1, text: formatCount(count) }));
  return (
    <Box flexDirection="column" flexShrink={0} aria-hidden>
      {scale.map((label, row) => (
        <Text key={row}>
          <Text dimColor>{format && (label + (label ? '┤' : '│')).padStart(margin)}</Text>
          {lineAt(row)}
        </Text>
      ))}
      <Text>
        <Text dimColor>{format && '0└'.padStart(margin)}</Text>
        {labelled('─'.repeat(room), values.length > 0 ? labels : [], placeOf)}
      </Text>
      {props.countsMoves && (
        <Text dimColor>
          {'move'.padEnd(margin)}
          {labelled(' '.repeat(room), numbers, placeOf)}
        </Text>
      )}
    </Box>
  );
});

/** Lays labels over a line. A wide one may step aside by its own width, and is left out where that is not enough. */
function labelled(line: string, labels: Label[], xOf: (index: number) => number): ReactElement[] {
  const placed: (Label & { x: number })[] = [];
  for (const label of labels) {
    const { length } = label.text;
    const x = [length >> 1, length - 1, 0, length - Number(length === 1)]
      .map((offset) => clamp(xOf(label.index) - offset, 0, line.length - length))
      .find((start) =>
        placed.every((other) => start + length <= other.x || other.x + other.text.length <= start),
      );
    if (x !== undefined) placed.push({ ...label, x });
  }
  const pieces = [...placed.sort((a, b) => a.x - b.x), { x: line.length, index: 0, text: '' }];
  const ends = [0, ...pieces.map(({ x, text }) => x + text.length)];
  return pieces.map((label, place) => (
    <Text key={label.x}>
      <Text dimColor>{line.slice(ends[place], label.x)}</Text>
      <Chip swatch={label}>{label.text}</Chip>
    </Text>
  ));
}

/** The least of 1, 2, 5, 10, 20 and so on that reaches a value. */
function roundStep(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return unit * ([1, 2, 5].find((times) => times * unit >= value) ?? 10);
}

/** The next round number at or above a value, for the top of a scale. */
export function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(10, value))) / 5;
  return Math.max(1, Math.ceil(value / unit)) * unit;
}
