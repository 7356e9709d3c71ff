import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSettings } from '../../source/storage/settings';
import { newHome, openStore } from '../support/home';
import { left, wheelDown, wheelUp } from '../support/keys';
import { isPosix, launch, moves, run } from '../support/program';
import { cli } from '../support/pty';

const game = ['2048', '--board', '2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0'];
const movesIn = (home) => run('replay last --json', { home }).json().moves;

test('a Russian keyboard over ssh in Alacritty plays in true colour, and the wheel costs nothing', async () => {
  const session = launch(game, { env: { TERM: 'alacritty', COLORTERM: undefined, LANG: 'ru_RU.UTF-8' } });
  await session.see('Score');
  session.type(`${wheelDown}\x1b${left}${wheelUp}вй`);
  expect((await session.ended).exitCode).toBe(0);
  expect(session.output).toContain('48;2;');
  expect(movesIn(session.home)).toBe(2);
});

test.runIf(isPosix).each([
  ['xterm-256color', 'none'],
  ['xterm-kitty', 'vt200'],
  ['tmux-256color', 'vt200'],
])('with Mouse off, the wheel of %s is kept from sending arrows', async (TERM, tracking) => {
  const { home, folder } = openStore();
  writeSettings(folder, { mouse: false });
  const session = launch(game, { home, env: { TERM } });
  await session.see('Score');
  expect(session.output).toContain('\x1b[?1007l');
  expect(session.emulator.modes.mouseTrackingMode).toBe(tracking);
});

test.runIf(isPosix)('a dumb terminal plays by plain lines', async () => {
  const session = launch(game, { env: { TERM: 'dumb' } });
  await session.see('Score');
  await session.press('a', 'Moved left');
  session.type('q');
  await session.ended;
  expect(session.output).not.toContain('\x1b');
});

test.runIf(isPosix)('closing the window saves the game and exits 129', async () => {
  const status = join(newHome(), 'status');
  const script = `trap "" HUP; "$@"; echo $? > "${status}"`;
  const session = launch(game, { command: ['sh', '-c', script, 'sh', process.execPath, cli] });
  await session.see('Score');
  await session.press(left, moves(1));
  session.child._socket.destroy();
  await expect.poll(() => existsSync(status) && readFileSync(status, 'utf8')).toMatch(/\n/);
  expect(readFileSync(status, 'utf8')).toBe('129\n');
  expect(movesIn(session.home)).toBe(1);
});

test('SLIDEKICK_HOME is enough for a user with no home folder', async () => {
  const homeless = `import os from 'node:os'; os.homedir = () => { throw new Error('no home') }`;
  const preload = `data:text/javascript,${encodeURIComponent(homeless)}`;
  const session = launch(game, { command: [process.execPath, '--import', preload, cli] });
  await session.see('Score');
  session.type('aq');
  expect((await session.ended).exitCode).toBe(0);
  expect(movesIn(session.home)).toBe(1);
});

test.each([
  [{ NO_COLOR: '1' }, [], false],
  [{ NO_COLOR: '1' }, ['--theme', 'dark'], true],
  [{ NO_COLOR: '1', FORCE_COLOR: '1' }, [], true],
])('with %j and %j, there is colour: %s', async (env, flags, hasColour) => {
  const session = launch([...game, ...flags], { env });
  await session.see('Score');
  expect(session.output.includes('48;2;')).toBe(hasColour);
  expect(session.output).not.toContain('Warning');
});

test("Apple's Terminal has plain digits until large ones are chosen", async () => {
  const { home, folder } = openStore();
  const screenOf = () => launch(game, { home, env: { TERM_PROGRAM: 'Apple_Terminal' } }).see('Score');
  expect(await screenOf()).not.toMatch(/[█▀]/);
  writeSettings(folder, { digits: 'large' });
  expect(await screenOf()).toMatch(/[█▀]/);
});

test.runIf(isPosix)("Windows' Ctrl+Break gives the terminal back, and saves the game", async () => {
  const windows = `import os from 'node:os';
    os.constants.signals = { ...os.constants.signals, SIGBREAK: 21 };
    process.on('SIGURG', () => process.emit('SIGBREAK'))`;
  const preload = `data:text/javascript,${encodeURIComponent(windows)}`;
  const session = launch(game, { command: [process.execPath, '--import', preload, cli] });
  await session.see('Score');
  await session.press(left, moves(1));
  session.child.kill('SIGURG');
  expect((await session.ended).exitCode).toBe(149);
  expect(session.emulator.buffer.active.type).toBe('normal');
  expect(movesIn(session.home)).toBe(1);
});
