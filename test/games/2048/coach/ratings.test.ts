import { expect, test } from 'vitest';
import { coach } from '../../../../source/games/2048/coach';
import { safetiesOf } from '../../../../source/games/2048/coach/safety';
import { rulesFor } from '../../../../source/games/2048/rules';
import { boardFrom, shapes } from './boards';
import { host, legalMoves, players, playTurns, twos } from './players';

const classic = rulesFor('classic');

test.each(shapes)(
  'on $columns×$rows every legal move is rated, the tip first, and safety never rises',
  async (shape) => {
    const rules = rulesFor('classic', shape);
    const { board } = playTurns(players.random, 'rate', 300, shape).at(-4)!;
    const { moves } = await coach.rate!(rules, board, host);
    const safeties = moves.map(({ safety }) => safety);
    expect(moves.map(({ move }) => move).sort()).toEqual(legalMoves(board).sort());
    expect(safeties).toEqual(safeties.toSorted((one, other) => other - one));
    expect((await coach.advise(rules, board, 150, host)).moves).toEqual([moves[0].move]);
  },
);

test('a late move with far more risk is not about as good, though hasty play fails after both', async () => {
  const board = boardFrom('2 8 128 512/2 16 2048 32768/4 32 4096 16384/2 4 16 8192');
  const [best, other] = (await coach.rate!(classic, board, host)).moves;
  expect(best.safety - other.safety).toBeLessThan(3);
  expect(`${best.reason} ${other.reason}`).not.toContain('about');
});

test('a best move that leaves the corner says so', async () => {
  const board = boardFrom('16384 8192 4096 0/2048 1024 512 0/512 0 0 0/2 0 0 0');
  const [best] = (await coach.rate!(classic, board, host)).moves;
  expect(best.reason).toBe('Right is best, though it pulls the 16384 out of its corner.');
});

test('moves whose trial games contradict their order share one figure', () => {
  const board = boardFrom('128 64 32 16/64 32 16 8/4 8 64 32/8 0 16 128');
  const [safe, fatal] = safetiesOf(board, ['D', 'L'], twos, 200);
  expect([safe > 20, fatal]).toEqual([true, 0]);
  const [first, second] = safetiesOf(board, ['L', 'D'], twos, 200);
  expect(first).toBe(second);
  expect(Math.abs(first - safe / 2)).toBeLessThanOrEqual(1);
});

test('the ratings agree with a tip that the clock cut short', async () => {
  const hurried = { ...host, startClock: () => () => 1 };
  let changedMinds = 0;
  for (const { board } of playTurns(players.corner, 'hurry', 1000).slice(-30)) {
    const [calm] = (await coach.advise(classic, board, 150, host)).moves;
    const [tip] = (await coach.advise(classic, board, 150, hurried)).moves;
    if (tip === calm) continue;
    changedMinds++;
    expect((await coach.rate!(classic, board, host)).moves[0].move).toBe(tip);
  }
  expect(changedMinds).toBeGreaterThan(0);
});

test('a move that wins the game comes first, and is safe', async () => {
  const board = boardFrom('2048 2048 4 2/8 16 32 64/4 2 8 64/2 4 2 8');
  const { moves } = await coach.rate!(rulesFor('standard'), board, host);
  expect(moves[0]).toMatchObject({
    safety: 100,
    reason: expect.stringMatching(/^(Left|Right) makes the 4096 and wins\.$/),
  });
  expect((await coach.rate!(classic, board, host)).moves[0].reason).not.toContain('wins');
});

test('a board without a move has no ratings', async () => {
  expect((await coach.rate!(classic, boardFrom('2 4/4 2'), host)).moves).toEqual([]);
});
