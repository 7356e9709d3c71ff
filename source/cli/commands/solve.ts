import { startClock } from '../../engine/coach';
import { type Solution, solvePuzzle } from '../../games/sliding/coach/solve';
import { sideOf } from '../../engine/board';
import { formatMoves } from '../../engine/notation/moves';
import { plural } from '../../ui/wording';
import { findFolders } from '../../storage/folders';
import { answerBoards } from '../answer-boards';
import type { Invocation } from '../catalogue';
import { progressBar } from '../output';
import { loadTables } from '../load-tables';

export function run(invocation: Invocation): Promise<void> {
  const allowedMs = (invocation.flags.time ?? 10) * 1000;
  let tables: Uint8Array | undefined;

  return answerBoards(invocation, 'puzzle', (board) => {
    if (sideOf(board) === 4 && !tables) {
      const bar = progressBar('Building the 4×4 tables, once');
      tables = loadTables(findFolders().cache, bar.show);
      bar.clear();
    }
    const started = performance.now();
    const solution = solvePuzzle(board, { spent: startClock(allowedMs), tables });
    const ms = Math.round((performance.now() - started) * 10) / 10;
    const { moves, optimal } = solution;
    return {
      fields: { solution: formatMoves(moves), length: moves.length, optimal, ms },
      words: describe(solution),
    };
  });
}

function describe({ moves, optimal }: Solution): string {
  if (moves.length === 0) return 'This board is already solved.';
  const claim = optimal ? 'the fewest possible' : 'perhaps not the fewest (--time allows a longer search)';
  return `Solved in ${plural(moves.length, 'move')}, ${claim}. The tiles move:\n${formatMoves(moves)}`;
}
