import { expect, test } from 'vitest';
import { movesOf } from '../../../source/engine/move-stack';
import { statusOf } from '../../../source/engine/recording';
import { startAttempt } from '../../../source/games/sliding/rules';
import { movableTiles, reversed } from '../../../source/games/sliding/tiles';
import { openApp, silentCoach, storeWith } from '../../support/app';
import { boardFrom, dawdle, newGame, play, solveLevel, speedslide } from '../../support/games';
import { arrowsFor, enter, escapeNow, left, paste, right, up } from '../../support/keys';
import { moves } from '../../support/program';

/** A run on a 4×4 board that is three slides from solved. It is made up, so it cannot be read back from a store. */
function levelWith(more = {}) {
  const game = newGame(speedslide);
  const attempt = startAttempt(boardFrom('1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15'));
  return {
    ...game,
    state: { ...game.state, level: { ...game.state.level, side: 4, shuffle: [...'RRR'], attempt, ...more } },
  };
}

const game = levelWith();
const animated = { settings: { graphics: 'performant' } };

test('moves by key, by number and by click', async () => {
  const app = await openApp(game);
  await app.press(`${left}19\x7f0${enter}`, moves(2));
  app.click('  11  ');
  await app.see(moves(3));
  expect(app.played().log).toBe('LDL');
});

test('can have the arrows move the gap', async () => {
  const app = await openApp(game, { settings: { arrows: 'gap' } });
  await app.press('ty', 'Move the gap right');
  await app.press(right, moves(1));
  expect(app.played().log).toBe('hL');
});

test('a tip marks the tile to move', async () => {
  const app = await openApp(game);
  await app.press('ty', 'Move 13 left');
  const backgroundOf = (tile) => app.cellAt(app.find(`  ${tile}  `).x, app.find(`  ${tile}  `).y).background;
  expect([13, 14, 9].map(backgroundOf).map((colour) => colour === '#26221d')).toEqual([true, false, false]);
});

test.each([
  [`99${enter}`, 'No tile "99": they are 1 to 15.'],
  [`0${enter}`, 'No tile "0"'],
  [`14${enter}`, 'That tile is not beside the gap.'],
  [up, 'No tile can slide up.'],
  ['u', 'There is no move to take back.'],
  [`/wasd\x01é${enter}`, 'Unknown command "/wasd" · try /quit'],
  [`/pass-b${enter}`, '/pass-b needs a run with --debug.'],
  [paste('wasd 13\r'.repeat(1280)), 'Pasted text is ignored here.'],
  [`/${paste('x'.repeat(10_240))}`, 'That paste is too long.'],
])('refuses bad input %#, with the bell and at no cost', async (keys, message) => {
  const app = await openApp(game);
  await app.press(keys, message);
  await expect.poll(app.bells).toBe(1);
  expect(app.played().log).toBe('');
});

test('keeps a hidden tile out of the list, the tip, the method and the speech', async () => {
  const app = await openApp(levelWith({ hidden: [13] }), { isSpoken: true });
  await app.press('ty', 'Move a hidden tile left');
  await app.press('m', /Take the gap|Slide a hidden/);
  await app.press('tt', /hidden tile.*, at row/);
  await app.press(left, 'Slid a hidden tile left');
  expect(app.text()).not.toMatch(/\b13\b(?! left)/);
});

test('has /give-up?, which shows the keys to press, /surrender, and /quit, which keeps the run', async () => {
  const app = await openApp(game);
  expect(await app.press(`${left}/give-up?${enter}`, /←← [^]*Exactly 2 to go/)).toContain('unranked');
  await app.press(`/oops${escapeNow}/surrender${enter}`, 'Given up on level');
  expect(statusOf(app.played())).toBe('lost');
  await (await openApp(game, { settings: { arrows: 'gap' } })).press(`/give-up?${enter}`, '→→→ ');
  await (
    await openApp(newGame(speedslide, '1'), { columns: 40, rows: 12 })
  ).press(`/give-up?${enter}`, /([←↑↓→]{3} ){3}/);
  await (await openApp(dawdle(newGame(speedslide), 1))).press(`/quit${enter}`, '[C]ontinue');
});

