import { expect, test } from 'vitest';
import { meanOf } from '../../../../source/engine/scores';
import { questions } from '../../../../source/games/2048/coach';
import { cornerPlayers } from '../../../../source/games/2048/coach/human/players';
import { nameOf } from '../../../../source/games/2048/coach/reasons/contrast';
import { review2048 } from '../../../../source/games/2048/coach/review';
import { costliestMoves } from '../../../../source/games/2048/coach/review/course';
import { verdictsOn } from '../../../../source/games/2048/coach/training/find-the-move';
import { rulesFor } from '../../../../source/games/2048/rules';
import { highestTile } from '../../../../source/games/2048/tiles';
import { boardFrom } from './boards';
import { hostWith } from './host';
import { asPlayer, blunders, host, legalMoves, plantBlunder, players, playTurns, review } from './players';

test('a game without moves has nothing against it', async () => {
  expect(await review([])).toMatchObject({
    accuracy: 100,
    moves: 0,
    curve: [],
    mistakes: [],
  });
});

const turn = (text, played, after) => ({ board: boardFrom(text), played, after: boardFrom(after), step: 0 });

test('accuracy puts the coach above a player who slips, above always-down, above random play', async () => {
  const careful = asPlayer(cornerPlayers[2], 'order');
  const slipping = (now) => (now.moves % 30 === 29 ? players.random : careful)(now);
  const kinds = [players.coach, slipping, players.corner, players.random];
  const accuracyOf = async (player, seed) => (await review(playTurns(player, seed, 350))).accuracy;
  const accuracies = await Promise.all(
    kinds.map(async (player) =>
      meanOf(await Promise.all(['a', 'b', 'c'].map((seed) => accuracyOf(player, seed)))),
    ),
  );
  for (const place of [1, 2, 3]) expect(accuracies[place - 1]).toBeGreaterThan(accuracies[place] + 3);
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
  const fatal = turn(
    '128 64 32 16/64 32 16 8/4 8 64 32/8 0 16 128',
    'L',
    '128 64 32 16/64 32 16 8/4 8 64 32/8 16 128 2',
  );
  const { mistakes, turningPoint, story } = await review([fatal]);
  // Left ends the game for certain, so it costs all the chance there was.
  const cost = Math.round(100 * turningPoint.before);
  expect(mistakes).toMatchObject([
    { ...fatal, number: 1, best: 'R', cost, reason: 'Left ends the game at once.' },
  ]);
  expect(story).toMatch(/until move 1, when Left ended the game at once\.$/);
});

test('a game that the new tile ended was bad luck, unless another move ran no such risk', async () => {
  const unlucky = await review([
    turn('8 2 2 2/2 16 4 8/4 32 16 2/64 128 32 8', 'L', '8 4 2 4/2 16 4 8/4 32 16 2/64 128 32 8'),
  ]);
  expect(unlucky).toMatchObject({ turningPoint: { cause: 'tile', after: 0 }, lesson: undefined });
  expect(unlucky.story).toMatch(/a new 4 left no move\. That was bad luck\.$/);
  const risky = await review([
    turn('8 4 2 2/4 16 8 0/64 2 32 4/256 128 64 32', 'D', '8 4 2 4/4 16 8 2/64 2 32 4/256 128 64 32'),
  ]);
  expect(risky.story).toContain('a 10% risk');
  expect(risky.story).not.toContain('luck');
  expect(risky.mistakes).toHaveLength(1);
});

test('a slip is blamed before the flailing after it, and a wasted lucky tile is not', () => {
  const steps = [
    [0.8, 0.8],
    [0.8, 0.55],
    [0.9, 0.55],
    [0.4, 0.1],
  ];
  const course = steps.map(([before, afterMove], index) => ({ number: index + 1, before, afterMove }));
  expect(costliestMoves(course).map(({ number }) => number)).toEqual([2, 4]);
});

