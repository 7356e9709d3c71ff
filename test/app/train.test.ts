import { describe, expect, test, vi } from 'vitest';
import { answersOf } from '../../source/engine/exercise';
import { exercises as made } from '../../source/games/2048/coach/training';
import { exercises as lessons } from '../../source/games/sliding/coach/course';
import { solveByMethod } from '../../source/games/sliding/coach/method';
import { readAttempts } from '../../source/storage/attempts';
import { readHistory } from '../../source/storage/history';
import { askCoach, openApp, storeWith } from '../support/app';
import { boardFrom, newGame, play, playRandomly, sprint, standard } from '../support/games';
import { arrowsFor, down, enter, escapeNow, left, right, up } from '../support/keys';

const outcomesIn = (app) =>
  readAttempts(app.store.folder)
    .map(({ outcome }) => outcome)
    .sort();
const open = (exercises, options?) =>
  openApp({ scene: 'train', training: exercises[0].training, exercises }, options);
const pair = made({ seed: 'a', count: 2, topic: 'corner', skills: {}, samples: [] });
const wrongIn = (exercise) =>
  arrowsFor(Object.keys(exercise.verdicts).find((move) => !answersOf(exercise).includes(move)));
const rightIn = (exercise) => arrowsFor(answersOf(exercise)[0]);

describe('find the move', () => {
  test('counts only the first try, shows what follows a wrong one, and offers it again at the end', async () => {
    const app = await open(pair);
    const first = await app.press(wrongIn(pair[0]), /blunder|Not quite/);
    app.type(' ');
    await expect.poll(app.text).not.toBe(first);
    await app.press(rightIn(pair[0]), /best move|good move/);
    await app.press(enter + rightIn(pair[1]) + enter, /1 of 2 right[^]*you missed/);
    expect(outcomesIn(app)).toEqual(['right', 'wrong']);
    await app.press('r', /1 of 2\n[^]*Find the move/);
    await app.press(enter + enter, "2048: today's set");
    expect(app.store.recordings()).toEqual([]);
  });

  test('gives the idea, then the move, and counts that as help', async () => {
    const app = await open(pair, { isSpoken: true });
    expect(await app.press('t', 'Pick a corner')).not.toMatch(/Play (left|right|up|down)\./);
    const [, way] = /Play (\w)\w+\./.exec(await app.press('t', /Play \w+\./));
    await app.press(arrowsFor(way.toUpperCase()), 'Chance of 2048');
    expect(outcomesIn(app)).toEqual(['helped']);
  });

  test('says that a key is blocked, and does not count it', async () => {
    const app = await open([{ ...pair[0], verdicts: { L: pair[0].verdicts.L } }]);
    await app.press(up, 'No tile can go up.');
    expect(outcomesIn(app)).toEqual([]);
  });
});

describe('a playout', () => {
  const playout = (board, goal, mostMoves) => ({
    kind: 'playout',
    training: '2048',
    source: 'new',
    task: 'Do it.',
    board: boardFrom(board),
    goal,
    mostMoves,
  });
  const chain = '1024 512 256 128/8 16 64 64/4 2 0 0/0 0 0 0';

  test.each([
    ['is right when it is done', 24, right + up + left + left + left, /Well played[^]*little away/, 'right'],
    ['is right when time runs out on sound moves', 2, right + up, /Well played[^]*sound/, 'right'],
    ['is wrong when a move gives the chance away', 1, down, /Not this time[^]*Move 1 cost/, 'wrong'],
  ])('%s', async (_, mostMoves, keys, words, outcome) => {
    const app = await open([playout(chain, 'chain', mostMoves)]);
    await app.press(keys + (mostMoves > 2 ? left : ''), words);
    expect(outcomesIn(app)).toEqual([outcome]);
  });
});

describe('a set', () => {
  const lost = playRandomly(newGame(standard, 'own'), 'own');

  test('opens from the menu, and has the turning point of a game once the coach has been over it', async () => {
    const coach = vi.fn(askCoach);
    const app = await openApp('menu', { store: storeWith(lost), askCoach: coach });
    await app.press('t', '1 of 8');
    await expect
      .poll(
        () => readHistory(app.store.folder, app.store.games.all(), standard.game.training).games[0].findings,
      )
      .toBeDefined();
    await app.press(escapeNow + enter, 'From one of your own games');
    expect(coach.mock.calls.map(([, name]) => name)).toEqual(['train', 'review', 'train']);
    expect(app.saved().ranked).toBe(true);
  });

  test("follows from a review's lesson, and Esc leads back", async () => {
    const app = await openApp({ scene: 'study', recording: lost, opening: 'review' });
    const review = await app.see('Lesson: Pick a corner');
    await app.press('t', /Keep to one corner +1 of 3/);
    expect(await app.press(escapeNow, 'Lesson')).toBe(review);
  });

  test("takes a puzzle's dearest step from its review", async () => {
    const solved = play(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'), 'DU', 'DU', 'LL');
    const app = await openApp({ scene: 'study', recording: solved, opening: 'review' });
    await app.see('cost you most');
    await app.press('t', 'Bring 4 and 7 in together');
    await app.press(down + up + down + up + left, /You took 5 moves. Try for/);
    expect(readAttempts(app.store.folder)).toMatchObject([{ outcome: 'wrong', exercise: { source: 'own' } }]);
  });
});

test('a lesson is shown, dealt with less help each time, and followed by the next once it is done unaided', async () => {
  const app = await openApp({ scene: 'train', training: 'puzzles' });
  await app.see(/Walk the gap round a tile[^]*Watch[^]*The idea/);
  await app.press(' '.repeat(12), 'Your turn next');
  const dealt = lessons({ seed: '2026-03-14/0', skills: {} }).slice(1);
  const screens = [];
  for (const [place, { board, goal }] of dealt.entries()) {
    screens.push(await app.press(enter, `${place + 2} of 5`));
    await app.press(arrowsFor(solveByMethod(board, goal).join('')), 'Done!');
  }
  const helps = screens.map((screen) => [/[←↑↓→] +[^\n]*│/.test(screen), screen.includes('The idea')]);
  expect(helps).toEqual([
    [true, true],
    [false, true],
    [false, false],
    [false, false],
  ]);
  expect(outcomesIn(app)).toEqual(['right', 'right']);
  await app.press(enter + enter + enter, /Bring a tile home +1 of 5/);
});
