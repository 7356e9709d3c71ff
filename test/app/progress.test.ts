import { expect, onTestFinished, test, vi } from 'vitest';
import { trendsOf, weeksOf } from '../../source/engine/progress';
import { summarize } from '../../source/engine/scores';
import { openApp, silentCoach, storeWith } from '../support/app';
import { newGame, play, sprint, standard } from '../support/games';
import { openStore } from '../support/home';
import { escapeNow } from '../support/keys';

const weekMs = 7 * 86_400_000;
const wednesday = Date.parse('2026-03-11T12:00Z');
const inWeek = (weeksAgo, results) =>
  results.map((result) => ({
    ...summarize(newGame(standard)),
    isBegun: true,
    time: wednesday - weeksAgo * weekMs,
    utcOffset: 0,
    ...result,
  }));
const game = (status, corner, accuracy) => ({
  status,
  score: 1000,
  findings: { accuracy, costs: { corner } },
});
const figures = (games) =>
  Object.fromEntries(
    trendsOf(games[0], weeksOf(games, 8)).map(({ name, values, format }) => [
      name,
      values.map((value) => (value === undefined ? '' : format(value))),
    ]),
  );

test('each week with three games has its rate of 2048, its accuracy and its habits', () => {
  const games = [
    ...inWeek(0, [
      game('won', 0, 90),
      game('won', 0, 80),
      game('lost', 0, 70),
      { ...game('lost', 500, 0), ranked: false },
    ]),
    ...inWeek(1, [game('won', 0, 90), game('won', 0, 90)]),
    ...inWeek(3, [game('lost', 60, 50), game('lost', 60, 60), game('won', 60, 40)]),
  ];
  expect(weeksOf(games, 8).map(({ monday }) => monday)).toEqual(['2026-02-16', '2026-03-02', '2026-03-09']);
  expect(figures(games)).toMatchObject({
    'Made 2048': ['33%', '', '67%'],
    Accuracy: ['50%', '', '80%'],
    Corner: ['37%', '', '100%'],
  });
});

test("Sprint's weeks have averages, and no habits", () => {
  const solves = (...seconds) =>
    seconds.map((second) => ({ ...sprint(), status: 'won', score: 1000 * second }));
  const games = [...inWeek(0, solves(10, 11, 12, 13, 14, 30)), ...inWeek(1, solves(20, 21, 22, 23))];
  expect(figures(games)).toEqual({ Average: ['', '12.50'], 'Best ao5': ['', '12.00'] });
});

test('the page says what has changed, marks the best week, and says nothing on too few games', async () => {
  const solved = (seed, ms) => play(newGame(sprint(3), seed, '1 2 3/4 5 6/0 7 8'), 'L', ms, 'L');
  const store = openStore();
  const app = await openApp('scores', {
    store: storeWith(solved('a', 900)),
    askCoach: silentCoach().askCoach,
  });
  expect(await app.press('p', 'Too few games')).not.toContain('Week');
  await app.press(escapeNow, 'Scores');

  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  for (const [week, ms] of [3000, 1000, 2000].entries()) {
    vi.setSystemTime(wednesday + week * weekMs);
    store.put(...[0, 1, 2, 3, 4].map((solve) => solved(`${week} ${solve}`, ms)));
  }
  const page = await (await openApp('progress', { store })).see('Average: better, from 3.00 to 2.00.');
  expect(page).toMatch(/03-09 +03-16 +03-23[^]*Average +3\.00 +★1\.00 +2\.00 +▁▆▄/);
});
