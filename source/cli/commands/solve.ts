import { type Board, formatShape, isSameBoard, isSameShape } from '../../engine/board';
import type { Given, Goal } from '../../engine/board-kind';
import type { Advice } from '../../engine/coach';
import { InputError, orError, quote, refuse } from '../../engine/input-error';
import { formatBoard } from '../../notation/board';
import { flipMoves, formatMoves } from '../../notation/moves';
import { parseBoard } from '../../notation/read-boards';
import { tablesFor } from '../../games/sliding/coach';
import { solvePuzzle } from '../../games/sliding/coach/solve';
import type { GoalName } from '../../games/sliding/goals';
import { canReach, goalNames, hasCornerGap, namedGoal, reachableGoals } from '../../games/sliding/goals';
import { anyBoards, goalBoard } from '../../games/sliding/notation';
import { sprint } from '../../games/sprint';
import { plural } from '../../ui/wording';
import { type Answer, answerBoards } from '../answer-boards';
import { commandHost } from '../coach-host';
import { type Invocation, UsageError } from '../flags';

const goalWords: Record<GoalName, string> = {
  last: 'the tiles in order, then the gap',
  first: 'the gap, then the tiles in order',
  snail: 'the tiles clockwise inwards, then the gap',
};

export function run(invocation: Invocation): Promise<void> {
  const { flags, options } = invocation;
  const wanted = options.goal === undefined ? undefined : parseGoal(options.goal);
  const host = commandHost(sprint, 'Building the 4×4 tables, once');
  const isForGap = flags['gap-moves'] ?? false;

  const answer = async ({ board, goal: own }: Given): Promise<Answer> => {
    const goal = goalFor(board, own, wanted);
    const tables = hasCornerGap(goal) ? await tablesFor([board], host, Infinity) : undefined;
    const started = performance.now();
    const solution = solvePuzzle(board, { spent: host.startClock((flags.time ?? 10) * 1000), tables, goal });
    const ms = Math.round((performance.now() - started) * 10) / 10;
    const { optimal } = solution;
    const moves = isForGap ? flipMoves(solution.moves) : solution.moves;
    const name = nameOf(goal);
    const solved = { solution: formatMoves(moves), length: moves.length, optimal, ms };
    return {
      fields: { goal: formatBoard(goal), goalName: name ?? null, ...solved },
      words: `Goal: ${name ? `${name} (${goalWords[name]})` : formatBoard(goal)}\n${describe({ moves, optimal }, isForGap)}`,
    };
  };
  return answerBoards(invocation, anyBoards, answer, wanted);
}

function parseGoal(text: string): Goal {
  const goal =
    goalNames.find((name) => name === text.toLowerCase()) ?? orError(() => parseBoard(text, anyBoards));
  if (!(goal instanceof InputError)) return goal;
  const cause = /\d/.test(text) ? `: ${goal.message}` : '';
  throw new UsageError(`--goal takes ${goalNames.join(', ')} or a board, not ${quote(text)}${cause}`);
}

function nameOf(goal: Board): GoalName | undefined {
  return goalNames.find((name) => isSameBoard(goal, namedGoal(name, goal)));
}

const describeGoal = (goal: Board): string => quote(nameOf(goal) ?? formatBoard(goal));

/** The board's `own` goal, or the one `wanted` by --goal. Throws if they differ, or it is out of reach. */
function goalFor(board: Board, own?: Goal, wanted?: Goal): Board {
  const goal = goalBoard(own ?? wanted ?? 'last', board);
  if (wanted && !isSameBoard(goal, goalBoard(wanted, board)))
    refuse(`this board has the goal ${describeGoal(goal)}, but --goal names another; leave --goal out`);
  if (!isSameShape(board, goal))
    refuse(`the board is ${formatShape(board)}, but ${own ? 'its goal' : '--goal'} is ${formatShape(goal)}`);
  if (canReach(board, goal)) return goal;
  const others = reachableGoals(board).join(' or --goal ');
  const offer = others
    ? `it can reach --goal ${others}`
    : `nor can it reach another of ${goalNames.join(', ')}`;
  return refuse(`unsolvable: swap any two tiles to reach the goal ${describeGoal(goal)}; ${offer}`);
}

function describe({ moves, optimal }: Advice, isForGap: boolean): string {
  if (moves.length === 0) return 'This board is already solved.';
  const claim = optimal ? 'the fewest possible' : 'perhaps not the fewest (--time allows a longer search)';
  return `Solved in ${plural(moves.length, 'move')}, ${claim}. ${isForGap ? 'The gap goes' : 'The tiles move'}:\n${formatMoves(moves)}`;
}
