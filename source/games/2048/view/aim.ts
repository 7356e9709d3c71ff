// What a finished game means among the player's own. `others` are their other games with the same rules.
import { bestOf, compareResults, isFinished, resultOf, type Summary } from '../../../engine/scores';
import { formatCount, formatResult } from '../../../ui/wording';
import { goalTile, type Rules, victoryTile } from '../rules';

const ordinals = ['best', 'second best', 'third best'];

/** As "Your third best of 14". */
export function describePlace(game: Summary, others: readonly Summary[]): string {
  if (!game.ranked) return 'Unranked';
  const ranked = others.filter((other) => other.ranked && isFinished(other));
  if (ranked.length === 0) return 'Your first game';
  if (resultOf(game) === Infinity) return 'No time set';
  const better = ranked.filter((other) => compareResults(other, game) >= 0).length;
  const total = formatCount(ranked.length + 1);
  return better < ordinals.length && better < ranked.length
    ? `Your ${ordinals[better]} of ${total}`
    : `Number ${formatCount(better + 1)} of your ${total}`;
}

/** The nearest thing that is worth trying for. */
export function nextAim(rules: Rules, game: Summary, others: readonly Summary[]): string {
  const games = [game, ...others];
  const highest = games.reduce((most, { reached }) => Math.max(most, reached), 0);
  const goal = rules.goal ?? goalTile(rules.size);
  if (game.reached < Math.min(highest, goal)) return `Next: make ${Math.min(highest, goal)} again.`;
  if (highest < victoryTile(rules) && (game.reached === highest || !bestOf(games)))
    return `Next: make your first ${2 * highest}.`;
  return `Next: beat ${formatResult(bestOf(games) ?? game)}.`;
}
