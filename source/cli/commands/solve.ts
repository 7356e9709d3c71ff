import { type Board, formatShape, isSameBoard, isSameShape, type Shape, square } from '../../engine/board';
import type { Advice } from '../../engine/coach';
import { InputError, quote } from '../../engine/input-error';
import { formatBoard, UnsolvableError } from '../../notation/board';
import { flipMoves, formatMoves } from '../../notation/moves';
import { parseBoard } from '../../notation/read-boards';
import { tablesFor } from '../../games/sliding/coach';
import { solvePuzzle } from '../../games/sliding/coach/solve';
import {
  canReach,
  type GoalName,
  goalNames,
  hasCornerGap,
  namedGoal,
  reachableGoals,
} from '../../games/sliding/goals';
import { anyBoards, boardsFor } from '../../games/sliding/notation';
import { sprint } from '../../games/sprint';
import { plural } from '../../ui/wording';
import { answerBoards } from '../answer-boards';
import { commandContext } from '../coach-context';
import { type Invocation, UsageError } from '../flags';
import { progressBar } from '../output';

type Goal = GoalName | Board;

const goalWords: Record<GoalName, string> = {
  last: 'the tiles in order, then the gap',
  first: 'the gap, then the tiles in order',
  snail: 'the tiles clockwise inwards, then the gap',
};

export function run(invocation: Invocation): Promise<void> {
  const { flags, options } = invocation;
  const wanted = parseGoal(options.goal ?? 'last');
  const bar = progressBar('Building the 4×4 tables, once');
  const context = commandContext(sprint, bar.show);
  const check = (board: Board): void => {
    anyBoards.check(board);
    checkGoal(board, goalFor(wanted, board));
  };

  const kind = { ...boardsFor((size) => goalFor(wanted, size ?? square(4))), check };
  const isForGap = flags['gap-moves'] ?? false;

  return answerBoards(invocation, kind, async ({ board }) => {
    const goal = goalFor(wanted, board);
    const tables = hasCornerGap(goal) ? await tablesFor([board], context, Infinity) : undefined;
    bar.clear();
    const started = performance.now();
    const solution = solvePuzzle(board, {
      spent: context.startClock((flags.time ?? 10) * 1000),
      tables,
      goal,
    });
    const ms = Math.round((performance.now() - started) * 10) / 10;
    const { optimal } = solution;
    const moves = isForGap ? flipMoves(solution.moves) : solution.moves;
    const name = nameOf(goal);
    return {
      fields: {
        goal: formatBoard(goal),
        goalName: name ?? null,
        solution: formatMoves(moves),
        length: moves.length,
        optimal,
        ms,
      },
      words: `Goal: ${name ? `${name} (${goalWords[name]})` : formatBoard(goal)}\n${describe({ moves, optimal }, isForGap)}`,
    };
  });
}

function parseGoal(text: string): Goal {
  try {
    return goalNames.find((name) => name === text.toLowerCase()) ?? parseBoard(text, anyBoards);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const cause = /\d/.test(text) ? `: ${error.message}` : '';
    throw new UsageError(`--goal takes ${goalNames.join(', ')} or a board, not ${quote(text)}${cause}`);
  }
}

function goalFor(goal: Goal, shape: Shape): Board {
  return typeof goal === 'string' ? namedGoal(goal, shape) : goal;
}

function nameOf(goal: Board): GoalName | undefined {
  return goalNames.find((name) => isSameBoard(goal, namedGoal(name, goal)));
}

function checkGoal(board: Board, goal: Board): void {
  if (!isSameShape(board, goal))
    throw new InputError(`the board is ${formatShape(board)}, but --goal is ${formatShape(goal)}`);
  if (canReach(board, goal)) return;
  const others = reachableGoals(board).map((name) => `--goal ${name}`);
  const offer =
    others.length > 0
      ? `it can reach ${others.join(' or ')}`
      : `nor can it reach another of ${goalNames.join(', ')}`;
  throw new UnsolvableError(
    `unsolvable: swap any two tiles to reach the goal ${quote(nameOf(goal) ?? formatBoard(goal))}; ${offer}`,
  );
}

function describe({ moves, optimal }: Advice, isForGap: boolean): string {
  if (moves.length === 0) return 'This board is already solved.';
  const claim = optimal ? 'the fewest possible' : 'perhaps not the fewest (--time allows a longer search)';
  return `Solved in ${plural(moves.length, 'move')}, ${claim}. ${isForGap ? 'The gap goes' : 'The tiles move'}:\n${formatMoves(moves)}`;
}
