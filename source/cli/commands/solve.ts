import type { Advice } from '../../engine/coach';
import { formatMoves } from '../../engine/notation/moves';
import { tablesFor } from '../../games/sliding/coach';
import { solvePuzzle } from '../../games/sliding/coach/solve';
import { boards } from '../../games/sliding/notation';
import { sprint } from '../../games/sprint';
import { plural } from '../../ui/wording';
import { answerBoards } from '../answer-boards';
import { commandContext } from '../coach-context';
import type { Invocation } from '../flags';
import { progressBar } from '../output';

export function run(invocation: Invocation): Promise<void> {
  const allowedMs = (invocation.flags.time ?? 10) * 1000;
  const bar = progressBar('Building the 4×4 tables, once');
  const context = commandContext(sprint, bar.show);

  return answerBoards(invocation, boards, async (board) => {
    const tables = await tablesFor([board], context, Infinity);
    bar.clear();
    const started = performance.now();
    const solution = solvePuzzle(board, { spent: context.startClock(allowedMs), tables });
    const ms = Math.round((performance.now() - started) * 10) / 10;
    const { moves, optimal } = solution;
    return {
      fields: { solution: formatMoves(moves), length: moves.length, optimal, ms },
      words: describe(solution),
    };
  });
}

function describe({ moves, optimal }: Advice): string {
  if (moves.length === 0) return 'This board is already solved.';
  const claim = optimal ? 'the fewest possible' : 'perhaps not the fewest (--time allows a longer search)';
  return `Solved in ${plural(moves.length, 'move')}, ${claim}. The tiles move:\n${formatMoves(moves)}`;
}
