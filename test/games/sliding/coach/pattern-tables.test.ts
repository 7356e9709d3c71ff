import { crc32 } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { square } from '../../../../source/engine/board';
import { coach } from '../../../../source/games/sliding/coach';
import { manhattanSearch } from '../../../../source/games/sliding/coach/manhattan';
import { PatternSearch } from '../../../../source/games/sliding/coach/pattern-search';
import { buildPatternTables, smallPatterns } from '../../../../source/games/sliding/coach/pattern-tables';
import { deepen } from '../../../../source/games/sliding/coach/search';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { namedGoal } from '../../../../source/games/sliding/goals';
import { isSolved, solvedBoard } from '../../../../source/games/sliding/tiles';
import { afterPolls, play, playedMoves, randomWalk, seededBoards, shapeOf, unlimited } from './helpers';

describe('the cached tables', () => {
  const progress: number[] = [];
  const tables = coach.buildTables('pattern-tables-1', (share) => progress.push(share));
  const boards = seededBoards(square(4), 4);
  const asked = [];
  const host = {
    startClock: () => afterPolls(20_000),
    isCancelled: () => false,
    onProgress: () => undefined,
    tables: (...request) => Promise.resolve(asked.push(request) && tables),
  };

  it('report progress until every placing is filled', () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  it('keep the contents that cached copies have; changing them needs a new name', () => {
    expect(crc32(tables)).toBe(2069005151);
  });

  it('give the lengths that the small tables give', () => {
    for (const board of seededBoards(square(4), 20, 36)) {
      const { length } = solvePuzzle(board, { spent: unlimited }).moves;
      expect(solvePuzzle(board, { spent: unlimited, tables }).moves).toHaveLength(length);
    }
  });

  it('prove tips for random boards, and are asked for on 4×4 only', async () => {
    asked.length = 0;
    for (const board of [...boards, ...seededBoards(square(3), 1)]) {
      const { moves, optimal } = await coach.questions.advise({}, { board, ms: 600 }, host);
      expect([optimal, isSolved(play(board, moves))]).toEqual([true, true]);
    }
    expect(asked).toEqual(boards.map(() => ['pattern-tables-1', 0]));
  });

  it('serve a goal with the gap first', () => {
    const [board] = boards;
    const turned = { ...board, cells: board.cells.map((tile) => (16 - tile) % 16).reverse() };
    const goal = namedGoal('first', board);
    const [usual, first] = [afterPolls(20_000), afterPolls(20_000)];
    solvePuzzle(board, { spent: usual, tables });
    expect(play(turned, solvePuzzle(turned, { spent: first, tables, goal }).moves)).toEqual(goal);
    expect(first()).toBe(usual());
  });

  it('make the review of a 4×4 game exact, unless it is cancelled', async () => {
    const [board] = boards;
    const walk = randomWalk(board, 60);
    const { moves } = solvePuzzle(play(board, walk), { spent: unlimited, tables });
    const stages = [playedMoves(board, [...walk, ...moves])];
    const review = await coach.review({}, stages, { ...host, startClock: () => unlimited });
    const { length } = solvePuzzle(board, { spent: unlimited, tables }).moves;
    expect(review.fewest).toEqual({ moves: length, exact: true });
    expect(review.mistakes.map(({ exact }) => exact)).toEqual(new Array(10).fill(true));
    const cancelled = { ...host, startClock: () => () => Infinity, isCancelled: () => true };
    expect(await coach.review({}, stages, cancelled)).toBeUndefined();
  });
});

describe('small tables', () => {
  it.each([
    ['2x6', 'last'],
    ['4x3', 'snail'],
    ['3x4', 'last'],
    ['7x2', 'snail'],
  ])('give the lengths that the search without tables finds, on %s to %s', (size, name) => {
    const goal = namedGoal(name, shapeOf(size));
    const patterns = smallPatterns(goal, 4);
    const searches = [
      new PatternSearch(patterns, buildPatternTables(patterns).tables),
      manhattanSearch(goal),
    ];
    const walk = randomWalk(goal, 150);
    for (let length = 0; length < walk.length; length += 3) {
      const board = play(goal, walk.slice(0, length));
      const [route, plain] = searches.map((search) =>
        deepen(search, board, { from: search.lowerBound(board), spent: unlimited }),
      );
      expect([route.length, play(board, route)]).toEqual([plain.length, goal]);
    }
  });

  it('are given up when the time runs out', () => {
    const patterns = smallPatterns(solvedBoard(shapeOf('3x4')), 5);
    expect(buildPatternTables(patterns, { spent: afterPolls(5) }).isComplete).toBe(false);
  });
});
