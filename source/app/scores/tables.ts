import { averageCounts, averageHistory, bestHistory } from '../../engine/records';
import { groupByVariant, isFinished, meanOf, scoringOf, type Variant } from '../../engine/scores';
import type { Entry } from '../../storage/save';
import type { Column } from '../../ui/table';
import {
  describeGame,
  describeOutcome,
  describeVariant,
  formatCount,
  formatMoment,
  formatResult,
  formatScore,
} from '../../ui/wording';

/** The results of one game with one set of rules. Lists are newest first. */
export type ScorePage = Variant & {
  readonly finished: readonly Entry[];
  /** The finished games that were not struck. */
  readonly counted: readonly Entry[];
  /** Each was the best in its day. */
  readonly bests: readonly Entry[];
  /** Where results have averages, the history of each one's best. */
  readonly averages: readonly { count: number; history: ReturnType<typeof averageHistory> }[];
};

export const noScoresYet = 'No scores yet.';

/** With fewer columns than this, a list shows only the least. */
export const wideFrom = 78;

export function pagesOf(entries: readonly Entry[]): ScorePage[] {
  return groupByVariant(entries)
    .map((group) => {
      const [{ game, rules }] = group;
      const finished = group.filter(isFinished);
      const counts = game.scoring(rules).best === 'lowest' ? averageCounts : [];
      const averages = counts.map((count) => ({ count, history: averageHistory(count, finished) }));
      const counted = finished.filter(({ struck }) => !struck);
      return { game, rules, finished, counted, averages, bests: bestHistory(group) };
    })
    .filter(({ bests, finished }) => bests.length + finished.length > 0);
}

const percent = (value: number | undefined): string => (value === undefined ? '-' : `${Math.round(value)}%`);

/** A figure that means nothing for a page's rules is a dash. */
export function bestAverage(page: ScorePage, count: number): string {
  const history = page.averages.find((each) => each.count === count)?.history;
  return formatScore(page, history && [...history.values()].at(-1));
}

function shareWon(page: ScorePage): string {
  const wins = page.counted.map(({ status }) => 100 * Number(status === 'won'));
  return scoringOf(page).reaches === 'tile' ? percent(meanOf(wins)) : '-';
}

const givenUp = ({ counted }: ScorePage): string =>
  formatCount(counted.filter((game) => game.abandoned).length);

export const variantColumns: Column<ScorePage>[] = [
  { title: 'Rules', width: -23, text: describeVariant },
  { title: 'Best', width: 10, text: ({ bests }) => formatResult(bests.at(0)) },
  { title: 'Games', width: 6, text: ({ counted }) => formatCount(counted.length) },
  { title: 'Won', width: 4, text: shareWon },
  { title: 'Given up', width: 8, text: givenUp },
  { title: 'Best ao5', width: 8, text: (page) => bestAverage(page, 5) },
  { title: 'Best ao12', width: 9, text: (page) => bestAverage(page, 12) },
];

/** All that a page of its own can say, beside its bests. */
export function factsOf(page: ScorePage): [string, string][] {
  const isLowest = scoringOf(page).best === 'lowest';
  const results = page.counted.filter((game) => game.ranked && (!isLowest || game.status === 'won'));
  return Object.entries({
    Mean: formatScore(page, meanOf(results.map(({ score }) => score))),
    Games: formatCount(page.counted.length),
    Won: shareWon(page),
    'Given up': givenUp(page).replace(/^0$/, '-'),
    Accuracy: percent(meanOf(page.counted.flatMap(({ accuracy }) => accuracy ?? []))),
  }).filter(([, value]) => value !== '-');
}

const remarkOn = ({ struck, ranked }: Entry): string => (struck ? ' struck' : ranked ? '' : ' unranked');

const date: Column<Entry> = { title: 'Date', width: -16, text: formatMoment };

export const gameColumns: Column<Entry>[] = [
  date,
  { title: 'Game', width: -20, text: describeGame },
  { title: 'Score', width: 10, text: formatResult },
  { title: 'Tile', width: 5, text: (game) => (scoringOf(game).reaches === 'tile' ? `${game.reached}` : '-') },
  { title: 'Moves', width: 6, text: ({ moves }) => formatCount(moves) },
  { title: 'Result', width: 18, text: (game) => describeOutcome(game) + remarkOn(game) },
];

/** The games that set a record. */
export function historyOf({ finished, bests, averages }: ScorePage): Entry[] {
  return finished.filter((game) => bests.includes(game) || averages.some(({ history }) => history.has(game)));
}

function historyColumns(page: ScorePage): Column<Entry>[] {
  return [
    date,
    { title: 'Best', width: 10, text: (game) => (page.bests.includes(game) ? formatResult(game) : '-') },
    ...page.averages.map(({ count, history }) => ({
      title: `ao${count}`,
      width: 8,
      text: (game: Entry) => formatScore(page, history.get(game)),
    })),
  ];
}

/** The columns of a page's games or of its history, or without a page of all games, for a room of this width. */
export function listColumns(page: ScorePage | undefined, isHistory: boolean, width: number): Column<Entry>[] {
  const day: Column<Entry> = { ...date, width: -10, text: (game) => formatMoment(game).slice(0, 10) };
  if (page && isHistory)
    return width >= wideFrom ? historyColumns(page) : [day, ...historyColumns(page).slice(1, 3)];
  if (width < wideFrom) return gameColumns.slice(1, 3);
  if (page)
    return gameColumns
      .toSpliced(5, 0, { title: 'Accuracy', width: 9, text: ({ accuracy }) => percent(accuracy) })
      .filter(({ title }) => title !== 'Game' && (title !== 'Tile' || scoringOf(page).reaches === 'tile'));
  // In 80 columns, a long figure pushes the result into its own spare room.
  const tight = [-10, -21, 9, 4, 5, -18];
  return width >= 86
    ? gameColumns
    : gameColumns.with(0, day).map((each, at) => ({ ...each, width: tight[at] }));
}