test("the coach's way is never longer than undoing the moves and the shuffle, nor than its last one", async () => {
  const { questions, askCoach } = silentCoach();
  const run = play(dawdle(newGame(speedslide), 3), 'unrank');
  const { shuffle, attempt } = run.state.level;
  const { length } = reversed([...shuffle, ...movesOf(attempt.trail)]);
  const app = await openApp(run, { askCoach });
  await app.press('t', 'Thinking');
  await expect.poll(() => questions).toHaveLength(1);
  questions[0].onAnswer({ moves: [...'LR'.repeat(200)], optimal: false });
  await app.see(`At most ${length} to go`);
});

test('counts down the moves to target and to max, and adds up the events', async () => {
  const events = ['coin', 'angel', 'mouse'].map((name) => ({ name, move: -20 }));
  const app = await openApp(levelWith({ target: 2, max: 6, events }));
  expect(app.text()).toMatch(/Moves to target[^]*Target 2 +2 left[^]*Max 6 +6 left[^]*Events so far +\+500/);
  await app.press(`${left}u${left}`, /Moves to max[^]*Target 2 +passed[^]*Max 6 +3 left/);
});

test('resumes on a summary, which no movement key dismisses', async () => {
  const app = await openApp('menu', { store: storeWith(solveLevel(newGame(speedslide))) });
  await app.press(`cwasd${left}`, 'Promoted to level 2-1');
  expect(await app.press(enter, 'Level 2-1')).toMatch(moves(0));
});

test('lets a key skip the title and the level card, and do nothing else', async () => {
  const fresh = newGame(speedslide);
  const app = await openApp(fresh, animated);
  expect(app.text()).toContain('Any key skips');
  const key = arrowsFor(movableTiles(fresh.state.level.attempt.board)[0].direction);
  expect(await app.press(key, '/ commands')).toMatch(moves(0));
});

test('has a finale the first time that a run clears 6×6, and only then', async () => {
  let run = newGame(speedslide);
  while (run.state.level.side < 6) run = play(solveLevel(run), 'continue');
  const solving = (from) => arrowsFor(solveLevel(from).log.slice(from.log.length));
  const app = await openApp(run, animated);
  await app.press(`x${solving(run)}`, 'All four boards in');
  await app.press('x', 'Champion!');
  const again = await openApp(play(solveLevel(run), 'continue'));
  expect(await again.press(solving(again.played()), 'Next: level 4-3')).not.toContain('Champion');
});

test('swallows no key at an event', async () => {
  const pastTarget = dawdle(newGame(speedslide), newGame(speedslide).state.level.target);
  const expected = dawdle(pastTarget, 40);
  expect(expected.state.level.events).not.toEqual([]);
  const app = await openApp(pastTarget);
  await app.press(expected.log.slice(-40).replace(/[LRUD]/g, arrowsFor), moves(expected.state.moves));
  expect(app.played()).toEqual(expected);
});

test('is solved within target by following tips', async () => {
  const app = await openApp(play(newGame(speedslide), 'unrank'));
  for (let move = 1; app.played().state.phase === 'playing'; move++) {
    const [, way] = /Move \d (.)/.exec(await app.press('t', 'to go'));
    app.type(arrowsFor(way.toUpperCase()));
    await expect.poll(() => app.played().state.moves).toBe(move);
    await expect.poll(app.text).not.toContain('to go');
  }
  await app.see('Promoted');
});

test('shows how far a run got on the map, where the window is tall enough', async () => {
  const run = play(solveLevel(newGame(speedslide)), 'continue');
  const gameOver = async (rows) => (await openApp(run, { rows })).press(`/surrender${enter}`, 'Given up');
  expect(await gameOver(40)).toMatch(/3×3 +cleared.*4×4 +the end.*5×5 +unseen/);
  expect(await gameOver(24)).not.toContain('unseen');
});

test('in a large window, keeps the events as small as they are, and the verdict by the summary', async () => {
  const large = { columns: 140, rows: 45 };
  const level = await openApp(game, large);
  expect(level.find('Best run').y - level.find('Events').y).toBeLessThan(12);
  const summary = await openApp(solveLevel(newGame(speedslide)), large);
  expect(summary.find('Promoted').y - summary.find('cleared').y).toBe(2);
});
