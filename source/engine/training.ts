// What a player's games and attempts say of their skills. Nothing here is stored: it is worked out afresh each time.
import { directionNames, formatShape } from './board';
import type { Mistake } from './coach';
import type { Attempt, Exercise, Findings, Success } from './exercise';
import type { Game } from './game';
import { setOptions } from './options';
import { meanOf, type Variant } from './scores';

/** A finished game, with what its review found if it has had one. */
export type StudiedGame = { readonly time: number; readonly findings?: Findings };

/** All that a training knows of a player. Games are newest first, and attempts oldest first. */
export type History = { readonly games: readonly StudiedGame[]; readonly attempts: readonly Attempt[] };

/** So many of the latest games count. */
export const studiedGames = 10;

/** A topic that costs this many points of chance in a thousand moves has a skill of 37%. */
const heavyCost = 60;
const worths: Record<Success, number> = { right: 1, helped: 0.3, wrong: 0 };

export function skillByCost(cost: number): number {
  return Math.exp(-cost / heavyCost);
}

/** From 0 to 1, as it stood at a time: the mean of what the games and the attempts say. Later attempts weigh more. */
export function skillIn(topic: string, { games, attempts }: History, until = Infinity): number | undefined {
  const costs = games
    .flatMap(({ time, findings }) => (time <= until && findings?.costs ? (findings.costs[topic] ?? 0) : []))
    .slice(0, studiedGames);
  const tries = attempts.filter(({ time, exercise }) => time <= until && exercise.topic === topic);
  const byGames = meanOf(costs);
  const byTries = tries.reduce((skill, { outcome }) => skill + (worths[outcome] - skill) / 3, 0.5);
  const skills = [byGames === undefined ? [] : skillByCost(byGames), tries.length > 0 ? byTries : []];
  return meanOf(skills.flat());
}

/** The game and rules that an exercise is played by. Of the games that share a training, the last takes any board. */
export function variantFor(exercise: Exercise, games: readonly Game[]): Variant | undefined {
  const { training, board, flags } = exercise;
  const game = games.findLast((each) => each.training.id === training);
  const texts = game?.options.map(({ flag }) => (flag === 'size' ? formatShape(board) : flags?.[flag]));
  const rules = game && texts && setOptions(game.options, game.defaultRules, texts);
  return game && rules !== undefined ? { game, rules } : undefined;
}

/** A mistake of a review, to be tried again. */
export function retryOf({ game, rules }: Variant, mistake: Mistake): Exercise {
  const { board, topic, verdicts, played, number } = mistake;
  const flags = Object.fromEntries(
    game.options.map((option) => [option.flag, option.get(rules) || undefined]),
  );
  const task = `Find a better move than ${directionNames[played]}, your move ${number}.`;
  return { kind: 'move', source: 'own', training: game.training.id, board, topic, verdicts, flags, task };
}
