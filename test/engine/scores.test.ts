import { describe, expect, test } from 'vitest';
import { bestOf, highlightsOf, solveTimes } from '../../source/engine/scores/bests';
import { dailySetup, dateOf, streakOf } from '../../source/engine/scores/daily';
import { statisticsOf } from '../../source/engine/scores/statistics';
import { formatCount, formatTime } from '../../source/ui/wording';
import { classic, speedslide, sprint, standard } from '../support/games';

const game = (rules, score, more = {}) => ({
  rules,
  score,
  status: 'lost',
  ranked: true,
  abandoned: false,
  moves: 9,
  reached: 3,
  ...more,
});
const solve = (ms, more = {}) => game(sprint(), ms, { status: 'won', ...more });

describe('the best', () => {
  test('comes from ranked games only, won or not', () => {
    expect(
      bestOf([
        game(standard, 900, { ranked: false }),
        game(standard, 500, { status: 'won' }),
        game(standard, 100),
      ]).score,
    ).toBe(500);
  });

  test('Sprint is the quickest that was solved', () => {
    expect(
      bestOf([
        solve(9000),
        solve(10, { status: 'lost', abandoned: true }),
        solve(20, { status: 'playing' }),
        solve(7000),
      ]).score,
    ).toBe(7000);
  });

  test('run is the furthest level, and then the most points', () => {
    expect(
      bestOf([
        game(speedslide, 90_000),
        game(speedslide, 4000, { reached: 4 }),
        game(speedslide, 5000, { reached: 4 }),
      ]).score,
    ).toBe(5000);
  });
});

test('a started solve that is given up counts as the worst, and an unstarted one not at all', () => {
  const givenUp = { status: 'lost', abandoned: true };
  expect(
    solveTimes([
      solve(5, givenUp),
      solve(0, { ...givenUp, moves: 0 }),
      solve(7, { ranked: false }),
      solve(8),
    ]),
  ).toEqual([Infinity, 8]);
});

test('statistics are kept for each set of rules', () => {
  const games = [
    game(standard, 1, { status: 'won' }),
    game(classic, 2),
    game(standard, 3, { abandoned: true }),
    game({ ...standard, twos: 80 }, 4),
  ];
  expect(statisticsOf(games)).toMatchObject([
    { best: { score: 3 }, winRate: 0.5, abandoned: 1 },
    { best: { score: 2 } },
    { best: { score: 4 } },
  ]);
});

test('the highlights give the same bests and averages as all games', () => {
  const games = Array.from({ length: 200 }, (_, index) =>
    (index % 2 ? solve : (score) => game(classic, score))(1 + ((index * 37) % 101) + index / 1000),
  );
  const figures = (list) => statisticsOf(list).map(({ best, ao5, ao12 }) => [best, ao5, ao12]);
  expect(highlightsOf(games).length).toBeLessThan(30);
  expect(figures(highlightsOf(games))).toEqual(figures(games));
});

describe('the daily game', () => {
  const at = (local, hours = 0) => ({
    time: Date.parse(`${local}Z`) - hours * 3_600_000,
    utcOffset: hours * 60,
  });
  const played = (moment, more = {}) => ({ ...game(classic, 1), ...moment, daily: dateOf(moment), ...more });

  test('is the same for everyone on a date, and ranked only the first time', () => {
    const first = dailySetup('2048', '2026-03-14', []);
    const second = dailySetup('2048', '2026-03-14', [played(at('2026-03-14T09:00'))]);
    expect([first.fair, second.fair, second.seed]).toEqual([true, false, first.seed]);
    expect(dailySetup('2048', '2026-03-15', []).seed).not.toEqual(first.seed);
    expect(dailySetup('sprint', '2026-03-14', [played(at('2026-03-14T09:00'))]).fair).toBe(true);
  });

  test.each([
    [
      'today and yesterday',
      [at('2026-03-13T10:00'), at('2026-03-14T10:00'), at('2026-03-14T11:00')],
      at('2026-03-14T12:00'),
      2,
    ],
    ['today still to play', [at('2026-03-12T10:00'), at('2026-03-13T10:00')], at('2026-03-14T23:59'), 2],
    ['a day missed', [at('2026-03-11T10:00'), at('2026-03-13T10:00')], at('2026-03-14T12:00'), 1],
    ['yesterday missed', [at('2026-03-12T23:00')], at('2026-03-14T00:30'), 0],
    [
      'a day of 25 hours',
      [at('2026-10-24T00:10', 2), at('2026-10-25T23:50', 1)],
      at('2026-10-26T23:55', 1),
      2,
    ],
    [
      'a day of 23 hours',
      [at('2026-03-28T23:50', 1), at('2026-03-29T23:50', 2)],
      at('2026-03-30T00:05', 2),
      2,
    ],
    [
      'a flight west, into yesterday',
      [at('2026-03-13T08:00', 12), at('2026-03-14T08:00', 12)],
      at('2026-03-13T20:00', -10),
      2,
    ],
    [
      'a flight that skips a date',
      [at('2026-03-12T20:00', -8), at('2026-03-14T09:00', 11)],
      at('2026-03-14T12:00', 11),
      2,
    ],
  ])('counts the streak over %s', (_, moments, now, streak) => {
    expect(
      streakOf(
        moments.map((moment) => played(moment)),
        now,
      ),
    ).toBe(streak);
  });

  test('counts a game finished after midnight for the day it began, and none that was given up', () => {
    const late = played(at('2026-03-14T00:20'), { daily: '2026-03-13' });
    const now = at('2026-03-14T12:00');
    expect(streakOf([played(at('2026-03-12T10:00')), late, played(now, { abandoned: true })], now)).toBe(2);
  });
});

test('figures are written for people', () => {
  expect([0, 9876, 59_999, 69_870, 3_600_000, Infinity].map((ms) => formatTime(ms))).toEqual([
    '0.00',
    '9.87',
    '59.99',
    '1:09.87',
    '60:00.00',
    'DNF',
  ]);
  expect([999, 1000, -1234567].map(formatCount)).toEqual(['999', '1,000', '-1,234,567']);
});
