import type { Host } from '../../../engine/coach';
import type { Random } from '../../../engine/random';
import { type Rules, victoryTile } from '../rules';
import { advance, dealPosition, highestTile } from '../tiles';
import { loadSolver, usualChances } from './exact';
import { type Effort, sortMoves } from './sort-moves';

/** A whole game that the coach played by itself. */
export type SelfPlay = {
  readonly score: number;
  readonly moves: number;
  readonly highestTile: number;
  readonly isCutShort: boolean;
  readonly ms: number;
};

/** More than a 4×4 game can last. On a large board the coach might never lose. */
const mostMoves = 150_000;
/** Far longer than any tables take. Playing without them would make the game depend on the machine. */
const tableWaitMs = 3_600_000;

/** Lets the coach play a whole game: on past the goal tile, until it is stuck or has the full victory. */
export async function playGame(rules: Rules, seed: Random, effort: Effort, host: Host): Promise<SelfPlay> {
  const hasSolver = (await loadSolver(rules, host, tableWaitMs)) !== undefined;
  // With one millisecond allowed, the share that is spent is the time in milliseconds.
  const elapsed = host.startClock(1);
  let now = dealPosition(rules.size, rules.twos, seed);
  while (!now.board.cells.includes(victoryTile(rules)) && now.moves < mostMoves) {
    const exact = hasSolver ? await usualChances(rules, now.board, host, tableWaitMs) : undefined;
    const best = (exact?.moves ?? sortMoves(now.board, rules.twos, effort)).at(0);
    const step = best && advance(now, best.move, rules.twos);
    if (!step) break;
    now = step.position;
  }
  const { score, moves, board } = now;
  return { score, moves, highestTile: highestTile(board), isCutShort: moves === mostMoves, ms: elapsed() };
}
