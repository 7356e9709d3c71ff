import type { SelfPlay } from '../../../engine/coach';
import { advance, dealPosition, highestTile } from '../tiles';
import { type Rules, victoryTile } from '../rules';
import type { Random } from '../../../engine/random';
import { type Effort, rankMoves } from './rank-moves';

/** More than a 4×4 game can last. On a large board the coach might never lose. */
const mostMoves = 150_000;

/** Lets the coach play a whole game: on past the goal tile, until it is stuck or has the full victory. */
export function playGame(rules: Rules, seed: Random, effort: Effort): Omit<SelfPlay, 'ms'> {
  let now = dealPosition(rules.size, rules.twos, seed);
  while (!now.board.cells.includes(victoryTile(rules)) && now.moves < mostMoves) {
    const best = rankMoves(now.board, rules.twos, effort).at(0);
    const step = best && advance(now, best.move, rules.twos);
    if (!step) break;
    now = step.position;
  }
  return {
    score: now.score,
    moves: now.moves,
    highestTile: highestTile(now.board),
    isCutShort: now.moves === mostMoves,
  };
}
