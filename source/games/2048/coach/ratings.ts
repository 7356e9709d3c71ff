import type { Board, Direction, Shape } from '../../../engine/board';
import { type Rules, victoryTile } from '../rules';
import { highestTile, shiftTiles } from '../tiles';
import type { ExactRanking } from './exact';
import type { Ratings } from './grades';
import { isLateGame } from './late-game';
import { type Effort, type ValuedMove, sortMoves } from './sort-moves';
import { explain, type Explained } from './reasons';
import { nameOf } from './reasons/contrast';
import { horizonOf, safetiesOf } from './safety';

/** The legal moves, best first. Only an exact sorted has a goal and chances. */
export type SortedMoves =
  | ExactRanking
  | { readonly goal?: undefined; readonly moves: readonly (ValuedMove & { readonly chance?: undefined })[] };

/** Tips, ratings and a review's mistakes share one effort, so that they agree about a board. */
export const usualEffort = 3;

/** Trial games for each move. */
const trialsByEffort: Record<Effort, number> = { 1: 36, 2: 256, 3: 1024, 4: 4096 };
/** On a nearly full board, seeking dead ends any deeper would be most of the work of effort 1. */
const quickLookAhead = 3;
/** Hasty play loses a crowded late game after any move, so there a risk this much higher also tells moves apart. */
const farRiskier = 0.2;

/** A move that wins goes first: the search knows of no end to a game, and might put it off. */
export function searchedMoves(
  rules: Rules,
  board: Board,
  effort: Effort,
  shouldStop?: () => boolean,
): SortedMoves {
  const wins = ({ move }: ValuedMove): number => Number(makes(victoryTile(rules), board, move));
  return {
    moves: sortMoves(board, rules.twos, effort, shouldStop).sort((one, other) => wins(other) - wins(one)),
  };
}

function makes(tile: number, board: Board, move: Direction): boolean {
  return highestTile(board) === tile / 2 && highestTile(shiftTiles(board, move).board) === tile;
}

/** Of some or all of a sorted's moves, in its order. */
export function safetiesUnder(
  rules: Rules,
  board: Board,
  moves: readonly SortedMoves['moves'][number][],
  trials: number,
): number[] {
  const chances = moves.flatMap(({ chance }) => chance ?? []);
  if (chances.length > 0) return chances.map((chance) => Math.round(100 * chance));
  const order = moves.map(({ move }) => move);
  return safetiesOf(board, order, rules.twos, trials).map((safety, place) =>
    makes(victoryTile(rules), board, order[place]) ? 100 : safety,
  );
}

export function rateMoves(
  rules: Rules,
  board: Board,
  sorted: SortedMoves,
  effort: Effort,
): Omit<Ratings, 'moves'> & { readonly moves: readonly Explained[] } {
  const safeties = safetiesUnder(rules, board, sorted.moves, trialsByEffort[effort]);
  const isByRisk = isLateGame(board);
  const rated = sorted.moves.map(({ move, value }, place) => ({
    move,
    safety: safeties[place],
    isFarRiskier: isByRisk && sorted.moves[0].value - value > farRiskier,
  }));
  const goal = sorted.goal ?? victoryTile(rules);
  const triumph = `makes the ${goal}${goal === victoryTile(rules) ? ' and wins' : ''}`;
  return {
    moves: explain(board, rules.twos, rated, effort === 1 ? quickLookAhead : undefined).map((rating) =>
      makes(goal, board, rating.move) ? { ...rating, reason: `${nameOf(rating)} ${triumph}.` } : rating,
    ),
    meaning: meaningOfSafety(board, sorted.goal),
    goal: sorted.goal,
  };
}

/** Short enough for one line of the panel beside the board. */
export function meaningOfSafety(shape: Shape, goal: number | undefined): string {
  return goal ? `exact chance to make ${goal}` : `chance to last ${horizonOf(shape)} more moves`;
}
