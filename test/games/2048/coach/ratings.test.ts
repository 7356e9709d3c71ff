import { expect, test } from 'vitest';
import { questions } from '../../../../source/games/2048/coach';
import { humanChances } from '../../../../source/games/2048/coach/human/chances';
import { safetiesOf } from '../../../../source/games/2048/coach/safety';
import { sortMoves } from '../../../../source/games/2048/coach/sort-moves';
import { rulesFor } from '../../../../source/games/2048/rules';
import { boardFrom, shapes } from './boards';
import { host, legalMoves, players, playTurns, twos } from './players';

const classic = rulesFor('classic');

const rate = (text, rules = classic) => questions.rate(rules, { board: boardFrom(text) }, host);

test.each(shapes)(
  'on $columns×$rows every legal move is rated, and the chance never rises',
  async (shape) => {
    const { board } = playTurns(players.random, 'rate', 300, shape).at(-4)!;
    const { moves } = await questions.rate(rulesFor('classic', shape), { board }, host);
    const chances = moves.map(({ chance }) => chance);
    expect(moves.map(({ move }) => move).sort()).toEqual(legalMoves(board).sort());
    expect(chances).toEqual(chances.toSorted((one, other) => other - one));
  },
);

test.each([
  ['512 2 0 0', 90, { kind: 'human', goal: 2048 }],
  ['2048 2 0 0', 60, { kind: 'human', goal: 4096 }],
  ['8192 2 0 0', 90, { kind: 'coach', goal: 16384 }],
  ['512 2 0 0', 20, { kind: 'trials', moves: 50 }],
])('the figure for %s at %i percent twos is %o', async (row, twos, measure) => {
  expect((await rate(`${row}/4 0 0 0/0 0 0 0/0 0 0 0`, { ...classic, twos })).measure).toEqual(measure);
});

test('a late board on which the coach runs almost no risk shows that', async () => {
  const { moves } = await rate('8192 4096 2048 0/1024 512 16 4/4 2 0 0/2 0 0 0');
  expect(moves[0].chance).toBeGreaterThan(0.95);
});

test('a best move that leaves the corner says so', async () => {
  const [best] = (await rate('16384 8192 4096 0/2048 1024 512 0/512 0 0 0/2 0 0 0')).moves;
  expect(best.reason).toBe('Right is best, though it pulls the 16384 out of its corner.');
});

test('moves whose trial games contradict their order share one figure', () => {
  const board = boardFrom('128 64 32 16/64 32 16 8/4 8 64 32/8 0 16 128');
  const [safe, fatal] = safetiesOf(board, ['D', 'L'], twos, 200);
  expect([safe > 0.2, fatal]).toEqual([true, 0]);
  const [first, second] = safetiesOf(board, ['L', 'D'], twos, 200);
  expect(first).toBe(second);
  expect(Math.abs(first - safe / 2)).toBeLessThanOrEqual(0.01);
});

test("the coach plays its search's move, also where a person is better off with another", async () => {
  const boards = playTurns(players.coach, 'own', 400)
    .slice(-25)
    .map(({ board }) => board);
  const advised = await Promise.all(
    boards.map((board) => questions.advise(classic, { board, ms: 150 }, host)),
  );
  expect(advised.map(({ moves }) => moves[0])).toEqual(
    boards.map((board) => sortMoves(board, twos, 3)[0].move),
  );
  expect(advised.map(({ moves }) => moves[0])).not.toEqual(
    boards.map((board) => humanChances(board, twos)[0].move),
  );
});

test('a move that wins the game comes first, and is certain', async () => {
  const board = '2048 2048 4 2/8 16 32 64/4 2 8 64/2 4 2 8';
  expect((await rate(board, rulesFor('standard'))).moves[0]).toMatchObject({
    chance: 1,
    reason: 'Left makes the 4096 and wins.',
  });
  expect((await rate(board)).moves[0].reason).toBe('Left makes the 4096.');
});

test('a board without a move has no ratings', async () => {
  expect((await rate('2 4/4 2')).moves).toEqual([]);
});
