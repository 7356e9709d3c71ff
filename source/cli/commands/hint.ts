import { type Board, directionNames } from '../../engine/board';
import { InputError } from '../../engine/input-error';
import { game2048 } from '../../games/2048';
import { exactMoves, whyNotExact } from '../../games/2048/coach/exact';
import type { Ratings } from '../../games/2048/coach/grades';
import { type SortedMoves, rateMoves, searchedMoves, usualEffort } from '../../games/2048/coach/ratings';
import { boards } from '../../games/2048/notation';
import { type Rules, rulesFor } from '../../games/2048/rules';
import { highestTile } from '../../games/2048/tiles';
import { answerBoards } from '../answer-boards';
import { commandHost } from '../coach-host';
import { type Invocation, rulesFrom } from '../flags';
import { progressBar } from '../output';

export function run(invocation: Invocation): Promise<void> {
  const { difficulty, goal } = invocation.options;
  const { effort = usualEffort } = invocation.flags;
  return answerBoards(invocation, boards, async ({ board, twos: ownTwos }) => {
    const { twos } = rulesFrom(game2048, { difficulty: difficulty ?? ownTwos?.toString() });
    // A bare board belongs to no game, so no tile ends it.
    const rules = rulesFor('classic', { columns: board.columns, rows: board.rows }, twos);
    const ranking = goal
      ? await rankExactly(rules, board, Number(goal))
      : searchedMoves(rules, board, effort);
    const ratings = rateMoves(rules, board, ranking, effort);
    const moves = ratings.moves.map(({ safety, reason }, place) => ({
      ...ranking.moves[place],
      safety,
      reason,
    }));
    return {
      fields: { difficulty: twos, best: moves.at(0)?.move ?? null, moves },
      words: `New tiles: ${twos}% twos, ${100 - twos}% fours.\n${describe(board, ratings, ranking)}`,
    };
  });
}

async function rankExactly(rules: Rules, board: Board, goal: number): Promise<SortedMoves> {
  const bar = progressBar(`Working out the chances of ${goal}, once`);
  const ranking = await exactMoves(rules, board, commandHost(game2048, bar.show), Infinity, goal);
  bar.clear();
  if (!ranking) throw new InputError(whyNotExact(board, goal));
  return ranking;
}

function describe(board: Board, { moves, meaning, goal }: Ratings, ranking: SortedMoves): string {
  if (moves.length === 0) return 'No move is possible: the game is over.';
  if (goal && highestTile(board) >= goal) return `This board has already made ${goal}; give a higher --goal.`;
  if (ranking.moves[0].chance === 0)
    return `No play can make ${goal} from this board; give a lower --goal, or none.`;
  const lines = moves.map(({ safety, reason }, place) => {
    const { chance } = ranking.moves[place];
    return `${(chance === undefined ? String(safety) : (100 * chance).toFixed(1)).padStart(5)}%  ${reason}`;
  });
  return [
    `Best move: ${directionNames[moves[0].move]}. Safety is the ${meaning} ${goal ? 'with perfect' : 'of hasty'} play.`,
    ...lines,
  ].join('\n');
}
