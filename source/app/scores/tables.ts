import {
  averageOf,
  bestOf,
  groupByVariant,
  isFinished,
  meanOf,
  scoringOf,
  type Variant,
} from '../../engine/scores';
import type { Entry } from '../../storage/game-store';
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

/** The results of one game with one set of rules. `finished` is newest first. */
export type ScorePage = Variant & { readonly best?: Entry; readonly finished: readonly Entry[] };

export const noScoresYet = 'No scores yet.';

export function pagesOf(entries: readonly Entry[]): ScorePage[] {
  return groupByVariant(entries)
    .map((group) => {
      const [{ game, rules }] = group;
      return { game, rules, best: bestOf(group), finished: group.filter(isFinished) };
    })
    .filter(({ best, finished }) => best !== undefined || finished.length > 0);
}

const percent = (value: number | undefined): string => (value === undefined ? '-' : `${Math.round(value)}%`);

/** A figure that means nothing for a page's rules is a dash. */
const average = (count: number): Column<ScorePage> => ({
  title: `ao${count}`,
  width: 7,
  text: (page) =>
    scoringOf(page).best === 'lowest' ? formatScore(page, averageOf(count, page.finished)) : '-',
});

export const variantColumns: Column<ScorePage>[] = [
  { title: 'Rules', width: -22, text: describeVariant },
  { title: 'Best', width: 12, text: ({ best }) => formatResult(best) },
  { title: 'Games', width: 6, text: ({ finished }) => formatCount(finished.length) },
  {
    title: 'Won',
    width: 5,
    text: (page) =>
      scoringOf(page).reaches === 'tile'
        ? percent(meanOf(page.finished.map(({ status }) => 100 * Number(status === 'won'))))
        : '-',
  },
  {
    title: 'Given up',
    width: 9,
    text: ({ finished }) => formatCount(finished.filter(({ abandoned }) => abandoned).length),
  },
  average(5),
  average(12),
];

/** All that a page of its own can say, beside its best. */
export const figureColumns: Column<ScorePage>[] = [
  {
    title: 'Mean',
    width: 9,
    text(page) {
      const isLowest = scoringOf(page).best === 'lowest';
      const counted = page.finished.filter((game) => game.ranked && (!isLowest || game.status === 'won'));
      return formatScore(page, meanOf(counted.map(({ score }) => score)));
    },
  },
  ...variantColumns.slice(2),
  average(50),
  average(100),
  {
    title: 'Accuracy',
    width: 8,
    text: ({ finished }) => percent(meanOf(finished.flatMap(({ accuracy }) => accuracy ?? []))),
  },
];

export const gameColumns: Column<Entry>[] = [
  { title: 'Date', width: -16, text: formatMoment },
  { title: 'Game', width: -18, text: describeGame },
  { title: 'Score', width: 10, text: formatResult },
  { title: 'Moves', width: 6, text: ({ moves }) => formatCount(moves) },
  { title: 'Result', width: 18, text: (game) => `${describeOutcome(game)}${game.ranked ? '' : ' unranked'}` },
];

/** On the page of one set of rules, a game's accuracy takes the place of its name. */
export const ownGameColumns: Column<Entry>[] = gameColumns
  .toSpliced(1, 1)
  .toSpliced(3, 0, { title: 'Accuracy', width: 18, text: ({ accuracy }) => percent(accuracy) });
