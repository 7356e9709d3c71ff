import { describe, expect, test } from 'vitest';
import { pagesOf } from '../../source/app/scores/tables';
import { dailySetup, dateOf, streakOf } from '../../source/engine/daily';
import { averageHistory, averageOf, bestHistory, highlightsOf, recordsOf } from '../../source/engine/records';
import { bestOf, groupByVariant } from '../../source/engine/scores';
import { formatCount, formatScore } from '../../source/ui/wording';
import { classic, dice, speedslide, sprint, standard, variant } from '../support/games';

const game = (rules, score, more = {}) => ({
  ...rules,
  isBegun: true,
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

test.each([
  [5, [10, 20, 30, 40], undefined],
  [5, [50, 10, 9, 30, 20, 1], 20],
  [5, [Infinity, 10, 20, 30, 40], 30],
  [5, [Infinity, Infinity, 20, 30, 40], Infinity],
  [50, [1, 1, 1, Infinity, Infinity, Infinity, ...new Array(44).fill(7)], 7],
  [50, [Infinity, Infinity, Infinity, Infinity, ...new Array(46).fill(7)], Infinity],
  [100, [1, 1, 1, 1, 1, 97, ...new Array(89).fill(7), 99, 99, 99, 99, 99], 8],
])('average %# drops 5%% at each end, rounded up', (count, times, average) => {
  const solves = times.map((ms) =>
    ms === Infinity ? solve(5, { status: 'lost', abandoned: true }) : solve(ms),
  );
  const uncounted = [
    solve(0, { status: 'lost', abandoned: true, isBegun: false }),
    solve(7, { ranked: false }),
  ];
  expect(averageOf(count, [...uncounted, ...solves])).toBe(average);
});

test('statistics are kept for each set of rules', () => {
  const games = [
    game(standard, 1, { status: 'won' }),
    game(classic, 2),
    game(standard, 3, { abandoned: true }),
    game(variant('2048 standard 4 80'), 4),
    game(variant('2048 standard 3x4'), 5),
    game(variant('2048 standard 4x3'), 6),
  ];
  expect(pagesOf(games).map(({ bests, finished }) => [bests[0].score, finished.length])).toEqual([
    [3, 2],
    [2, 1],
    [4, 1],
    [5, 1],
    [6, 1],
  ]);
});

test('a solve that took no time is no best', () => {
  expect(bestOf([solve(0), solve(900)]).score).toBe(900);
});

test('the history has each result and average that was better than all before it, and none that was struck', () => {
  const games = [solve(5, { struck: true }), ...[30, 30, 10, 90, 20, 40, 60, 50].map((ms) => solve(ms))];
  expect(bestHistory(games).map(({ score }) => score)).toEqual([10, 20, 40, 50]);
  expect(
    [...averageHistory(5, games)].map(([game, average]) => [games.indexOf(game), Math.round(average)]),
  ).toEqual([
    [4, 50],
    [3, 40],
    [2, 30],
    [1, 27],
  ]);
});

test('the best split is the least that its stage took, in any ranked game', () => {
  const games = [
    solve(900, { splits: { 1: 500, 2: 900 }, rowSplits: { 1: 70 } }),
    solve(800, { splits: { 1: 600, 2: 800 } }),
    solve(450, { splits: { 1: 400 }, status: 'lost', abandoned: true }),
    solve(2, { splits: { 1: 1, 2: 2 }, ranked: false }),
    solve(2, { splits: { 1: 1, 2: 2 }, struck: true }),
  ];
  expect(recordsOf(games)).toEqual({ averages: {}, splits: { 1: 400, 2: 200 }, rowSplits: { 1: 70 } });
});

test('highlights that are kept up game by game give the same records and averages as all games', () => {
  const roll = dice('records');
  let [games, highlights] = [[], []];
  for (let index = 0; index < 500; index++) {
    // The best days are long past.
    const ms = 1000 + roll(500) + 3 * Math.abs(index - 150);
    const status = roll(30) === 0 ? 'lost' : 'won';
    const next = index % 5 ? solve(ms, { status, splits: { 1: roll(ms), 2: ms } }) : game(classic, ms);
    games = [next, ...games];
    highlights = [next, ...(index % 7 ? highlights : highlightsOf(highlights))];
  }
  const figures = (list) =>
    groupByVariant(list).map((group) => [
      bestOf(group).score,
      recordsOf(group),
      group[0].game.id === 'sprint' && [5, 100].map((count) => averageOf(count, group)),
    ]);
  expect(highlights.length).toBeLessThan(115);
  expect(figures(highlights)).toEqual(figures(games));
  const solves = games.filter(({ splits }) => splits);
  const everyAo50 = solves.map((_, index) => averageOf(50, solves.slice(index)) ?? Infinity);
  expect(recordsOf(solves).averages[50]).toBe(Math.min(...everyAo50));
});

describe('the daily game', () => {
  const at = (local, hours = 0) => ({
    time: Date.parse(`${local}Z`) - hours * 3_600_000,
    utcOffset: hours * 60,
  });
  const played = (moment, more = {}) => ({ ...game(classic, 1), ...moment, daily: dateOf(moment), ...more });

  test('is the same for everyone on a date', () => {
    const [first, again, next] = ['14', '14', '15'].map(
      (day) => dailySetup(classic.game, `2026-03-${day}`).seed,
    );
    expect(again).toEqual(first);
    expect(next).not.toEqual(first);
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
    expect(streakOf(moments.map((moment) => played(moment)).reverse(), now)).toBe(streak);
  });

  test.each([
    ['a year ahead, besides the true one', '2026-03-12 2027-03-13 2026-03-13 2026-03-14', 3],
    ['a year ahead, in place of the true one', '2026-03-11 2026-03-12 2027-03-13 2026-03-14', 3],
    ['a year ahead, yesterday', '2026-03-11 2026-03-12 2027-03-13', 2],
    ['a year behind for two days', '2026-03-11 2025-03-12 2025-03-13 2026-03-14', 2],
    ['that was right, with a day missed', '2026-03-11 2026-03-13 2026-03-13 2026-03-14', 2],
    ['a year ahead, and then a day missed', '2026-03-11 2027-03-12 2026-03-14', 1],
  ])('keeps the streak as it would be after a clock %s', (_, dates, streak) => {
    const games = dates.split(' ').map((date) => played(at(`${date}T10:00`)));
    expect(streakOf(games.reverse(), at('2026-03-14T12:00'))).toBe(streak);
  });

  test('counts a game finished after midnight for the day it began, and none that was given up', () => {
    const late = played(at('2026-03-14T00:20'), { daily: '2026-03-13' });
    const now = at('2026-03-14T12:00');
    expect(streakOf([played(now, { abandoned: true }), late, played(at('2026-03-12T10:00'))], now)).toBe(2);
  });
});

test('figures are written for people', () => {
  expect([0, 9876, 59_999, 69_870, 3_600_000, Infinity].map((ms) => formatScore(sprint(), ms))).toEqual([
    '0.00',
    '9.87',
    '59.99',
    '1:09.87',
    '60:00.00',
    'DNF',
  ]);
  expect([999, 1000, -1234567].map(formatCount)).toEqual(['999', '1,000', '-1,234,567']);
});
