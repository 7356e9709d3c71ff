import { expect, test } from 'vitest';
import { opposite } from '../../../source/engine/board';
import { progressOf } from '../../../source/engine/challenge';
import { formatCode } from '../../../source/engine/code';
import { seedFrom } from '../../../source/engine/random';
import { standingOf } from '../../../source/engine/recording';
import { solveByMethod } from '../../../source/games/sliding/coach/method';
import { formatTime } from '../../../source/ui/wording';
import { openApp, storeWith } from '../../support/app';
import { newGame, play, solve, sprint } from '../../support/games';
import { openStore } from '../../support/home';
import { arrowsFor, down, enter, escapeNow, left, right, up } from '../../support/keys';
import { moves, run } from '../../support/program';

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
  expect(await app.press(`15${enter}`, /the fewest +│\n.*│ is 3\b/)).toMatch(moves(3));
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

/** Solves the board on screen, with this time for its second move and 100 ms for each later one. Gives the whole time. */
async function solveOnScreen(app, ms) {
  const [first, ...rest] = solve(app.played()).log;
  app.type(arrowsFor(first));
  app.clock.ms += ms - 100;
  for (const move of rest) {
    app.clock.ms += 100;
    app.type(arrowsFor(move));
  }
  await app.see('Solved');
  return ms + 100 * (rest.length - 1);
}

const seconds = (ms) => (ms / 1000).toFixed(2);
const stored = (...times) =>
  storeWith(...times.map((ms, index) => solve(newGame(sprint(3), `old ${index}`), ms)));

test.each([24, 45])("in %i rows, this sitting has this sitting's times and no others", async (rows) => {
  const app = await openApp(newGame(sprint(3), 'a'), { columns: 3 * rows + 8, rows, store: stored(9000) });
  expect(app.text()).not.toContain('solved');
  const first = await solveOnScreen(app, 1000);
  await app.press(' ', moves(0));
  const last = await solveOnScreen(app, 1600);
  expect(app.text()).toMatch(
    new RegExp(
      `This sitting[^]*2/2 solved, mean ${formatTime((first + last) / 2)}[^]*${seconds(last)}[ ·]+${seconds(first)}(?![ ·]+9)`,
    ),
  );
});

test('keeps the best average from one start to the next, and announces a better one', async () => {
  const { home } = stored(20_000, 20_000, 20_000, 20_000, 20_000, 90_000, 90_000);
  const worse = await openApp(newGame(sprint(3), 'a'), { store: openStore(home) });
  expect(worse.text()).toMatch(/ao5 +43\.33 +20\.00/);
  await solveOnScreen(worse, 1000);
  expect(worse.text()).not.toContain('New best ao5');

  const better = await openApp(newGame(sprint(3), 'a'), {
    store: stored(1000, 20_000, 20_000, 20_000, 50_000, 20_000, 11_000),
  });
  const average = formatTime((11_000 + 20_000 + 20_000) / 3);
  await solveOnScreen(better, 1000);
  expect(better.text()).toMatch(new RegExp(`ao5 +${average} +★${average}[^]*New best ao5!`));
});

test('shows the best time for each split and their sum, by fringes or by rows', async () => {
  const timed = (seed, a, b) =>
    play(newGame(sprint(3), seed, '1 2 0/5 6 3/4 7 8'), 'U', 100, 'RR', a, 'U', b, 'LL');
  const store = () => storeWith(timed('a', 2000, 3000), timed('b', 4000, 500));
  const byRows = await openApp(play(newGame(sprint(3), 'c', '1 2 0/5 6 3/4 7 8'), 'U', 100, 'RR', 900, 'U'), {
    store: store(),
    settings: { layers: 'rows' },
  });
  expect(byRows.text()).toMatch(/Row [^]* 2 +1\.00 +★1\.00 +-3\.10[^]* 3 +- +0\.50[^]*Sum +1\.00 +1\.50/);
  const byFringes = await openApp(newGame(sprint(3)), { store: store() });
  expect(byFringes.text()).toMatch(/Colour [^]* 1 +- +4\.60[^]* 2 +- +0\.00[^]*Sum +- +4\.60/);
});

