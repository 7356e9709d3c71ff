import type { Splits } from './game';
import {
  beats,
  bestOf,
  countsInAverages,
  groupByVariant,
  lastPlayed,
  meanOf,
  resultOf,
  scoringOf,
  type Summary,
} from './scores';

// What a speed-solver keeps beside the best result: averages, and the best that each average and split has ever been.
// Each list has games of one set of rules, newest first.

export const averageCounts = [5, 12, 50, 100];

/** The lowest of each average, by its count, and the shortest that each stage has taken. */
export type Records = Record<'averages' | 'splits' | 'rowSplits', Partial<Record<string, number>>>;

/** Among the highlights, one game has the records as they stood after it, in place of the games that set them. */
type Listed = Summary & { readonly records?: Records };

/** Speed-solvers drop the best and the worst 5%, rounded up. More given up than that make the mean Infinity. */
function trimmedMean(sorted: readonly number[]): number | undefined {
  const dropped = Math.ceil(sorted.length / 20);
  return meanOf(sorted.slice(dropped, -dropped));
}

export function averageOf(count: number, games: readonly Summary[]): number | undefined {
  const results = games.filter(countsInAverages).slice(0, count).map(resultOf);
  return results.length < count ? undefined : trimmedMean(results.sort((a, b) => (a === b ? 0 : a - b)));
}

/** The games that were the best when they were played. */
export function bestHistory<Item extends Summary>(games: readonly Item[]): Item[] {
  const bests: Item[] = [];
  for (const game of games.toReversed()) if (beats(game, bests.at(0))) bests.unshift(game);
  return bests;
}

/** The games after which an average was lower than ever before, each with that average. */
export function averageHistory(count: number, games: readonly Summary[]): Map<Summary, number> {
  const counted = games.filter(countsInAverages).reverse();
  const results = counted.map(resultOf);
  const history = new Map<Summary, number>();
  const sorted: number[] = [];
  let best = Infinity;
  for (const [index, result] of results.entries()) {
    if (index >= count) sorted.splice(sorted.indexOf(results[index - count]), 1);
    sorted.splice(sorted.findLastIndex((other) => other < result) + 1, 0, result);
    const average = sorted.length === count ? trimmedMean(sorted) : undefined;
    if (average !== undefined && average < best) history.set(counted[index], (best = average));
  }
  return history;
}

/** How long each stage took. A split is the whole time up to its end. */
export function lengthsOf(splits: Splits = {}): Splits {
  const ends = Object.entries(splits);
  return Object.fromEntries(
    ends.map(([stage, end = 0], index) => [stage, end - (ends[index - 1]?.[1] ?? 0)]),
  );
}

export function recordsOf(games: readonly Listed[]): Records {
  const known = games.findIndex((game) => game.records);
  const records = structuredClone(games[known]?.records) ?? { averages: {}, splits: {}, rowSplits: {} };
  const counted = games.filter((game) => countsInAverages(game) && scoringOf(game).best === 'lowest');
  const newer = known < 0 ? counted : games.slice(0, known).filter(countsInAverages);
  const lower = (kind: keyof Records, name: string | number, value: number): number =>
    (records[kind][name] = Math.min(value, records[kind][name] ?? value));
  for (const count of averageCounts)
    for (const average of averageHistory(count, counted.slice(0, newer.length + count - 1)).values())
      lower('averages', count, average);
  for (const kind of ['splits', 'rowSplits'] as const)
    for (const [stage, length = 0] of newer.flatMap((game) => Object.entries(lengthsOf(game[kind]))))
      lower(kind, stage, length);
  return records;
}

/** The few games that can matter to a game in play: each best, the latest results and dailies, and the latest of all. */
export function highlightsOf<Item extends Listed>(games: readonly Item[]): Item[] {
  const kept = new Set([lastPlayed(games), ...games.filter(({ daily }) => daily).slice(0, 50)]);
  const records = new Map<Item | undefined, Records>();
  for (const group of groupByVariant(games)) {
    const latest = scoringOf(group[0]).best === 'lowest' ? group.filter(countsInAverages).slice(0, 100) : [];
    for (const game of [group[0], bestOf(group), ...latest]) kept.add(game);
    records.set(latest.at(0), recordsOf(group));
  }
  return games.filter((game) => kept.has(game)).map((game) => ({ ...game, records: records.get(game) }));
}
