import { describe, expect, test } from 'vitest';
import { dailySetup } from '../../source/engine/daily';
import {
  costOfStudy,
  isPasted,
  nextAttempt,
  stakeIn,
  undoesAfterReview,
  withRanks,
} from '../../source/engine/ranking';
import { summarize } from '../../source/engine/scores';
import { classic, newGame, play, playRandomly, solve, sprint, standard } from '../support/games';

const begun = playRandomly(newGame(classic), 'a', 10);
const contender = (more) => ({
  ...summarize(begun),
  id: 'a',
  deal: 'd',
  digest: 'x',
  order: 5,
  since: 1,
  ...more,
});
const ranksOf = (games, help = []) =>
  withRanks(games.map(contender), new Map(help)).map(({ ranked }) => ranked);

test.each([
  ['the fork that began first', [{ since: 2 }, { since: 1 }]],
  ['of two that began together, the first to end', [{}, { status: 'lost' }]],
  ['or else the further one', [{ moves: 3 }, { moves: 4 }]],
  [
    'the daily attempt that has moves',
    [
      { daily: 'D', isBegun: false },
      { daily: 'D', id: 'b', since: 2 },
    ],
  ],
])('ranks %s, in whatever order the files come', (_, games) => {
  expect([ranksOf(games), ranksOf(games.toReversed())]).toEqual([
    [false, true],
    [true, false],
  ]);
});

test('help costs the rank of the games of its deal that were not over', () => {
  const games = [{}, { status: 'lost', order: 9 }, { status: 'lost', order: 6 }, { deal: 'other' }];
  expect(
    ranksOf(
      games.map((game, id) => ({ ...game, id })),
      [['d', 7]],
    ),
  ).toEqual([false, false, true, true]);
});

test('only the first attempt at a daily is ranked, and only on an unseen deal', () => {
  const daily = dailySetup(classic.game, '2026-03-14');
  const isFair = (games, help = []) => nextAttempt(daily, 'd', games.map(contender), new Map(help)).fair;
  expect(isFair([{ daily: '2026-03-13' }, { daily: '2026-03-14', game: sprint().game }])).toBe(true);
  expect([isFair([{ daily: '2026-03-14' }]), isFair([], [['d', 1]])]).toEqual([false, false]);
});

test('a game has a stake in itself, in a ranked game of its deal, and in a coming daily', () => {
  const stake = (games, coming = []) => stakeIn({ deal: 'd', digest: 'x' }, games.map(contender), coming);
  expect([stake([{}]), stake([{ digest: 'y' }]), stake([], ['d'])]).toEqual(['own', 'other', 'other']);
  expect(stake([{ ranked: false }, { status: 'lost' }], ['e'])).toBeUndefined();
});

test('a review costs the rank at once, a look at a race asks first, and a look at any other game is free', () => {
  const race = playRandomly(newGame(sprint()), 'a', 3);
  const costs = [
    costOfStudy(begun, 'own', true),
    costOfStudy(race, 'own', false),
    costOfStudy(begun, 'own', false),
  ];
  expect(costs).toEqual(['just-unranked', 'covered', 'ranked']);
});

test('an undo costs the rank only after a review', () => {
  const over = playRandomly(newGame(standard));
  expect([true, false].map((wasReviewed) => undoesAfterReview(over, { type: 'undo' }, wasReviewed))).toEqual([
    true,
    false,
  ]);
  expect(undoesAfterReview(play(over, 'unrank'), { type: 'undo' }, true)).toBe(false);
});

describe('pasting', () => {
  const dealt = newGame(sprint(3), 'a');
  const { length } = solve(dealt).log;
  /** From runs of presses, each with the silence before it and the time between its keys. */
  const timesOf = (...runs) => {
    let time = 0;
    return runs.flatMap(([silence, presses, gap = 0]) =>
      Array.from({ length: presses }, (_, press) => (time += press === 0 ? silence : gap)),
    );
  };

  test.each([
    ['at once', [[0, length]], true],
    ['key by key, at 10 ms', [[0, length, 10]], true],
    [
      'after a first move and long thought',
      [
        [0, 1],
        [20_000, length - 1],
      ],
      true,
    ],
    ['by fast hands', [[0, length, 40]], false],
    [
      'with its last 12 keys held up',
      [
        [0, length - 12, 150],
        [1500, 12],
      ],
      false,
    ],
    [
      'with its first 12 keys held up',
      [
        [0, 12],
        [200, length - 12, 150],
      ],
      false,
    ],
  ])('a solve that comes %s', (_, runs, expected) => {
    const times = timesOf(...runs);
    expect(isPasted(solve(dealt, times.at(-1)), times)).toBe(expected);
  });

  test.each([
    ['12 keys after 1.5 s', [[1500, 12]], false],
    ['150 keys after a stall of 15 s', [[15_000, 150]], false],
    [
      'a stall that ends in pieces',
      [
        [4000, 1],
        [60, 39],
      ],
      false,
    ],
    ['150 keys after a second', [[1000, 150]], true],
  ])('in mid-race, %s', (_, runs, expected) => {
    expect(isPasted(playRandomly(dealt, 'a', 3), timesOf([0, 3, 200], ...runs))).toBe(expected);
  });
});
