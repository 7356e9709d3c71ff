import type { Board, Direction, Shape } from '../../../engine/board';
import type { Ratings } from '../../../engine/coach';
import { type Rules, victoryTile } from '../rules';
import { shiftTiles } from '../tiles';
import { type Effort, type RankedMove, rankMoves } from './rank-moves';
import { explain, type Explained } from './reasons';
import { nameOf } from './reasons/contrast';
import { horizonOf, safetiesOf } from './safety';

/** Tips, ratings and a review's mistakes share one effort, so that they agree about a board. */
export const usualEffort = 3;

/** Trial games for each move. */
const trialsByEffort: Record<Effort, number> = { 1: 36, 2: 256, 3: 1024, 4: 4096 };

export type ExplainedRatings = Omit<Ratings, 'moves'> & { readonly moves: readonly Explained[] };

/** The search knows of no end to a game, so it may put off the move that wins. */
export function rankUnder(
  rules: Rules,
  board: Board,
  effort: Effort,
  shouldStop?: () => boolean,
): RankedMove[] {
  const winsAs = ({ move }: RankedMove): number => Number(wins(rules, board, move));
  return rankMoves(board, rules.twos, effort, shouldStop).sort((one, other) => winsAs(other) - winsAs(one));
}

function wins(rules: Rules, board: Board, move: Direction): boolean {
  const tile = victoryTile(rules);
  if (!board.cells.includes(tile / 2)) return false;
  const shift = shiftTiles(board, move);
  return shift.merged.some((cell) => shift.board.cells[cell] === tile);
}

export function safetiesUnder(
  rules: Rules,
  board: Board,
  ranking: readonly RankedMove[],
  trials: number,
): { move: Direction; safety: number }[] {
  const moves = ranking.map(({ move }) => move);
  const safeties = safetiesOf(board, moves, rules.twos, trials);
  return moves.map((move, place) => ({ move, safety: wins(rules, board, move) ? 100 : safeties[place] }));
}

export function rateMoves(
  rules: Rules,
  board: Board,
  ranking: readonly RankedMove[],
  effort: Effort,
): ExplainedRatings {
  const moves = explain(board, rules.twos, safetiesUnder(rules, board, ranking, trialsByEffort[effort])).map(
    (rating) =>
      wins(rules, board, rating.move)
        ? { ...rating, reason: `${nameOf(rating)} makes the ${victoryTile(rules)} and wins.` }
        : rating,
  );
  return { moves, meaning: meaningOfSafety(board), exact: false };
}

export function meaningOfSafety(shape: Shape): string {
  return `chance to last ${horizonOf(shape)} more moves`;
}
