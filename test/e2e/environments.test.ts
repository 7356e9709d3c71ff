import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSettings } from '../../source/storage/settings';
import { newHome, openStore } from '../support/home';
import { isPosix, launch, left, moves, run, wheelDown, wheelUp } from '../support/program';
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
