import { hasSteps } from './action';
import type { Game, Scoring, Standing } from './game';
import { type Recording, standingOf, type Status, statusOf } from './recording';

// Lists of games are newest first throughout.

/** What lists and statistics need to know of a game. */
export type Summary = Pick<Standing, 'score' | 'points' | 'moves' | 'splits' | 'rowSplits' | 'reached'> & {
  readonly game: Game;
  readonly rules: unknown;
  readonly status: Status;
  readonly abandoned: boolean;
  readonly ranked: boolean;
  /** Whether the player has taken it out of the records. */
  readonly struck?: boolean;
  /** False for a board that was only dealt. */
  readonly isBegun: boolean;
  readonly daily?: string;
  readonly isChallenge?: boolean;
  readonly isOutside?: boolean;
};

/** A game with its rules. A set-up and a summary are each one of these. */
export type Variant = Pick<Summary, 'game' | 'rules'>;

/** A moment, with the minutes by which the player's clock was then ahead of UTC. */
export type Moment = { readonly time: number; readonly utcOffset: number };

/** A summary with the moment at which the game was last played. */
export type Played = Summary & Moment;

export function summarize(recording: Recording): Summary {
  const { setup, log, ranked, abandoned } = recording;
  const { game, rules, daily, rival } = setup;
  const { score, points, moves, splits, rowSplits, reached } = standingOf(recording);
  return {
    ...{ game, rules, daily, abandoned, ranked, score, points, moves, splits, rowSplits, reached },
    status: statusOf(recording),
    isBegun: hasSteps(log),
    isChallenge: rival === undefined ? undefined : true,
    isOutside: setup.isOutside,
  };
}

export function scoringOf({ game, rules }: Variant): Scoring {
  return game.scoring(rules);
}

/** As "2048 classic 4x4". It is equal for two games exactly when their results can be compared. */
export function formatVariant({ game, rules }: Variant): string {
  return `${game.id} ${game.formatRules(rules)}`.trimEnd();
}

export function parseVariant(text: string, games: readonly Game[]): Variant | undefined {
  const [id, ...words] = text.split(' ');
  const game = games.find((each) => each.id === id);
  const rules = game?.parseRules(words.join(' '));
  return game && rules !== undefined ? { game, rules } : undefined;
}

/** The games that Scores lists. A board that ended before the player did anything was never a game. */
export function isFinished({ status, isBegun, isOutside }: Summary): boolean {
  return status !== 'playing' && isBegun && !isOutside;
}

/** The score that a finished game counts for. Where the lowest is best, a game that was not won is the worst. */
export function resultOf(game: Summary): number {
  return scoringOf(game).best === 'lowest' && game.status !== 'won' ? Infinity : game.score;
}

/** Above 0 if the first is the better result, and 0 if they are equal. */
export function compareResults(game: Summary, other: Summary): number {
  const { best, reaches } = scoringOf(game);
  if (best === 'lowest') return resultOf(game) === resultOf(other) ? 0 : resultOf(other) - resultOf(game);
  return (reaches === 'level' && game.reached - other.reached) || game.score - other.score;
}

/** Whether a game is a new best. */
export function beats(game: Summary, best: Summary | undefined): boolean {
  // A puzzle that one move solves takes no time, and that could never be beaten.
  const hasResult = game.score > 0 && (scoringOf(game).best === 'highest' || game.status === 'won');
  return game.ranked && !game.struck && hasResult && (!best || compareResults(game, best) > 0);
}

export function bestOf<Item extends Summary>(games: readonly Item[]): Item | undefined {
  return games.reduce<Item | undefined>((best, game) => (beats(game, best) ? game : best), undefined);
}

export function ofVariant<Item extends Summary>(games: readonly Item[], variant: Variant): Item[] {
  const key = formatVariant(variant);
  return games.filter((game) => formatVariant(game) === key);
}

/** One list for each key, in the order of their first items. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** One list for each game and set of rules, the most recently played first. */
export function groupByVariant<Item extends Summary>(games: readonly Item[]): Item[][] {
  return groupBy(games, formatVariant);
}

export function countsInAverages(game: Summary): boolean {
  return game.ranked && !game.struck && isFinished(game) && resultOf(game) > 0;
}

export function meanOf(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

/** The game most recently played. A board that was only dealt gives way to any that was. */
export function lastPlayed<Item extends Summary>(games: readonly Item[]): Item | undefined {
  return games.find(({ isBegun }) => isBegun) ?? games.at(0);
}

/** The unfinished game to carry on with: a ranked one before an unranked one, and then the newest. */
export function toResume<Item extends Summary>(unfinished: readonly Item[]): Item | undefined {
  return unfinished.find(({ ranked }) => ranked) ?? unfinished.at(0);
}