test('a slip long before the end is the turning point, with both lines that follow it', async () => {
  const careful = asPlayer(cornerPlayers[0], 'slip');
  const turns = playTurns((now) => (now.moves === 620 ? 'D' : careful(now)), 'slip/8', 2000);
  const { turningPoint, moments, mistakes, made } = await review(turns);
  expect(turns.length).toBeGreaterThan(800);
  expect(turningPoint).toMatchObject({ number: 621, cause: 'move' });
  expect(mistakes[0].number).toBe(621);
  const { line, better } = moments[0];
  expect(line.map(({ after }) => after)).toEqual(turns.slice(620, 628).map(({ after }) => after));
  expect(better.line[0]).toMatchObject({ board: turns[620].board, played: mistakes[0].best });
  expect(better.line.at(-1).chance).toBeGreaterThan(line.at(-1).chance);
  expect(made.map(({ number }) => highestTile(turns[number - 1].after))).toEqual(
    made.map(({ tile }) => tile),
  );
});

test('a costly tile is named also where a mistake is the turning point', async () => {
  const turns = playTurns(asPlayer(cornerPlayers[1], 'luck1'), 'luck/1', 1100);
  const { moments, mistakes } = await review(turns);
  expect(moments.slice(0, 2)).toMatchObject([
    { cause: 'move', number: 540 },
    { cause: 'tile', number: 497, reason: 'A new 2 forced the 512 out of its corner.' },
  ]);
  expect(mistakes.slice(0, 2).map(({ number }) => number)).toEqual([540, 535]);
});

test.each([
  { columns: 3, rows: 2 },
  { columns: 4, rows: 4 },
  { columns: 8, rows: 7 },
])('is well formed and repeatable on $columns×$rows', async (shape) => {
  const turns = playTurns(players.random, 'form', 150, shape).slice(-8);
  const shares: number[] = [];
  const found = await review2048(
    rulesFor('classic', shape),
    turns,
    {
      ...host,
      onProgress: (share) => shares.push(share),
    },
    0,
  )!;
  expect(await review(turns)).toEqual(found);
  expect(found.curve.filter((chance) => chance >= 0 && chance <= 1)).toHaveLength(turns.length);
  for (const { number, board, played, step, best } of found.mistakes) {
    expect({ board, played, step }).toEqual({ ...turns[number - 1], after: undefined });
    expect(legalMoves(board).filter((move) => move !== played)).toContain(best);
  }
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);
});

test('gives nothing when it is cancelled', async () => {
  let polls = 0;
  const isCancelled = () => ++polls === 5;
  const turns = playTurns(players.corner, 'stop', 50);
  expect(await review2048(rulesFor('classic'), turns, { ...host, isCancelled }, 0)).toBeUndefined();
  expect(polls).toBe(5);
});

test('a mistake is graded as a tip grades it, and a wrong try is not told the answer', async () => {
  const { mistakes } = await review(playTurns(players.random, 'agree', 1000).slice(-12));
  expect(mistakes).not.toHaveLength(0);
  for (const { board, played, best, verdicts } of mistakes) {
    expect(verdicts).toEqual(
      verdictsOn(rulesFor('classic'), board, await questions.rate(rulesFor('classic'), { board }, host)),
    );
    expect(verdicts[best].grade).toBe('best');
    expect(verdicts[played].text).not.toContain(nameOf({ move: best }));
  }
});

test('a small board gets a draft at once, and an exact review once its tables are there', async () => {
  const rules = rulesFor('classic', { columns: 3, rows: 2 }, 80);
  const turns = playTurns(players.corner, 'small', 100, rules.size);
  expect(await review2048(rules, turns, host, 0)).toMatchObject({
    isDraft: true,
    measures: [{ kind: 'trials' }],
  });
  const exact = await review2048(rules, turns, hostWith(), 1000);
  expect(exact).toMatchObject({ isDraft: false, measures: [{ kind: 'exact', goal: 64 }] });
  const { moves } = await questions.rate(rules, turns[0], host);
  expect(exact.curve[0]).toBe(moves.find(({ move }) => move === turns[0].played).chance);
});