test.each([
  ['fringes', 9, [1, 10, 91]],
  ['rows', 10, [91, 99]],
])('colours the %s of a 10×10 board, each its own way', async (layers, count, alike) => {
  const app = await openApp(newGame(sprint(10)), { settings: { layers } });
  const { cells } = standingOf(app.played()).board;
  const colourOf = (tile) => {
    const cell = cells.indexOf(tile);
    return app.cells()[2 + 2 * Math.floor(cell / 10)][3 + 5 * (cell % 10)].background;
  };
  expect(new Set(cells.filter(Boolean).map(colourOf)).size).toBe(count);
  expect(new Set(alike.map(colourOf)).size).toBe(1);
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

test.each(['py', 'myp'])('after %s the coach plays a whole marathon', async (keys) => {
  const app = await openApp(newGame(sprint('2 marathon 3')));
  await app.press(`${keys}++++`, /Board 3\/3[^]*Solved/);
});

test('the review of a relay shows each mistake on a board of its own size', async () => {
  const first = play(newGame(sprint('3 relay'), 'a', '1 2 3/4 5 6/0 7 8'), 'DULL', 'continue');
  const { log } = solve({ ...first, log: '' });
  // It turns back on the very last move, where the better one solves the board.
  const last = log.at(-1);
  const relay = play(first, log.slice(0, -1), opposite[log.at(-2)], log.at(-2), last);
  const { mistakes, moves: count } = run(['review', formatCode(relay), '--json']).json();
  expect([count, ...mistakes.map(({ number, board }) => [number, board.split('/').length])]).toEqual([
    6 + log.length,
    [1, 3],
    [4 + log.length, 2],
  ]);
  const app = await openApp({ scene: 'study', recording: relay, opening: 'review' });
  await app.see('Accuracy');
  const tiles = async (title) =>
    (await app.press(down, title)).match(/Before.*([^]*?)\n.*[a-z]/)[1].match(/\d/g);
  expect(await tiles('Mistake 1 of 2')).toHaveLength(3 * 8);
  expect(await tiles('Mistake 2 of 2')).toHaveLength(3 * 3);
});

test('a challenge on a marathon deals the same boards, and counts the tiles of them all', async () => {
  const solveAll = (run, ms) =>
    standingOf(run).phase === 'over' ? run : solveAll(play(solve(run, ms), 'continue'), ms);
  const rival = solveAll(newGame(sprint('3 marathon 2')), 500);
  const app = await openApp({ scene: 'challenge', rival });
  await app.press(enter, 'Board 1/2');
  for (const move of rival.log.match(/[LRUD]/g)) {
    app.clock.ms += 200;
    app.type(arrowsFor(move));
  }
  await app.see('Your rival wins');
  expect(progressOf(app.saved())).toBe(16);
});

test('the set-up page offers a relay on a square board, and a marathon', async () => {
  const app = await openApp('setup', { store: storeWith(play(game, 'LLL')) });
  await app.press(`${down}${down}${down}${right}${right}`, 'Sprint 4×4 marathon 3');
  expect(await app.press(`${up}${right}`, 'Sprint 4×4 relay')).not.toContain('Marathon');
  await app.press(`${up}${right}${enter}`, /5×5 relay +Board 1\/4/);
});

test('a new game passes over a seed whose board one move solves', async () => {
  const seeds = ['e', 'h', 'a'].map(seedFrom);
  const app = await openApp({ scene: 'new-game', variant: sprint(2) }, { freshSeed: () => seeds.shift() });
  expect(standingOf(app.played()).board.cells).toEqual([2, 3, 0, 1]);
});

test('says what to do until there is a solve to compare with', async () => {
  const first = (await openApp(game)).text();
  expect(first).toContain('Put the tiles in order');
  expect(first).not.toMatch(/ao5|Colour/);
  expect((await openApp(newGame(sprint(3)), { store: stored(9000) })).text()).toMatch(/Colour[^]*ao5/);
});
