import type { Direction } from '../../../engine/board';
import type { Grade } from '../../../engine/exercise';
import type { HabitId } from '../habits';
import { type Measure, percentOf } from './measure';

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

/** A bad move's reason, less the clause that names the better move. No reason names it elsewhere. */
export function withoutRival(reason: string): string {
  return reason.replace(/(;|, which|, as| than) (Left|Right|Up|Down)\b.*/, '.');
}
