import { formatCode } from '../../engine/code';
import { streakOf } from '../../engine/scores/daily';
import { statisticsOf } from '../../engine/scores/statistics';
import { isFinished } from '../../engine/scores/summary';
import { gameColumns, noScoresYet, statisticsColumns, tabulate } from '../../app/score-tables';
import { plural } from '../../ui/wording';
import { currentMoment, type Entry } from '../../storage/saved-game';
import type { Invocation } from '../catalogue';
import { print, printJson } from '../output';
import { openScreen } from '../open-screen';
import { games } from '../player-data';

export function run({ flags }: Invocation): Promise<void> {
  if (flags.json) return printJson(scoresJson(games.all()));
  if (!process.stdout.isTTY || !process.stdin.isTTY) return print(scoresText(games.all()));
  return openScreen(flags, () => ({ scene: 'scores' }));
}

function scoresJson(entries: readonly Entry[]): object {
  return {
    games: entries.filter(isFinished).flatMap((entry) => {
      const { rules, status, score, moves, ranked, abandoned, daily, time } = entry;
      const loaded = games.load(entry);
      const code = loaded && formatCode(loaded.recording);
      return code
        ? [
            {
              game: rules.game,
              status,
              score,
              moves,
              ranked,
              date: new Date(time).toISOString(),
              abandoned,
              daily,
              rules,
              code,
            },
          ]
        : [];
    }),
    streak: streakOf(entries, currentMoment()),
  };
}

function scoresText(entries: readonly Entry[]): string {
  const statistics = statisticsOf(entries);
  if (statistics.length === 0) return `${noScoresYet} Start with: slidekick 2048`;
  const streak = `Daily streak: ${plural(streakOf(entries, currentMoment()), 'day')}`;
  return [
    ...tabulate(statisticsColumns, statistics),
    '',
    streak,
    '',
    ...tabulate(gameColumns, entries.filter(isFinished)),
  ].join('\n');
}
