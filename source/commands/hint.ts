import { rankMoves } from '../coach/2048/rank-moves';
import { modes } from '../game/2048/rules';
import { directionNames } from '../game/board';
import { formatCount } from '../game/wording';
import { answerBoards } from './answer-boards';
import type { Invocation } from './catalogue';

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
