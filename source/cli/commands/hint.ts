import { rankMoves } from '../../games/2048/coach/rank-moves';
import { modes } from '../../games/2048/rules';
import { directionNames } from '../../engine/board';
import { formatCount } from '../../ui/wording';
import { answerBoards } from '../answer-boards';
import type { Invocation } from '../catalogue';

export function run(invocation: Invocation): Promise<void> {
  const { difficulty = modes.standard.twos, effort = 3 } = invocation.flags;
  return answerBoards(invocation, '2048', (board) => {
    const moves = rankMoves(board, difficulty, effort);
    const best = moves.at(0)?.move ?? null;
    const ranking = moves.map(
      ({ move, value }) => `  ${directionNames[move].padEnd(6)}${formatCount(value).padStart(12)}`,
    );
    return {
      fields: { best, moves },
      words: best
        ? [`Best move: ${directionNames[best]}. The coach's ratings, higher is better:`, ...ranking].join(
            '\n',
          )
        : 'No move is possible: the game is over.',
    };
  });
}
