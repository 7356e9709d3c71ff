import { directionNames } from '../../engine/board';
import type { Ratings } from '../../engine/coach';
import { game2048 } from '../../games/2048';
import { rankUnder, rateMoves, usualEffort } from '../../games/2048/coach/ratings';
import { boards } from '../../games/2048/notation';
import { rulesFor } from '../../games/2048/rules';
import { answerBoards } from '../answer-boards';
import { type Invocation, rulesFrom } from '../flags';

export function run(invocation: Invocation): Promise<void> {
  const { twos } = rulesFrom(game2048, invocation.options);
  const { effort = usualEffort } = invocation.flags;
  return answerBoards(invocation, boards, (board) => {
    // A bare board belongs to no game, so no tile ends it.
    const rules = rulesFor('classic', board, twos);
    const ranking = rankUnder(rules, board, effort);
    const ratings = rateMoves(rules, board, ranking, effort);
    const moves = ratings.moves.map(({ move, safety, reason }, place) => ({
      move,
      value: ranking[place].value,
      safety,
      reason,
    }));
    return { fields: { best: moves.at(0)?.move ?? null, moves }, words: describe(ratings) };
  });
}

function describe({ moves, meaning }: Ratings): string {
  if (moves.length === 0) return 'No move is possible: the game is over.';
  return [
    `Best move: ${directionNames[moves[0].move]}. Safety is your ${meaning}.`,
    ...moves.map(({ safety, reason }) => `${String(safety).padStart(4)}%  ${reason}`),
  ].join('\n');
}
