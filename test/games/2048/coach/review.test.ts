import { expect, test } from 'vitest';
import { gradeMove, type PlayedMove } from '../../../../source/engine/coach';
import { coach } from '../../../../source/games/2048/coach';
import { review2048 } from '../../../../source/games/2048/coach/review';
import { rulesFor } from '../../../../source/games/2048/rules';
import { boardFrom } from './boards';
import { hostWith } from './host';
import { blunders, host, legalMoves, plantBlunder, players, playTurns, review } from './players';

test('a game without moves has nothing against it', async () => {
  expect(await review([])).toMatchObject({
    accuracy: 100,
    moves: 0,
    curve: [],
    mistakes: [],
    lesson: undefined,
  });
});

test('accuracy puts the coach above a corner strategy above random play', async () => {
  const everyTenth = (turns: PlayedMove[]): PlayedMove[] => turns.filter((_, index) => index % 10 === 0);
  const [best, corner, random] = await Promise.all(
    [players.coach, players.corner, players.random].map(
      async (player) => (await review(everyTenth(playTurns(player, 'order', 250)))).accuracy,
    ),
  );
  expect(best).toBeGreaterThan(corner + 5);
  expect(corner).toBeGreaterThan(random + 5);
});

test('a fatal move planted in a coach’s game is among its top three mistakes', async () => {
  for (const game of [0, 1, 2]) {
    const { turns } = plantBlunder(blunders.fatal, `plant/${game}`, 0, 0);
    // Only the moves that lead up to it, to be quick. The benchmark reviews whole games.
    const { mistakes } = await review(turns.slice(-10));
    expect(mistakes.slice(0, 3).map(({ number }) => number)).toContain(10);
  }
});

test('a mistake names the better move, what it cost and why', async () => {
  const board = boardFrom('128 64 32 16/64 32 16 8/4 8 64 32/8 0 16 128');
  const { curve, mistakes } = await review([{ board, played: 'L', step: 0 }]);
  // Left ends the game for certain, so it costs all the safety there was.
  expect(mistakes).toMatchObject([
    {
      number: 1,
      board,
      played: 'L',
      best: 'D',
      step: 0,
      cost: curve[0],
      reason: 'Left ends the game at once.',
    },
  ]);
});

test('a poor move on an open board lowers accuracy but is no mistake', async () => {
  const board = boardFrom('32 16 8 4/2 0 0 0/0 0 0 0/0 0 0 0');
  expect(await review([{ board, played: 'D', step: 0 }])).toMatchObject({
    accuracy: 0,
    moves: 1,
    curve: [100],
    mistakes: [],
  });
});

test('pulling a large tile out of its corner is a mistake, although it costs few points at first', async () => {
  const board = boardFrom('8 2 2 2/32 4 4 0/64 8 2 0/1024 16 0 0');
  const { mistakes } = await review([{ board, played: 'R', step: 0 }]);
  expect(mistakes).toMatchObject([{ reason: 'Right pulls the 1024 out of its corner.' }]);
  expect(mistakes[0].cost).toBeLessThan(5);
});

test.each([
  { columns: 3, rows: 2 },
  { columns: 4, rows: 4 },
  { columns: 8, rows: 7 },
])('is well formed and repeatable on $columns×$rows', async (shape) => {
  const turns = playTurns(players.random, 'form', 150, shape).slice(-8);
  const shares: number[] = [];
  const found = await review2048(rulesFor('classic', shape), turns, {
    ...host,
    onProgress: (share) => shares.push(share),
  })!;
  const costs = found.mistakes.map(({ cost }) => cost);
  expect(await review(turns)).toEqual(found);
  expect(found.curve.filter((safety) => safety >= 0 && safety <= 100)).toHaveLength(turns.length);
  expect(costs).toEqual(costs.toSorted((one, other) => other - one).slice(0, 10));
  for (const { number, board, played, step, best } of found.mistakes) {
    expect({ board, played, step }).toEqual(turns[number - 1]);
    expect(legalMoves(board).filter((move) => move !== played)).toContain(best);
  }
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);
});

test('gives nothing when it is cancelled', async () => {
  let polls = 0;
  const isCancelled = () => ++polls === 5;
  const turns = playTurns(players.corner, 'stop', 50);
  expect(await review2048(rulesFor('classic'), turns, { ...host, isCancelled })).toBeUndefined();
  expect(polls).toBe(5);
});

test('a mistake carries the ratings that a tip gives, and grades badly by them', async () => {
  const { mistakes } = await review(playTurns(players.random, 'agree', 1000).slice(-6));
  expect(mistakes).not.toHaveLength(0);
  for (const { board, played, best, ratings } of mistakes) {
    expect(ratings).toEqual(await coach.rate!(rulesFor('classic'), board, host));
    expect(gradeMove(ratings!, best)).toBe('best');
    expect(gradeMove(ratings!, played)).toMatch(/inaccurate|blunder/);
  }
});

test('on a small board the review is exact, and its curve stays at 0 once the goal is out of reach', async () => {
  const rules = rulesFor('classic', { columns: 3, rows: 2 });
  const turns = ['16 8 4/2 2 0', '4 32 16/16 8 0'].map((text, step) => {
    const board = boardFrom(text);
    return { board, step, played: legalMoves(board)[0] };
  });
  const exact = hostWith();
  const { curve, meaning } = (await review2048(rules, turns, exact))!;
  const ratings = await coach.rate!(rules, turns[0].board, exact);
  expect([meaning, ratings.meaning]).toEqual(Array(2).fill('exact chance to make 64'));
  expect(curve[0]).toBe(ratings.moves[0].safety);
  expect(curve[0]).toBeGreaterThan(0);
  expect(await coach.rate!(rules, turns[1].board, exact)).toMatchObject({ goal: undefined });
  expect(curve[1]).toBe(0);
});
