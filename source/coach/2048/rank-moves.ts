import { shiftTiles } from '../../game/2048/shift';
import { type Board, type Direction, directions, sideOf } from '../../game/board';
import { lostValue, rankOf, scoreLine, slideLine } from './line';

export type Effort = 1 | 2 | 3 | 4;
export type RankedMove = { move: Direction; value: number };

const budgets: Record<Effort, number> = { 1: 40, 2: 200, 3: 1000, 4: 10_000 };

/** Every legal move, best first. */
export function rankMoves(
  board: Board,
  twos: number,
  effort: Effort,
  shouldStop?: () => boolean,
): RankedMove[] {
  const side = sideOf(board);
  let work = 0;
  let stopped = false;

  function expected(ranks: Uint8Array, depth: number): number {
    let total = 0;
    if (depth <= 0 || stopped) {
      for (let line = 0; line < side; line++) {
        total += scoreLine(ranks, line * side, 1, side) + scoreLine(ranks, line, side, side);
      }
      return total;
    }
    let empty = 0;
    for (let cell = 0; cell < ranks.length; cell++) {
      if (ranks[cell] !== 0) continue;
      empty++;
      ranks[cell] = 1;
      total += twos * best(ranks, depth - 1);
      ranks[cell] = 2;
      total += (100 - twos) * best(ranks, depth - 2);
      ranks[cell] = 0;
    }
    return total / empty / 100;
  }

  function best(ranks: Uint8Array, depth: number): number {
    if (++work % 64 === 0) stopped ||= shouldStop?.() ?? false;
    const after = new Uint8Array(ranks.length);
    let value = lostValue;
    for (const [wall, across, step] of [
      [0, side, 1],
      [side - 1, side, -1],
      [0, 1, side],
      [side * (side - 1), 1, -side],
    ]) {
      let changed = false;
      for (let line = 0; line < side; line++) {
        changed = slideLine(ranks, after, wall + line * across, step, side) || changed;
      }
      if (changed) value = Math.max(value, expected(after, depth));
    }
    return value;
  }

  const options = directions.map((move) => ({ move, ...shiftTiles(board, move) })).filter((o) => o.changed);
  let ranking: RankedMove[] = [];
  for (let depth = 0; depth < 12 && work < budgets[effort]; depth++) {
    const next = options.map((o) => ({
      move: o.move,
      value: expected(Uint8Array.from(o.board, rankOf), depth),
    }));
    if (depth > 0 && shouldStop?.()) break;
    ranking = next.sort((a, b) => b.value - a.value);
  }
  return ranking;
}
