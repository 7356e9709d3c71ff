import { expect, test } from 'vitest';
import { enter, left, openApp, storeWith } from '../../support/app';
import { newGame, play, solve, sprint } from '../../support/games';
import { moves } from '../../support/program';

const game = newGame(sprint(), 'a', '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15');

test('counts time from the first move, but not while paused, suspended or in the help', async () => {
  const app = await openApp(game);
  for (const [ms, keys] of [
    [5000, left],
    [300, ' '],
    [900, ' '],
    [40, '?'],
    [900, '?'],
    [10, '\x1a'],
    [900, ` ${left}${left}`],
  ]) {
    app.clock.ms += ms;
    app.type(keys);
  }
  await app.see(/0\.35[^]*Solved/);
  expect(app.saved().state.ms).toBe(350);
});

test('covers the board while paused, on the menu, and when it is resumed', async () => {
  const app = await openApp('menu', { store: storeWith(play(newGame(sprint(5)), 'LR', 700)) });
  expect(app.text()).not.toContain('24');
  expect(await app.press(`c${left}`, 'Paused')).not.toContain('24');
  expect(await app.press(' ', ' 24 ')).toMatch(moves(app.saved().state.attempt.moves));
});

test('slides a line for a number, a move for each tile', async () => {
  const app = await openApp(game);
  await app.press(`6${enter}`, 'not in line with the gap');
  expect(await app.press(`15${enter}`, 'the fewest is 3')).toMatch(moves(3));
});

test('names the next step of the method, marks its tiles and their places, and follows the player', async () => {
  const app = await openApp(newGame(sprint(), 'a', '1 2 0 3/9 7 12 4/6 5 8 15/13 10 14 11'));
  await app.press('m', 'The method unranks');
  expect(await app.press('y', 'Bring 3 and 4 in together')).toMatch(/◇3 +◇4[^]*2 moves at the fewest/);
  await app.press(left, '1 move at the fewest');
  expect(app.saved().ranked).toBe(false);
});

test('lets a solved board be tried again, unranked', async () => {
  const app = await openApp(play(game, 'LLL'));
  expect(await app.press('r', 'unranked')).toMatch(moves(0));
  expect(app.store.recordings().map(({ state }) => state.attempt.dealt)).toEqual([
    game.setup.board,
    game.setup.board,
  ]);
});

test('shows the best and the averages with this solve in them', async () => {
  const solved = (ms) => solve(newGame(sprint(3), String(ms)), ms);
  const app = await openApp(solved(7000), { store: storeWith(...[1000, 2000, 3000, 9000].map(solved)) });
  expect(app.text()).toMatch(/Best 1\.00[^]*ao5 +4\.00/);
});

test('after a solve and n, the farewell reports the solve', async () => {
  const app = await openApp(play(game, 'L', 1500, 'LL'));
  await app.press('n', moves(0));
  expect(app.services.farewell.text(() => 0)).toBe('Sprint 4×4: time 1.50 in 3 moves (solved)');
});
