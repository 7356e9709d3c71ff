import { type Board, type Direction, directionNames } from '../../engine/board';
import { refuse } from '../../engine/input-error';
import { game2048 } from '../../games/2048';
import { type ExactChances, exactChances, loadSolver, whyNotExact } from '../../games/2048/coach/exact';
import { meaningOf, percentOf, type Ratings } from '../../games/2048/coach/grades';
import {
  estimateChances,
  measureOf,
  rateMoves,
  searchMoves,
  usualEffort,
} from '../../games/2048/coach/ratings';
import { boards } from '../../games/2048/notation';
import { type Rules, rulesFor } from '../../games/2048/rules';
import { highestTile } from '../../games/2048/tiles';
import { answerBoards } from '../answer-boards';
import { commandHost } from '../coach-host';
import { type Invocation, rulesFrom } from '../flags';

export function run(invocation: Invocation): Promise<void> {
  const { difficulty, goal } = invocation.options;
  const { effort = usualEffort } = invocation.flags;
  return answerBoards(invocation, boards, async ({ board, twos: ownTwos }) => {
    const { twos } = rulesFrom(game2048, { difficulty: difficulty ?? ownTwos?.toString() });
    // A bare board belongs to no game, so no tile ends it.
    const rules = rulesFor('classic', { columns: board.columns, rows: board.rows }, twos);
    const usual = measureOf(rules, board);
    const exact =
      goal && Number(goal) !== usual.goal ? await solveExactly(rules, board, Number(goal)) : undefined;
    const searched = exact?.moves ?? searchMoves(rules, board, effort);
    const chances = exact ?? estimateChances(rules, board, effort, { searched });
    const ratings = rateMoves(rules, board, chances, effort);
    const { measure } = ratings;
    const best = searched.at(0)?.move;
    // A program gets the coach's own move first, whatever a person would make of it.
    const moves = ratings.moves
      .toSorted((one, other) => Number(other.move === best) - Number(one.move === best))
      .map(({ move, chance, reason }) => ({
        move,
        value: searched.find((each) => each.move === move)?.value,
        chance: measure.goal && chance,
        safety: percentOf(chance),
        reason,
      }));
    const isExact = measure.goal && measure.kind === 'exact';
    const measured = { measure: measure.kind, goal: measure.goal, exact: isExact };
    const verdict = best ? describe(board, ratings, best) : 'No move is possible: the game is over.';
    return {
      fields: { difficulty: twos, ...measured, best: best ?? null, moves },
      words: `New tiles: ${twos}% twos, ${100 - twos}% fours.\n${verdict}`,
    };
  });
}

async function solveExactly(rules: Rules, board: Board, goal: number): Promise<ExactChances> {
  await loadSolver(rules, commandHost(game2048, `Working out the chances of ${goal}, once`), Infinity, goal);
  const exact = exactChances(rules, board, goal);
  if (exact) return exact;
  const next = measureOf(rules, board).goal;
  if (next) refuse(`on 4x4 the chances are for the next tile, which is ${next}`);
  return refuse(whyNotExact(board, goal) ?? '');
}

function describe(board: Board, { moves, measure }: Ratings, best: Direction): string {
  const { kind, goal = Infinity } = measure;
  if (highestTile(board) >= goal) return `This board has already made ${goal}; give a higher --goal.`;
  if (kind === 'exact' && moves[0].chance === 0)
    return `No play can make ${goal} from this board; give a lower --goal, or none.`;
  return [
    `The coach plays ${directionNames[best]}. Each figure is ${meaningOf(measure)}.`,
    ...moves.map(
      ({ chance, reason }) => `${(100 * chance).toFixed(Number(kind === 'exact')).padStart(5)}%  ${reason}`,
    ),
  ].join('\n');
}
