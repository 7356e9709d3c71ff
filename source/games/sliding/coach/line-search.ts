import { type Board, type Direction, directions, sideOf } from '../../../engine/board';
import type { Spent } from './clock';
import { type ExactSearch, type Finding, pollInterval } from './exact-search';
import { neighboursFor } from './grid';
import { LineEstimate } from './line-estimate';

/** Depth-first search that needs no tables, for any size of board and any goal. */
export class LineSearch implements ExactSearch {
  private readonly estimate: LineEstimate;
  private readonly neighbours: Int8Array;
  private readonly cells: Uint8Array;
  private untilPoll = pollInterval;

  constructor(goal: Board) {
    this.estimate = new LineEstimate(goal);
    this.neighbours = neighboursFor(sideOf(goal));
    this.cells = new Uint8Array(goal.length);
  }

  lowerBound(board: Board): number {
    return this.estimate.of(board);
  }

  routeWithin(board: Board, limit: number, spent: Spent): Finding {
    const needed = this.lowerBound(board);
    if (needed > limit) return 'none';
    this.cells.set(board);
    return this.descend(board.indexOf(0), -1, limit, needed, spent) ?? 'none';
  }

  private descend(
    gap: number,
    lastGap: number,
    left: number,
    needed: number,
    spent: Spent,
  ): Direction[] | 'stopped' | undefined {
    if (needed === 0) return [];
    if (--this.untilPoll === 0) {
      this.untilPoll = pollInterval;
      if (spent() >= 1) return 'stopped';
    }
    const { cells, neighbours, estimate } = this;
    for (let move = 0; move < 4; move++) {
      const from = neighbours[4 * gap + move];
      if (from < 0 || from === lastGap) continue;
      const neededNext = needed + estimate.change(cells, 0, from, gap);
      if (neededNext >= left) continue;

      cells[gap] = cells[from];
      cells[from] = 0;
      const rest = this.descend(from, gap, left - 1, neededNext, spent);
      if (rest !== undefined) return rest === 'stopped' ? rest : [directions[move], ...rest];
      cells[from] = cells[gap];
      cells[gap] = 0;
    }
    return undefined;
  }
}
