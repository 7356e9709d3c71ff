import { type Board, formatShape, isSameBoard, isSameShape } from '../../engine/board';
import type { Given, Goal } from '../../engine/board-kind';
import type { Advice } from '../../engine/coach';
import { InputError, quote } from '../../engine/input-error';
import { formatBoard } from '../../notation/board';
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
import { anyBoards, goalBoard } from '../../games/sliding/notation';
import { sprint } from '../../games/sprint';
import { plural } from '../../ui/wording';
import { type Answer, answerBoards } from '../answer-boards';
import { commandHost } from '../coach-host';
import { type Invocation, UsageError } from '../flags';
import { progressBar } from '../output';

const goalWords: Record<GoalName, string> = {
  last: 'the tiles in order, then the gap',
  first: 'the gap, then the tiles in order',
  snail: 'the tiles clockwise inwards, then the gap',
};

export function run(invocation: Invocation): Promise<void> {
  const { flags, options } = invocation;
  const wanted = options.goal === undefined ? undefined : parseGoal(options.goal);
  const bar = progressBar('Building the 4×4 tables, once');
  const host = commandHost(sprint, bar.show);
  const isForGap = flags['gap-moves'] ?? false;

  const answer = async ({ board, goal: own }: Given): Promise<Answer> => {
    const goal = goalFor(board, own, wanted);
    const tables = hasCornerGap(goal) ? await tablesFor([board], host, Infinity) : undefined;
    bar.clear();
    const started = performance.now();
    const solution = solvePuzzle(board, {
      spent: host.startClock((flags.time ?? 10) * 1000),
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
  };
  return answerBoards(invocation, anyBoards, answer, wanted);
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

function nameOf(goal: Board): GoalName | undefined {
  return goalNames.find((name) => isSameBoard(goal, namedGoal(name, goal)));
}

const describeGoal = (goal: Board): string => quote(nameOf(goal) ?? formatBoard(goal));

/** The board's `own` goal, or the one `wanted` by --goal. Throws if they differ, or it is out of reach. */
function goalFor(board: Board, own?: Goal, wanted?: Goal): Board {
  const goal = goalBoard(own ?? wanted ?? 'last', board);
  if (wanted && !isSameBoard(goal, goalBoard(wanted, board)))
    throw new InputError(
      `this board has the goal ${describeGoal(goal)}, but --goal names another; leave --goal out`,
    );
  if (!isSameShape(board, goal))
    throw new InputError(
      `the board is ${formatShape(board)}, but ${own ? 'its goal' : '--goal'} is ${formatShape(goal)}`,
    );
  if (canReach(board, goal)) return goal;
  const others = reachableGoals(board).map((name) => `--goal ${name}`);
  const offer =
    others.length > 0
      ? `it can reach ${others.join(' or ')}`
      : `nor can it reach another of ${goalNames.join(', ')}`;
  throw new InputError(`unsolvable: swap any two tiles to reach the goal ${describeGoal(goal)}; ${offer}`);
}

function describe({ moves, optimal }: Advice, isForGap: boolean): string {
  if (moves.length === 0) return 'This board is already solved.';
  const claim = optimal ? 'the fewest possible' : 'perhaps not the fewest (--time allows a longer search)';
  return `Solved in ${plural(moves.length, 'move')}, ${claim}. ${isForGap ? 'The gap goes' : 'The tiles move'}:\n${formatMoves(moves)}`;
}
