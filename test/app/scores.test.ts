import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordsOf } from '../../source/engine/records';
import { bestOf } from '../../source/engine/scores';
import { openApp, storeWith } from '../support/app';
import { newGame, playRandomly, solve, sprint, standard } from '../support/games';
import { filesIn, merge, openStore } from '../support/home';
import { down, enter, escape, right } from '../support/keys';
import { run } from '../support/program';

const solves = (...seconds) =>
  seconds.map((each, index) => solve(newGame(sprint(3), String(index)), 1000 * each));

test('the bests have the best average of all time, and its history leads to the games', async () => {
  const app = await openApp('scores', { store: storeWith(...solves(9, 8, 7, 6, 10, 5, 30, 30, 30)) });
  expect(app.text()).toMatch(/Best ao5[^]*Sprint 3×3 +5\.00 +9 +- +0 +7\.00/);
  await app.press(right, /ao5 +23\.33 +7\.00/);
  const history = await app.press('b', 'Past bests');
  expect(history.match(/(?<=09:0\d +)\S+ +\S+/g).map((line) => line.split(/ +/).join(' '))).toEqual([
    '5.00 7.00',
    '- 8.00',
    '6.00 -',
    '7.00 -',
    '8.00 -',
    '9.00 -',
  ]);
  await app.press(enter, 'Replay');
  await app.press(escape, /▸ \S+ 09:05 +5\.00/);
});

test('the list of games has the highest tile', async () => {
  const game = playRandomly(newGame(standard));
  const app = await openApp('scores', { store: storeWith(game) });
  expect(app.text()).toMatch(
    new RegExp(`Tile[^]*2048 standard 4×4 +[\\d,]+ +${Math.max(...game.state.now.board.cells)} `),
  );
});

test('a game is struck from the records and put back, and no file goes', async () => {
  const app = await openApp('scores', { store: storeWith(...solves(1, 4)) });
  const { home } = app.store;
  const files = filesIn(home, 'finished');
  expect(await app.press(`${down}x`, 'solved struck')).toMatch(/Sprint 3×3 +4\.00 +1 /);
  await expect.poll(() => filesIn(home, 'struck')).toHaveLength(1);
  expect(run('scores --json', { home }).json().games).toMatchObject([
    { struck: false },
    { struck: true, ranked: true },
  ]);
  await app.press('x', /Sprint 3×3 +1\.00 +2 /);
  await expect.poll(() => bestOf(openStore(home).games.highlights()).score).toBe(1000);
  expect(filesIn(home, 'finished')).toEqual(files);
});

test('a strike, and a later putting back, survive merges and reach a game that the highlights had dropped', () => {
  const [here, there] = [storeWith(...solves(2, 2, 2, 2, 1, ...new Array(105).fill(20))), openStore()];
  merge(here.home, there.home);
  const bestAo5 = ({ games }) => recordsOf(games.highlights()).averages[5];
  const oldest = (store) => store.games.all().slice(-2);
  expect([here, there].map(bestAo5)).toEqual([2000, 2000]);
  for (const game of oldest(here)) here.games.strike(game, true);
  merge(join(here.home, 'struck'), join(there.home, 'struck'));
  expect([here, there].map(bestAo5)).toEqual([8000, 8000]);
  for (const game of oldest(there)) there.games.strike(game, false);
  merge(here.home, there.home);
  merge(there.home, here.home);
  expect([here, there].map(bestAo5)).toEqual([2000, 2000]);
});

test('in a large window no panel has an empty line', async () => {
  const app = await openApp('scores', { store: storeWith(...solves(9, 8)), columns: 140, rows: 45 });
  expect(app.text()).not.toMatch(/│ +│/);
});
