import { fsyncSync, renameSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findFolders } from '../../source/storage/data-folder';
import { causeOf } from '../../source/storage/files';
import { classic, newGame, play, playRandomly } from '../support/games';
import { filesIn, openStore } from '../support/home';

vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal();
  return { ...fs, renameSync: vi.fn(fs.renameSync), fsyncSync: vi.fn(fs.fsyncSync) };
});
vi.mock('node:os', async (importOriginal) => ({ ...(await importOriginal()), homedir: vi.fn(() => '/h') }));

afterEach(() => {
  vi.resetAllMocks();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const begun = playRandomly(newGame(classic), 'a', 10);
const failing = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

test('a file that a scanner holds for a moment is still saved on the way out', () => {
  const { home, put, notices } = openStore();
  vi.mocked(renameSync).mockImplementationOnce(failing('EPERM')).mockImplementationOnce(failing('EBUSY'));
  vi.mocked(renameSync).mockImplementationOnce(failing('EPERM'));
  put(begun);
  expect([openStore(home).recordings(), notices()]).toEqual([[begun], []]);
});

test.runIf(process.platform !== 'win32').each([
  ['ENOSPC', 'no space left on device'],
  ['EIO', 'i/o error'],
  ['EDQUOT', 'the disk quota is used up'],
])('the cause of %s is given in words, whatever Node calls it', (name, words) => {
  expect(causeOf({ code: 'UNKNOWN', errno: -constants.errno[name] })).toBe(words);
});

test('a finished game is forced to the disk before its longer file goes, and not on the path of a key', async () => {
  const { home, games } = openStore();
  const game = games.open(begun);
  game.save(begun);
  games.flush();
  game.save(play(begun, 'abandon'));
  game.close();
  expect([vi.mocked(fsyncSync).mock.calls, filesIn(home, 'open').length]).toEqual([[], 1]);
  await expect.poll(() => filesIn(home, 'open')).toEqual([]);
  expect(openStore(home).recordings()).toEqual([play(begun, 'abandon')]);
});

test('a finished game is forced to the disk on the way out', () => {
  openStore().put(play(begun, 'abandon'));
  expect(fsyncSync).toHaveBeenCalled();
});

test.each([
  ['linux', '/h/.local/share/slidekick', '/xdg/slidekick'],
  ['darwin', '/h/Library/Application Support/slidekick', '/h/Library/Caches/slidekick'],
  ['win32', '/local/slidekick/Data', '/local/slidekick/Cache'],
])('on %s the folders are the usual ones', (platform, data, cache) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  const variables = { SLIDEKICK_HOME: '', XDG_DATA_HOME: '', XDG_CACHE_HOME: '/xdg', LOCALAPPDATA: '/local' };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(findFolders()).toEqual({ data: join(data), cache: join(cache) });
});

test('SLIDEKICK_HOME serves a user who has no home folder', () => {
  vi.mocked(homedir).mockImplementation(failing('ENOENT'));
  for (const name of ['SLIDEKICK_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME', 'LOCALAPPDATA', 'HOME'])
    vi.stubEnv(name, '');
  expect(findFolders).toThrow('set SLIDEKICK_HOME');
  vi.stubEnv('SLIDEKICK_HOME', 'mine');
  expect(findFolders()).toEqual({ data: resolve('mine'), cache: resolve('mine', 'cache') });
});

test('a relative path in an XDG variable is ignored', () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
  const variables = { SLIDEKICK_HOME: '', XDG_DATA_HOME: '~/.local/share', XDG_CACHE_HOME: 'cache' };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(findFolders()).toEqual({
    data: join('/h/.local/share/slidekick'),
    cache: join('/h/.cache/slidekick'),
  });
});

test('the cache stays out of SLIDEKICK_HOME, which may be synced', () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
  const variables = { SLIDEKICK_HOME: '/synced', HOME: '/me', XDG_CACHE_HOME: '' };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(findFolders()).toEqual({ data: resolve('/synced'), cache: join('/me/.cache/slidekick') });
});

test('a file that is held for long is replaced, with no wait', () => {
  const { home, games } = openStore();
  const game = games.open(begun);
  game.save(begun);
  games.flush();
  vi.mocked(renameSync).mockImplementationOnce(failing('EBUSY'));
  game.save(playRandomly(begun, 'b', 11));
  games.flush();
  expect([games.all(), filesIn(home, 'open').length]).toMatchObject([[{ moves: 11, ranked: true }], 1]);
});
