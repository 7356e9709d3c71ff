import { expect, test } from 'vitest';
import { playMoves, statusOf } from '../../source/engine/recording';
import { arrowsFor, down, enter, escape, left, openApp, paste, right, up } from '../support/app';
import { classic, newGame, play, playRandomly, practice, standard } from '../support/games';
import { openStore } from '../support/home';
import { moves } from '../support/program';

const movementKeys = `wasdhjklWASD${up}${down}${left}${right}`;
const almost = () => newGame(standard, 'a', '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0');
const begun = playRandomly(newGame(standard), 'a', 10);

test('each key of a burst meets the state that the last one left', async () => {
  const app = openApp(newGame(practice));
  const expected = play(newGame(practice), 'LDRU', 'undo', 'undo', 'redo', 'LD');
  await app.press(`aS${right}kuurHj`, moves(expected.state.now.moves));
  expect(app.saved()).toEqual(expected);
});

test('the choice at 2048 ignores movement keys, and finishing keeps the best score', async () => {
  const app = openApp(almost());
  await app.press(left + movementKeys, 'Keep going, or finish?');
  await app.press('f', 'You win!');
  expect([statusOf(app.saved()), app.saved().state.now.moves]).toEqual(['won', 1]);
  expect(await app.press('n', moves(0))).toMatch(/Best.*\n[ │]+2048│/);
});

test('going on from the choice takes moves again', async () => {
  const app = openApp(almost());
  expect(await app.press(left + enter + right, moves(2))).toMatch(/Goal +4096/);
});

test('game over keeps the board, ignores movement, and can be undone', async () => {
  const over = playRandomly(newGame(standard));
  const app = openApp(over);
  expect(await app.press(`${movementKeys}u`, moves(over.state.now.moves - 1))).not.toContain('Game over');
  expect(app.store.recordings().map(statusOf)).toEqual(['playing']);
});

test('no single key, and no paste, wipes a game', async () => {
  const app = openApp(begun);
  for (let code = 32; code < 127; code++) {
    const key = String.fromCharCode(code);
    if (!/[wasdhjkluq]/i.test(key))
      app.type(`${key}${/[ntp]/i.test(key) ? `${movementKeys}n` : key.replace(/[^?]/, '')}`);
  }
  await app.press(paste('nyq'), 'Pasted text is ignored');
  expect(app.store.recordings()).toEqual([begun]);
});

test('n asks, and keeps the game that is given up', async () => {
  const app = openApp(begun);
  await app.press('n', 'Give this game up');
  await app.press('y', moves(0));
  expect(
    app.store.games
      .all()
      .map(({ moves, abandoned }) => `${moves} ${abandoned}`)
      .sort(),
  ).toEqual(['0 false', '10 true']);
});

test('a tip asks once, unranks, and lasts for one move', async () => {
  const app = openApp(begun);
  await app.press('t', 'A tip unranks this game');
  const [, tip] = /Tip: move (.)/.exec(await app.press('y', 'Tip: move'));
  expect(await app.press(arrowsFor(tip.toUpperCase()), moves(11))).not.toContain('Tip');
  expect(await app.press('t', 'Tip: move')).toContain('unranked');
});

test('the coach plays, at a speed that can be set, until a movement key takes the game back', async () => {
  const app = openApp(newGame(practice));
  await app.press('p++++-', 'Coach plays 30/s');
  await expect.poll(() => app.saved().state.now.moves).toBeGreaterThan(3);
  await app.press(left, 'The game is yours again');
  expect(app.saved().log).toMatch(/^[LRUD]+$/);
});

test('a new best is celebrated as it happens', async () => {
  const store = openStore();
  store.put(play(playRandomly(newGame(standard, 'old'), 'a', 8), 'abandon'));
  const app = openApp(almost(), { store });
  expect(app.screen()).not.toContain('New best');
  expect(await app.press(left, 'New best!')).toContain('Best ★');
});

test('a window that is too small takes no moves, and the game returns with it', async () => {
  const app = openApp(begun);
  const before = app.screen();
  app.terminal.resize(30, 8);
  await app.see('Needs 40×12');
  app.type(`${movementKeys}ny`);
  app.terminal.resize(31, 3);
  await expect.poll(app.screen).not.toContain('q quit');
  app.terminal.resize(80, 24);
  expect(await app.see('Score')).toBe(before);
});

test('tiles slide and pulse, and come to rest as they would without animation', async () => {
  const game = newGame(classic, 'a', '0 0 8 8/0 0 0 0/0 0 0 0/0 0 0 0');
  const app = openApp(game, { depth: 'true', settings: { graphics: 'normal' } });
  const atRest = openApp(playMoves(game, ['L']), { depth: 'true' }).screen();
  app.type(left);
  await expect.poll(app.screen).toBe(atRest);
  expect(
    app.frames.some((frame) => frame.includes('+16') && frame.includes(' 8 ') && frame !== app.frames[0]),
  ).toBe(true);
});

test('by ear, a move says what merged and what appeared', async () => {
  const app = openApp(newGame(classic, 'a', '0 0 8 8/0 0 0 0/0 0 0 0/0 0 0 0'), { isSpoken: true });
  expect(await app.press(left, 'Moved left.')).toMatch(
    /Merged into 16 at row 1 column 1\. New [24] at row \d column \d\.\nRow 1: 16, /,
  );
});

test('keys after Esc reach the menu, and Continue brings the same board back', async () => {
  const app = openApp(begun);
  const before = app.screen();
  await app.press(`${escape}${enter}?`, 'back to the game');
  expect(await app.press('?', 'Score')).toBe(before);
});
