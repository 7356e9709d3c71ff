import { type Rules, rulesKey } from '../../games/index';
import { countedScore, isFinished, type Summary } from './summary';

// Lists of games are newest first throughout.

function canBeBest({ ranked, rules, status, score }: Summary): boolean {
  return ranked && (rules.game === 'sprint' ? status === 'won' : score > 0);
}

export function beats(game: Summary, best: Summary | undefined): boolean {
  if (!canBeBest(game)) return false;
  if (!best) return true;
  if (game.rules.game === 'sprint') return game.score < best.score;
  if (game.rules.game === 'speedslide' && game.reached !== best.reached) return game.reached > best.reached;
  return game.score > best.score;
}

export function bestOf<Game extends Summary>(games: readonly Game[]): Game | undefined {
  return games.reduce<Game | undefined>((best, game) => (beats(game, best) ? game : best), undefined);
}

export function withRules<Game extends Summary>(games: readonly Game[], rules: Rules): Game[] {
  const key = rulesKey(rules);
  return games.filter((game) => rulesKey(game.rules) === key);
}

/** One list for each set of rules, the most recently played first. */
export function groupByRules<Game extends Summary>(games: readonly Game[]): Game[][] {
  const groups = new Map<string, Game[]>();
  for (const game of games) {
    const key = rulesKey(game.rules);
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  return [...groups.values()];
}

function countsInAverages(game: Summary): boolean {
  return game.ranked && isFinished(game);
}

/** The times that Sprint's averages are made of. */
export function solveTimes(games: readonly Summary[]): number[] {
  return games.filter(countsInAverages).map(countedScore);
}

/** The game most recently played. A board that was only dealt gives way to any that was. */
export function lastPlayed<Game extends Summary>(games: readonly Game[]): Game | undefined {
  return games.find((game) => game.moves > 0 || isFinished(game)) ?? games.at(0);
}

/** The few games that can matter to a game in play: each best, the latest solves and dailies, and the latest of all. */
export function highlightsOf<Game extends Summary>(games: readonly Game[]): Game[] {
  const kept = new Set([
    lastPlayed(games),
    ...games.filter(({ daily }) => daily).slice(0, 50),
    ...groupByRules(games).flatMap((group) => [
      bestOf(group),
      ...group.filter(countsInAverages).slice(0, 12),
    ]),
  ]);
  return games.filter((game) => kept.has(game));
}
