import { type Direction, opposite } from '../../engine/board';
import type { GameState } from '../index';
import { reversed } from './attempt';
import type { Solution } from './coach/solve';

/** The coach's way on from the present position. After the player has strayed, it only serves as a fallback. */
export type Plan = Solution & { readonly hasStrayed?: boolean };

export function followPlan(plan: Plan, played: Direction): Plan {
  if (plan.moves[0] === played) return { ...plan, moves: plan.moves.slice(1) };
  return { moves: [opposite[played], ...plan.moves], optimal: false, hasStrayed: true };
}

/**
 * Takes the shortest way known. A search against the clock may do worse than the one before it, and tips
 * that took each new answer could lead in a circle.
 */
export function adoptPlan(answer: Solution, earlier: Plan | undefined, state: GameState): Plan {
  if (state.game === '2048') return answer;
  const wayBack =
    state.game === 'speedslide' ? reversed(state.level.shuffle + state.level.attempt.trail) : undefined;
  return [earlier?.moves, wayBack].reduce<Plan>(
    (best, moves) => (moves && moves.length < best.moves.length ? { moves, optimal: false } : best),
    answer,
  );
}
