import { crc32 } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { buildPatternTables } from '../../../../source/games/sliding/coach/pattern-tables';
import { reviewPuzzle } from '../../../../source/games/sliding/coach/review';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { isSolved } from '../../../../source/games/sliding/tiles';
import { afterPolls, boardsByDistance, play, sample, seededBoards, unlimited } from './helpers';

const progress: number[] = [];
const tables = buildPatternTables((share) => progress.push(share));

describe('the pattern tables', () => {
  it('report progress until every placing is filled', () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  it('keep the contents that cached copies have; changing them needs a new format in table-cache.ts', () => {
    expect(crc32(tables)).toBe(2069005151);
  });

  it('give the lengths that breadth-first search finds', () => {
    for (const [distance, boards] of boardsByDistance(4, 12).entries()) {
      for (const board of sample(boards, 100)) {
        expect(solvePuzzle(board, { spent: unlimited, tables }).moves).toHaveLength(distance);
      }
    }
  });

  it('give the lengths that the search without tables finds', () => {
    for (const board of seededBoards(4, 20, 40)) {
      const { length } = solvePuzzle(board, { spent: unlimited }).moves;
      expect(solvePuzzle(board, { spent: unlimited, tables }).moves).toHaveLength(length);
    }
  });

  it('prove random boards', () => {
    for (const board of seededBoards(4, 5)) {
      const { moves, optimal } = solvePuzzle(board, { spent: afterPolls(20_000), tables });
      expect([optimal, isSolved(play(board, moves))]).toEqual([true, true]);
    }
  });

  it('claim no proof when the time runs out', () => {
    const [board] = seededBoards(4, 1);
    const { moves, optimal } = solvePuzzle(board, { spent: () => Infinity, tables });
    expect([optimal, isSolved(play(board, moves))]).toEqual([false, true]);
  });

  it('make the review of a 4×4 game exact', () => {
    const [board] = seededBoards(4, 1);
    const { moves } = solvePuzzle(board, { spent: () => Infinity });
    const review = reviewPuzzle(board, moves, { budget: () => unlimited, tables });
    const fewest = solvePuzzle(board, { spent: unlimited, tables }).moves.length;
    expect(review).toMatchObject({ fewest, exact: true });
    expect(review.mistakes.map(({ exact }) => exact)).toEqual(new Array(10).fill(true));
  });
});
