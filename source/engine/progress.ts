// How a player's games with one set of rules have gone, week by week.
import { addDays, dateOf } from './daily';
import type { Findings } from './exercise';
import { averageHistory, averageOf } from './records';
import type { Moment, Played, Variant } from './scores';
import { countsInAverages, groupBy, meanOf, scoringOf } from './scores';
import { skillByCost } from './training';

type Reviewed = Played & { readonly accuracy?: number; readonly findings?: Findings };
type Week<Item> = { readonly monday: string; readonly games: readonly Item[] };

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
export function weeksOf<Item extends Played>(games: readonly Item[], count: number): Week<Item>[] {
  return groupBy(games.filter(countsInAverages), weekOf)
    .map((group) => ({ monday: weekOf(group[0]), games: group }))
    .sort((a, b) => (a.monday < b.monday ? -1 : 1))
    .slice(-count);
}

/** The trends that have a figure in any week. */
export function trendsOf(variant: Variant, weeks: readonly Week<Reviewed>[]): Trend[] {
  const { label, best, format, win } = scoringOf(variant);
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const means = (valueOf: (game: Reviewed) => number | undefined): Trend['values'] =>
    weeks.map(({ games }) => {
      const values = games.flatMap((game) => valueOf(game) ?? []);
      return values.length >= leastGames ? meanOf(values) : undefined;
    });
  const lowest = (name: string, valueOf: (games: readonly Reviewed[]) => number | undefined): Trend => {
    const values = weeks
      .map(({ games }) => valueOf(games))
      .map((value) => (value === Infinity ? undefined : value));
    return { name, values, format, isLowerBetter: true };
  };

  const trends: Trend[] = [];
  if (best === 'lowest') {
    trends.push(
      lowest('Average', (games) => (games.length >= 5 ? averageOf(games.length, games) : undefined)),
    );
    for (const count of [5, 12])
      trends.push(lowest(`Best ao${count}`, (games) => [...averageHistory(count, games).values()].at(-1)));
  } else {
    if (win)
      trends.push({ name: win, values: means(({ status }) => Number(status === 'won')), format: percent });
    trends.push({ name: label, values: means(({ score }) => score), format });
  }
  const accuracies = means((game) => game.accuracy ?? game.findings?.accuracy);
  trends.push({ name: 'Accuracy', values: accuracies, format: (value) => percent(value / 100) });
  for (const { id, name } of variant.game.training.topics) {
    const costs = means(({ findings }) => findings?.costs && (findings.costs[id] ?? 0));
    const values = costs.map((cost) => (cost === undefined ? cost : skillByCost(cost)));
    trends.push({ name, values, format: percent, isTopic: true });
  }
  return trends.filter(({ values }) => values.some((value) => value !== undefined));
}

/** A trend's first and last figures, and how much better the last is. One figure alone shows no change. */
export function changeIn(trend: Trend): { first: number; last: number; gain: number } | undefined {
  const known = trend.values.filter((value) => value !== undefined);
  if (known.length < 2) return undefined;
  const [first, last] = [known[0], known[known.length - 1]];
  return { first, last, gain: trend.isLowerBetter ? first - last : last - first };
}
