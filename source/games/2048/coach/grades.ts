import { type Direction, directionNames } from '../../../engine/board';
import { type Grade, isGood, type Mistake, type Verdict } from '../../../engine/coach';

export type Rating = {
  readonly move: Direction;
  /** A whole number from 0 to 100. */
  readonly safety: number;
  /** One sentence that starts with the move's name. */
  readonly reason: string;
  /** Whether it costs safety in a way that outlasts the moves that safety looks at. */
  readonly doesLastingHarm?: boolean;
};

export type Ratings = {
  /** The legal moves, best first. Safety never rises along the list. */
  readonly moves: readonly Rating[];
  /** What safety is here, as "chance to last 50 more moves". */
  readonly meaning: string;
  /** Present if the figures are no estimates, but the chances that perfect play makes this tile. */
  readonly goal?: number;
};

/** Gives nothing for a blocked move. A review lists the moves that are inaccurate or blunders. */
export function gradeMove({ moves }: Ratings, move: Direction): Grade | undefined {
  const rating = moves.find((rated) => rated.move === move);
  if (!rating) return undefined;
  if (rating === moves[0]) return 'best';
  const cost = moves[0].safety - rating.safety;
  // A smaller cost counts for more where it halves the safety, or doubles the risk.
  if (cost >= 20 || cost >= Math.max(10, rating.safety)) return 'blunder';
  if (rating.doesLastingHarm) return 'inaccurate';
  return cost >= 10 || cost >= Math.max(5, Math.min(rating.safety, 100 - moves[0].safety))
    ? 'inaccurate'
    : 'good';
}

export function verdictsOn(ratings: Ratings): Mistake['verdicts'] {
  const [best] = ratings.moves;
  const verdictOn = ({ move, safety, reason }: Rating): Verdict => {
    const grade = gradeMove(ratings, move) ?? 'good';
    // A reason may set a move against the best, which a failed try must not give away.
    const givesAway = !isGood(grade) && new RegExp(`\\b${directionNames[best.move]}\\b`, 'i').test(reason);
    const possible = safety < best.safety ? `, where ${best.safety}% is possible` : '';
    return { grade, text: `${givesAway ? '' : `${reason} `}Safety ${safety}%${possible}.` };
  };
  return Object.fromEntries(ratings.moves.map((rating) => [rating.move, verdictOn(rating)]));
}
