import { expect, test } from 'vitest';
import { type Board, boardOf, directions, fillBoard, square } from '../../../../source/engine/board';
import { draw, seedFrom } from '../../../../source/engine/random';
import {
  exactChances,
  loadSolver,
  usualChances,
  whyNotExact,
} from '../../../../source/games/2048/coach/exact';
import { ExactSolver } from '../../../../source/games/2048/coach/exact-solver';
import { playGame } from '../../../../source/games/2048/coach/play-game';
import { rulesFor } from '../../../../source/games/2048/rules';
import { highestTile, shiftTiles } from '../../../../source/games/2048/tiles';
import { boardFrom } from './boards';
import { hostWith } from './host';
import { legalMoves } from './players';

const host = hostWith();
const threeByTwo = { columns: 3, rows: 2 };

type Chances = (board: Board) => number;

/** The chance after a move, from those one move later, by the game's own rules. */
function lookAhead(board: Board, goal: number, twos: number, later: Chances): number {
  if (highestTile(board) >= goal) return 1;
  const withTile = (cell: number, tile: number): number =>
    Math.max(
      ...directions
        .map((move) => shiftTiles(boardOf(board, board.cells.with(cell, tile)), move))
        .map((shift) => (shift.changed ? later(shift.board) : 0)),
    );
  const empty = [...board.cells.keys()].filter((cell) => board.cells[cell] === 0);
  const sum = empty.reduce(
    (all, cell) => all + twos * withTile(cell, 2) + (100 - twos) * withTile(cell, 4),
    0,
  );
  return sum / (100 * empty.length);
}

/** No keys, no symmetry and no rounding. */
function plainRecursion(goal: number, twos: number): Chances {
  const known: Record<string, number> = {};
  const chances: Chances = (board) => (known[board.cells.join()] ??= lookAhead(board, goal, twos, chances));
  return chances;
}

test.each([
  { columns: 2, rows: 2, goal: 32, twos: 90 },
  { columns: 2, rows: 2, goal: 16, twos: 50 },
  { columns: 3, rows: 2, goal: 64, twos: 37 },
  { columns: 2, rows: 3, goal: 64, twos: 0 },
])(
  'agrees with plain recursion on any $columns×$rows board, for $goal at $twos%',
  async ({ goal, twos, ...shape }) => {
    const expected = plainRecursion(goal, twos);
    const [boards] = draw(seedFrom('exact'), (roll) =>
      Array.from({ length: 60 }, () => fillBoard(shape, () => (1 << roll(Math.log2(goal))) & ~1)),
    );
    const chances = new Set<number>();
    const rules = rulesFor('classic', shape, twos);
    await loadSolver(rules, host, 0, goal);
    for (const board of boards) {
      const { moves } = exactChances(rules, board, goal)!;
      expect(moves.map(({ move }) => move).sort()).toEqual(legalMoves(board).sort());
      expect(moves).toEqual(moves.toSorted((one, other) => other.chance - one.chance));
      for (const { move, chance } of moves) {
        expect(chance).toBeCloseTo(expected(shiftTiles(board, move).board), 3);
        chances.add(chance);
      }
    }
    expect(chances.size).toBeGreaterThan(2);
  },
);

test.each(['32 16 8/4 2 4/16 8 0', '32 16 4 32/0 2 8 16', '32 2/16 0/32 4/8 16'])(
  'the chance of %s follows from those one move later',
  (text) => {
    const board = boardFrom(text);
    const solver = new ExactSolver({ ...board, goal: 64, twos: 60 });
    const chance = solver.chanceAfterMove(board);
    expect(chance * (1 - chance)).toBeGreaterThan(0.01);
    expect(chance).toBeCloseTo(
      lookAhead(board, 64, 60, (next) => solver.chanceAfterMove(next)),
      4,
    );
  },
);

test('aims at twice the goal tile, then at the next, and leaves a lost cause to the search', async () => {
  const goalOf = async (text: string): Promise<number | undefined> =>
    (await usualChances(rulesFor('classic', threeByTwo), boardFrom(text), host, 0))?.measure.goal;
  expect(await goalOf('2 0 0/0 2 0')).toBe(64);
  expect(await goalOf('64 32 16/0 8 8')).toBe(128);
  expect(await goalOf('128 4 2/0 2 0')).toBeUndefined();
});

test('gives nothing until the tables are ready', async () => {
  const ask = (given: typeof host): unknown =>
    usualChances(rulesFor('classic', square(2), 11), boardFrom('2 0/0 2'), given, 0);
  expect(await ask(hostWith(() => undefined))).toBeUndefined();
  expect(await ask(host)).toMatchObject({ measure: { goal: 32 } });
});

test('says why a goal is past the limits', () => {
  expect(whyNotExact(square(3), 512)).toBeUndefined();
  expect(whyNotExact(square(3), 1024)).toContain('64 MB');
  expect(whyNotExact(threeByTwo, 1024)).toContain('no game on 3x2 can make 1024');
  expect(whyNotExact({ columns: 5, rows: 2 }, 16)).toContain('5x2 has 10');
});

test('the coach wins as often as perfect play does', async () => {
  let wins = 0;
  for (let game = 0; game < 100; game++) {
    const result = await playGame(rulesFor('standard', threeByTwo), seedFrom(`exact/${game}`), 1, host);
    wins += Number(result.highestTile === 64);
  }
  const perfect = plainRecursion(64, 60)(boardFrom('2 0 0/0 0 0'));
  expect(Math.abs(wins / 100 - perfect)).toBeLessThan(0.09);
});
