// The figures that players see. The coach's own play follows the search in `sort-moves.ts`, which is stronger than
// any person, and so no guide to what a person can make of a board.
import type { Board, Direction } from '../../../engine/board';
import { type Rules, victoryTile } from '../rules';
import { highestTile, shiftTiles } from '../tiles';
import type { Chances, Measure, Ratings } from './grades';
import { hasHumanChance, humanChances, isBeyondHumans, nextTile } from './human/chances';
import { isLateGame } from './late-game';
import { explain } from './reasons';
import { nameOf } from './reasons/contrast';
import { horizonOf, safetiesOf } from './safety';
import { type Effort, sortMoves, type ValuedMove } from './sort-moves';

/** Tips and a review's mistakes share one effort, so that they agree about a board. */
export const usualEffort = 3;

/** Trial games for each move. */
const trialsByEffort: Record<Effort, number> = { 1: 36, 2: 96, 3: 1024, 4: 4096 };
/** On a nearly full board, seeking dead ends any deeper would be most of the work of effort 1. */
const quickLookAhead = 3;

/** A move that wins goes first: the search knows of no end to a game, and might put it off. */
export function searchMoves(
  rules: Rules,
  board: Board,
  effort: Effort,
  shouldStop?: () => boolean,
): ValuedMove[] {
  const wins = ({ move }: ValuedMove): number => Number(makes(victoryTile(rules), board, move));
  return sortMoves(board, rules.twos, effort, shouldStop).sort((one, other) => wins(other) - wins(one));
}

function makes(tile: number, board: Board, move: Direction): boolean {
  return highestTile(board) === tile / 2 && highestTile(shiftTiles(board, move).board) === tile;
}

/** The measure of a board that has no exact figures. */
export function measureOf(rules: Rules, board: Board): Measure {
  const goal = nextTile(board);
  // A race to a small tile is not played for the next large one.
  if (goal <= victoryTile(rules) && hasHumanChance(board, rules.twos)) return { kind: 'human', goal };
  return isBeyondHumans(board) && isLateGame(board) && rules.twos >= 50
    ? { kind: 'coach', goal }
    : { kind: 'trials', moves: horizonOf(board) };
}

type Options = {
  readonly shouldStop?: () => boolean;
  /** The one move that is to be graded. If it is as good as any, no search is needed. */
  readonly only?: Direction;
  /** What `searchMoves` gives, if that is known. */
  readonly searched?: readonly ValuedMove[];
};

export function estimateChances(rules: Rules, board: Board, effort: Effort, options: Options = {}): Chances {
  const { shouldStop, only } = options;
  const search = (): readonly ValuedMove[] =>
    options.searched ?? searchMoves(rules, board, effort, shouldStop);
  const measure = measureOf(rules, board);
  if (measure.kind === 'human') {
    const moves = humanChances(board, rules.twos);
    const isSettled =
      only && moves.some(({ move, chance }) => move === only && chance > moves[0].chance - 0.01);
    return { measure, moves, choice: isSettled ? undefined : search().at(0)?.move };
  }
  const searched = search();
  const order = searched.map(({ move }) => move);
  const chances =
    measure.kind === 'coach'
      ? searched.map(({ value }) => value)
      : safetiesOf(board, order, rules.twos, trialsByEffort[effort]);
  const wins = (move: Direction): boolean => makes(victoryTile(rules), board, move);
  return { measure, moves: order.map((move, place) => ({ move, chance: wins(move) ? 1 : chances[place] })) };
}

/** Good enough to play a line by, and with no search where a person's chances are known. */
export function quickChances(rules: Rules, board: Board): Chances {
  const measure = measureOf(rules, board);
  return measure.kind === 'human'
    ? { measure, moves: humanChances(board, rules.twos) }
    : estimateChances(rules, board, 1);
}

/** Gives each move its reason. */
export function rateMoves(
  rules: Rules,
  board: Board,
  { measure, moves, choice }: Chances,
  effort: Effort = usualEffort,
): Ratings {
  const goal = measure.goal ?? victoryTile(rules);
  const triumph = `makes the ${goal}${goal === victoryTile(rules) ? ' and wins' : ''}`;
  return {
    measure,
    choice,
    moves: explain(board, rules.twos, moves, effort === 1 ? quickLookAhead : undefined).map((rating) =>
      makes(goal, board, rating.move) ? { ...rating, reason: `${nameOf(rating)} ${triumph}.` } : rating,
    ),
  };
}
