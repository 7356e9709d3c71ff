import {
  describeBest,
  describeGame,
  describeOutcome,
  describeRules,
  formatCount,
  formatMoment,
  formatScore,
  formatTime,
} from '../ui/wording';
import type { Statistics } from '../engine/scores/statistics';
import { countedScore, type Played } from '../engine/scores/summary';

/** A negative width sets the column flush left. */
export type Column<Row> = {
  readonly title: string;
  readonly width: number;
  readonly text: (row: Row) => string;
};

export const noScoresYet = 'No scores yet.';

const orDash = <Value>(value: Value | undefined, format: (value: Value) => string): string =>
  value === undefined ? '-' : format(value);

export const statisticsColumns: Column<Statistics>[] = [
  { title: 'Rules', width: -22, text: ({ rules }) => describeRules(rules) },
  { title: 'Best', width: 12, text: ({ best }) => orDash(best, describeBest) },
  { title: 'Games', width: 6, text: ({ finished }) => formatCount(finished.length) },
  { title: 'Won', width: 5, text: ({ winRate }) => orDash(winRate, (rate) => `${Math.round(rate * 100)}%`) },
  { title: 'Given up', width: 9, text: ({ abandoned }) => formatCount(abandoned) },
  { title: 'ao5', width: 7, text: ({ ao5 }) => orDash(ao5, formatTime) },
  { title: 'ao12', width: 7, text: ({ ao12 }) => orDash(ao12, formatTime) },
];

export const gameColumns: Column<Played>[] = [
  { title: 'Date', width: -16, text: ({ time, utcOffset }) => formatMoment(time, utcOffset) },
  { title: 'Game', width: -22, text: describeGame },
  { title: 'Score', width: 9, text: (game) => formatScore({ ...game, score: countedScore(game) }) },
  { title: 'Moves', width: 6, text: ({ moves }) => formatCount(moves) },
  {
    title: 'Result',
    width: -18,
    text: (game) => `${describeOutcome(game)}${game.ranked ? '' : ' unranked'}`,
  },
];

function tableLine<Row>(columns: readonly Column<Row>[], text: (column: Column<Row>) => string): string {
  return columns
    .map((column) =>
      column.width < 0 ? text(column).padEnd(-column.width) : text(column).padStart(column.width),
    )
    .join(' ');
}

/** A line of titles, then a line for each row. */
export function tabulate<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  return [
    tableLine(columns, ({ title }) => title),
    ...rows.map((row) => tableLine(columns, ({ text }) => text(row))),
  ].map((line) => line.trimEnd());
}

/** A row for the ear, where no column has a title above it. */
export function spellOut<Row>(columns: readonly Column<Row>[], row: Row): string {
  return columns.flatMap(({ title, text }) => (text(row) === '-' ? [] : `${title} ${text(row)}`)).join(', ');
}
