// How a player's games with one set of rules have gone, week by week.
import { addDays, dateOf } from './daily';
import type { Findings } from './exercise';
import { averageHistory, averageOf } from './records';
import {
  countsInAverages,
  groupBy,
  meanOf,
  type Moment,
  type Played,
  scoringOf,
  type Variant,
} from './scores';
import { skillByCost } from './training';

type Result = Played & { readonly accuracy?: number; readonly findings?: Findings };

/** One figure for each week, oldest first. A week with too few games has none. */
export type Trend = {
  readonly name: string;
  readonly values: readonly (number | undefined)[];
  readonly format: (value: number) => string;
  readonly isLowerBetter?: boolean;
  readonly isTopic?: boolean;
};

/** With fewer, a week's figure would be mostly luck. */
export const leastGames = 3;

/** The Monday of a moment's week, as YYYY-MM-DD. */
function weekOf(moment: Moment): string {
  const date = dateOf(moment);
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

/** The latest weeks in which games were played, oldest first, each with its games. */
export function weeksOf<Item extends Result>(
  games: readonly Item[],
  count: number,
): { monday: string; games: Item[] }[] {
  return groupBy(games.filter(countsInAverages), weekOf)
    .map((group) => ({ monday: weekOf(group[0]), games: group }))
    .sort((a, b) => (a.monday < b.monday ? -1 : 1))
    .slice(-count);
}

/** The trends that have a figure in any week. */
export function trendsOf(variant: Variant, weeks: readonly { readonly games: readonly Result[] }[]): Trend[] {
  const { label, best, format, win } = scoringOf(variant);
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const means = (valueOf: (game: Result) => number | undefined): Trend['values'] =>
    weeks.map(({ games }) => {
      const values = games.flatMap((game) => valueOf(game) ?? []);
      return values.length >= leastGames ? meanOf(values) : undefined;
    });
  const finite = (value?: number): number | undefined => (value === Infinity ? undefined : value);
  const bestAverages = (count: number): Trend['values'] =>
    weeks.map(({ games }) =>
      finite([...averageHistory(count, games).values()].reduce((a, b) => Math.min(a, b), Infinity)),
    );

  const results: Trend[] =
    best === 'lowest'
      ? [
          {
            name: 'Average',
            values: weeks.map(({ games }) =>
              games.length >= 5 ? finite(averageOf(games.length, games)) : undefined,
            ),
          },
          ...[5, 12].map((count) => ({ name: `Best ao${count}`, values: bestAverages(count) })),
        ].map((trend) => ({ ...trend, format, isLowerBetter: true }))
      : [
          ...(win
            ? [{ name: win, values: means(({ status }) => Number(status === 'won')), format: percent }]
            : []),
          { name: label, values: means(({ score }) => score), format },
        ];
  const accuracy = means((game) => game.accuracy ?? game.findings?.accuracy);
  const topics = variant.game.training.topics.map(({ id, name }) => ({
    name,
    values: means(({ findings }) => findings?.costs && (findings.costs[id] ?? 0)).map((cost) =>
      cost === undefined ? cost : skillByCost(cost),
    ),
    format: percent,
    isTopic: true,
  }));
  return [
    ...results,
    { name: 'Accuracy', values: accuracy, format: (value: number) => percent(value / 100) },
    ...topics,
  ].filter(({ values }) => values.some((value) => value !== undefined));
}

/** A trend's first and last figures, and how much better the last is. One figure alone shows no change. */
export function changeIn({
  values,
  isLowerBetter,
}: Trend): { first: number; last: number; gain: number } | undefined {
  const known = values.filter((value) => value !== undefined);
  const [first, last] = [known[0], known[known.length - 1]];
  return known.length > 1 ? { first, last, gain: isLowerBetter ? first - last : last - first } : undefined;
}
