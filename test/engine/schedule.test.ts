import { expect, test } from 'vitest';
import { chooseSet } from '../../source/engine/schedule';
import { skillIn } from '../../source/engine/training';
import { boardFrom } from '../support/games';

const dayMs = 86_400_000;
const noon = Date.parse('2026-03-14T12:00Z');
const training = { topics: [{ id: 'corner' }, { id: 'room' }] };
const exercise = (tile, source = 'own', topic = 'corner') => ({
  kind: 'move',
  training: '2048',
  source,
  topic,
  board: boardFrom(`${tile} 0/0 0`),
});
const tried = (day, which, outcome) => ({ time: noon + day * dayMs, exercise: which, outcome });

/** Its one new exercise is the wish itself. */
const coach = { exercises: (wish) => [wish] };
const setOn = (day, attempts, games = [], topic?) =>
  chooseSet(training, coach, {
    history: { games, attempts },
    now: { time: noon + day * dayMs, utcOffset: 0 },
    topic,
  });
const daysDue = (attempts, days) => days.filter((day) => setOn(day, attempts).length > 1);

test("a set starts with the player's own turning points, once each, and new ones fill it to eight", () => {
  const games = [2, 4, 2, 8, 16, 32, 64].map((tile) => ({
    time: noon,
    findings: { exercise: exercise(tile) },
  }));
  expect(setOn(0, [], games.slice(0, 3))).toMatchObject([exercise(2), exercise(4), { count: 6 }]);
  expect(setOn(0, [], games).at(-1).count).toBe(3);
  expect(setOn(0, [], games, 'room')).toMatchObject([{ count: 3, topic: 'room' }]);
  expect(setOn(0, [tried(0, exercise(2), 'right')], games.slice(0, 1))).toMatchObject([{ count: 8 }]);
});

test('a missed exercise comes back the next day, and then ever later', () => {
  const missed = [tried(0, exercise(2, 'new'), 'wrong')];
  expect(daysDue(missed, [0, 1, 2])).toEqual([1, 2]);
  const mended = [...missed, tried(1, exercise(2, 'new'), 'right'), tried(4, exercise(2, 'new'), 'right')];
  expect(daysDue(mended, [5, 7, 40])).toEqual([40]);
});

test("a new exercise that was right stays away, and one's own comes back", () => {
  expect(daysDue([tried(0, exercise(2, 'new'), 'right')], [1, 30, 400])).toEqual([]);
  expect(daysDue([tried(0, exercise(2), 'right')], [1, 30])).toEqual([30]);
});

test('an attempt under a clock that ran ahead puts nothing off', () => {
  expect(daysDue([tried(0, exercise(2), 'wrong'), tried(365, exercise(2), 'right')], [1])).toEqual([1]);
});

test('the seed changes with the day, and with each attempt', () => {
  const seeds = [setOn(0, []), setOn(1, []), setOn(0, [tried(0, exercise(2, 'new'), 'right')])].map(
    ([{ seed }]) => seed,
  );
  expect(new Set(seeds).size).toBe(3);
});

test('a skill follows the games and the attempts, and is unknown without either', () => {
  const games = [{ time: noon, findings: { costs: { corner: 60 } } }];
  expect(setOn(0, [], games)[0].skills).toEqual({ corner: expect.closeTo(0.37, 2), room: 1 });
  const attempts = [
    tried(-9, exercise(2), 'wrong'),
    tried(-1, exercise(4), 'right'),
    tried(0, exercise(8), 'right'),
  ];
  const history = { games: [], attempts };
  expect(skillIn('corner', history, noon - 7 * dayMs)).toBeLessThan(0.4);
  expect(skillIn('corner', history)).toBeGreaterThan(0.65);
  expect(skillIn('room', history)).toBeUndefined();
});
