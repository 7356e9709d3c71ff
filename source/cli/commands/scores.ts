import { gameColumns, noScoresYet, pagesOf, variantColumns } from '../../app/scores/tables';
import { formatShape, type Shape } from '../../engine/board';
import { streakOf } from '../../engine/daily';
import { isFinished } from '../../engine/scores';
import { currentMoment, type Entry } from '../../storage/save';
import { tabulate } from '../../ui/table';
import { plural } from '../../ui/wording';
import { type Invocation, UsageError } from '../flags';
import { openScreen } from '../open-screen';
import { print, printJson } from '../output';
import { folder, store } from '../player-data';

export async function run({ flags }: Invocation): Promise<void> {
  if (flags.csv && flags.json) throw new UsageError('give --csv or --json, not both');
  // What cannot be read is named on the way out.
  process.on('exit', () => {
    if (folder.isPartlyUnreadable) process.exitCode = 1;
  });
  if (flags.csv) return print((await import('../scores-csv')).scoresCsv());
  if (flags.json) return printJson(scoresJson(store.all()));
  if (!process.stdout.isTTY || !process.stdin.isTTY) return print(scoresText(store.all()));
  return openScreen(flags, { scene: 'scores' });
}

function scoresJson(entries: readonly Entry[]): object {
  const games = entries.filter(isFinished).flatMap((entry) => {
    const { game, status, score, points, moves, ranked, abandoned, daily, struck = false } = entry;
    const code = store.codeOf(entry);
    if (!code) return [];
    const date = new Date(entry.time).toISOString();
    const rules = Object.entries(entry.rules ?? {}).map(([name, rule]) => [name, ruleJson(rule)] as const);
    return {
      ...{ game: game.id, status, score: points ?? score, moves, ranked, date, abandoned, struck, daily },
      ms: points === undefined ? undefined : score,
      rules: { game: game.id, ...Object.fromEntries(rules) },
      code,
    };
  });
  return { games, streak: streakOf(entries, currentMoment()) };
}

/** A size is given as `--size` takes it: a number for a square. */
function ruleJson(rule: unknown): unknown {
  if (!(rule instanceof Object && 'columns' in rule)) return rule;
  const shape = rule as Shape;
  return shape.columns === shape.rows ? shape.rows : formatShape(shape);
}

function scoresText(entries: readonly Entry[]): string {
  const pages = pagesOf(entries);
  if (pages.length === 0 && folder.isPartlyUnreadable) return 'The scores cannot be read.';
  if (pages.length === 0) return `${noScoresYet} Start with: slidekick 2048`;
  const streak = `Daily streak: ${plural(streakOf(entries, currentMoment()), 'day')}`;
  const games = tabulate(gameColumns, entries.filter(isFinished));
  return [...tabulate(variantColumns, pages), '', streak, '', ...games].join('\n');
}
