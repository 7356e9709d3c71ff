import type { Direction } from '../../../engine/board';
import type { Grade } from '../../../engine/exercise';
import type { HabitId } from '../habits';

// What the coach's figures mean, and how a move is graded by them.

/**
 * What the coach's figures for a board are, and so whose. Each is a chance.
 *
 * - `human`: that a good human player makes the goal, which is the next tile.
 * - `coach`: that the coach comes through the stretch of play that it can see. It stands in where people have almost none.
 * - `exact`: that perfect play makes the goal, on a small board.
 * - `trials`: that a player who does not think ahead lasts some more `moves`, on all other boards. It is called safety.
 */
export type Measure =
  | { readonly kind: 'human' | 'coach' | 'exact'; readonly goal: number }
  | { readonly kind: 'trials'; readonly moves: number; readonly goal?: undefined };

export function isSameMeasure(one: Measure, other: Measure): boolean {
  return one.kind === other.kind && one.goal === other.goal;
}

/** Short enough for the title of the narrowest panel. */
export function titleOf({ kind, goal = 0 }: Measure): string {
  return {
    human: `Chance of ${goal}`,
    coach: "Coach's own chance",
    exact: `Exact chance of ${goal}`,
    trials: 'Safety',
  }[kind];
}

/** Completes "Each figure is …". */
export function meaningOf(measure: Measure): string {
  if (measure.kind === 'trials')
    return `the chance to last ${measure.moves} more moves without thinking ahead`;
  return {
    human: `the chance that a good human player makes ${measure.goal}`,
    coach: `the coach's own chance to stay on course for ${measure.goal}`,
    exact: `the exact chance that perfect play makes ${measure.goal}`,
  }[measure.kind];
}

export function percentOf(chance: number): number {
  return Math.round(100 * chance);
}

/** `chance` is from 0 to 1, in the ratings' measure. */
export type MoveChance = { readonly move: Direction; readonly chance: number };

/** The legal moves of a board, the highest chance first. */
export type Chances = {
  readonly measure: Measure;
  readonly moves: readonly MoveChance[];
  /** The coach's own move, where the chances are a person's. It may be harder to follow up, but is never a mistake. */
  readonly choice?: Direction;
};

export type Rating = MoveChance & {
  /** One sentence that starts with the move's name. */
  readonly reason: string;
  /** What a concrete reason is about. */
  readonly habit?: HabitId;
};

export type Ratings = Omit<Chances, 'moves'> & { readonly moves: readonly Rating[] };

/** Gives nothing for a blocked move. A review lists the moves that are inaccurate or blunders. */
export function gradeMove({ moves, choice }: Omit<Chances, 'measure'>, move: Direction): Grade | undefined {
  const rated = moves.find((each) => each.move === move);
  if (!rated) return undefined;
  if (rated === moves[0]) return 'best';
  if (move === choice) return 'good';
  const [best, own] = [percentOf(moves[0].chance), percentOf(rated.chance)];
  const cost = best - own;
  // A smaller cost counts for more where it halves the chance, or doubles the risk.
  if (cost >= 20 || cost >= Math.max(10, own)) return 'blunder';
  return cost >= 8 || cost >= Math.max(4, Math.min(own, 100 - best)) ? 'inaccurate' : 'good';
}
