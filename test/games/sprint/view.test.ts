import { expect, test } from 'vitest';
import { standingOf } from '../../../source/engine/recording';
import { solveByMethod } from '../../../source/games/sliding/coach/method';
import { openApp, storeWith } from '../../support/app';
import { newGame, play, solve, sprint } from '../../support/games';
import { arrowsFor, enter, escapeNow, left } from '../../support/keys';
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

test("names the method's next step, marks its tiles' places, and says how to get there", async () => {
  const app = await openApp(newGame(sprint(), 'a', '1 2 0 3/9 7 12 4/5 6 8 15/13 10 14 11'));
  await app.press('m', 'The method unranks');
  expect(await app.press('y', 'Bring 3 and 4 in together')).toMatch(/◇3 +◇4[^]*Slide 3 left, then 4 up/);
  await app.press(left, 'Slide 4 up, into the corner');
  expect(app.saved().ranked).toBe(false);
});

test('has tips and the coach follow the method while that is on, and say why', async () => {
  const app = await openApp(newGame(sprint(), 'a', '1 2 0 3/9 7 4 8/5 6 12 15/13 10 14 11'));
  await app.press('myt', /Move 3 left[^]*Take the gap round 4/);
  await app.press(left, 'They are swapped');
  await app.press('tm', /to go/);
  const { board, moves: before } = app.played().state.attempt;
  await app.press('mp++++', 'Solved');
  expect(app.played().state.attempt.moves - before).toBe(solveByMethod(board).length);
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

test.each([
  ['Space after a solve', play(game, 'L', 900, 'LL'), ' ', 'won'],
  ['Enter after a solve', play(game, 'L', 900, 'LL'), enter, 'won'],
  ['g, which gives up,', play(game, 'L'), 'g', 'lost'],
])('%s deals the next board', async (_, start, key, status) => {
  const app = await openApp(start);
  await app.press(key, 'The clock starts');
  expect(app.store.games.all().map((entry) => entry.status)).toContain(status);
});

test("lists this sitting's times, with their mean and a split for each fringe", async () => {
  const app = await openApp(newGame(sprint(3), 'a'), { rows: 30 });
  for (const ms of [1000, 1500]) {
    const [first, ...rest] = solve(app.played()).log;
    app.type(arrowsFor(first));
    app.clock.ms += ms;
    for (const move of rest) {
      app.clock.ms += 100;
      app.type(arrowsFor(move));
    }
    expect(await app.see('Solved')).toMatch(/Fringes +\d\.\d\d \d\.\d\d /);
    await app.press(' ', moves(0));
  }
  const [last, first] = app.store.games.all().flatMap(({ status, score }) => (status === 'won' ? score : []));
  const seconds = (ms) => (ms / 1000).toFixed(2);
  expect(app.text()).toMatch(
    new RegExp(`2/2[^]*Mean +${seconds((first + last) / 2)}[^]*${seconds(last)} ${seconds(first)}`),
  );
});

test('unranks a solve that comes faster than hands can type', async () => {
  const dealt = newGame(sprint(3), 'a');
  const app = await openApp(dealt);
  await app.press(arrowsFor(solve(dealt).log), 'Faster than hands');
  expect(app.saved()).toMatchObject({
    ranked: false,
    state: { attempt: { board: { cells: [1, 2, 3, 4, 5, 6, 7, 8, 0] } } },
  });
});

test('keeps the rank when a slow link delivers 12 keys together', async () => {
  const app = await openApp(game);
  app.type(left);
  app.clock.ms += 1500;
  expect(await app.press(arrowsFor('RL'.repeat(6)), moves(13))).not.toContain('unranked');
  expect(app.saved().ranked).toBe(true);
});

test('slides tiles under the pointer, if asked to, and loses none of a flood of reports', async () => {
  expect((await openApp(game)).emulator.modes.mouseTrackingMode).not.toBe('any');
  const app = await openApp(newGame(sprint(), 'a', '1 2 3 4/5 6 7 8/9 10 11 12/0 14 15 13'), {
    settings: { hover: true },
  });
  expect(app.emulator.modes.mouseTrackingMode).toBe('any');
  const over = ({ x, y }) => `\x1b[<35;${x + 1};${y + 1}M`.repeat(20);
  const [tile, far] = [app.find('14'), app.find(' 3 ')];
  const gap = { x: app.find(' 9 ').x, y: tile.y };
  await app.press((over(tile) + over(far) + over(gap)).repeat(100) + left, moves(201));
  await app.press(escapeNow, '[N]ew Game');
  expect(app.emulator.modes.mouseTrackingMode).not.toBe('any');
});

test('in a relay, the move that solves a board deals the next, and the clock runs on', async () => {
  const app = await openApp(newGame(sprint('3 relay'), 'a', '1 2 3/4 5 6/0 7 8'));
  app.type(left);
  app.clock.ms += 700;
  await app.press(left, /Board 2\/2 · Moves 2/);
  const { log } = solve({ ...app.played(), log: '' });
  for (const move of log) {
    app.clock.ms += 100;
    app.type(arrowsFor(move));
  }
  await app.see('Solved');
  expect(standingOf(app.saved()).splits).toEqual({ 1: 700, 2: 700 + 100 * log.length });
});

test('the coach plays a whole marathon', async () => {
  const app = await openApp(newGame(sprint('2 marathon 3')));
  await app.press('py++++', /Board 3\/3[^]*Solved/);
});
