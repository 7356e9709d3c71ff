import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dice, newGame, playRandomly, variant } from '../support/games';
import { newHome, openStore } from '../support/home';
import { arrowsFor, isPosix, launch, run } from '../support/program';
import { cli } from '../support/pty';

const rules = variant('2048 classic 8');
const args = '2048 --mode classic --size 8 -g off';
const begun = playRandomly(newGame(rules), 'a', 10);
const moves = (count) => new RegExp(`Moves ${count}\\b`);
const keysFrom = (from, to) => arrowsFor(to.log.slice(from.log.length));
const logsIn = (home) =>
  openStore(home)
    .recordings()
    .map(({ log }) => log)
    .sort();

test('kill -9 in the middle of play leaves one save, which opens', async () => {
  const { home, put } = openStore();
  const roll = dice('kills');
  put(begun);
  for (let kill = 0; kill < 4; kill++) {
    const [before] = logsIn(home);
    const game = launch(args, { home });
    await game.see(moves(before.length));
    const playing = setInterval(() => game.type(arrowsFor('LRUD'[roll(4)])), 4);
    // A frame may be half painted when it is read, and then has no figure yet.
    const shown = () => Number(/Moves (\d+)/.exec(game.screen())?.[1] ?? 0);
    onTestFinished(() => clearInterval(playing));
    await expect.poll(shown).toBeGreaterThan(before.length + roll(80));
    clearInterval(playing);
    await game.kill();
    const store = openStore(home);
    expect(store.recordings().map(({ log }) => log.slice(0, before.length))).toEqual([before]);
    expect(store.notices()).toEqual([]);
  }
});

test('two copies on the same resumed game both keep their progress, and one keeps the rank', async () => {
  const { home, put } = openStore();
  put(begun);
  const copies = ['ours', 'theirs'].map((seed) => ({
    game: launch(args, { home }),
    end: playRandomly(begun, seed, 40),
  }));
  await Promise.all(copies.map(({ game }) => game.see(moves(10))));
  for (const { game, end } of copies) game.type(`${keysFrom(begun, end)}q`);
  await Promise.all(copies.map(({ game }) => game.ended));
  const logs = logsIn(home);
  expect(logs.map((log) => log.replace('h', '')).sort()).toEqual(copies.map(({ end }) => end.log).sort());
  expect(logs.filter((log) => log.includes('h'))).toHaveLength(1);
});

test('with a folder that cannot be written, play goes on, and saving resumes when it can', async () => {
  const home = join(newHome(), 'data');
  writeFileSync(home, '');
  const game = launch(`${args} --seed test`, { home });
  await game.see('Cannot save');
  await game.press(keysFrom(newGame(rules), begun), moves(10));
  rmSync(home);
  await expect.poll(game.screen).not.toContain('Cannot save');
  expect(logsIn(home)).toEqual([begun.log]);
});

test.runIf(isPosix)('a write that is cut short, as on a full disk, leaves the last save whole', async () => {
  const { home, put } = openStore();
  put(begun);
  const game = launch(args, {
    home,
    command: ['sh', '-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, cli],
  });
  await game.see(moves(10));
  await game.press(keysFrom(begun, playRandomly(begun, 'b', 20)), 'Cannot save');
  game.type('q');
  await game.ended;
  expect(game.history()).toContain('Cannot save to');
  expect(logsIn(home)).toEqual([begun.log]);
});

test('a damaged file is named on the screen and after it, and the rest loads', async () => {
  const { home, put } = openStore();
  put(begun);
  writeFileSync(join(home, 'open', 'broken.json'), '{"version":1,"che');
  writeFileSync(join(home, 'settings.json'), '\ufeff{\r\n"ASCII": true}\r\n');
  const game = launch(args, { home });
  for (const text of ['Set aside a damaged file: broken.json', 'classic 8x8', moves(10)])
    await game.see(text);
  game.type('q');
  await game.ended;
  expect(game.history().replaceAll('\n', '')).toContain(join(home, 'damaged', 'broken.json'));
});

test('a review in another window unranks the game in play, which says so at once', async () => {
  const { home, put } = openStore();
  put(begun);
  const game = launch(args, { home });
  await game.see(moves(10));
  expect(run('review last --json', { home }).stderr).toContain('unranked');
  await game.see(/unranked/i);
  const end = playRandomly(begun, 'b', 20);
  game.type(`${keysFrom(begun, end)}q`);
  await game.ended;
  expect(logsIn(home)).toEqual([end.log.replace(begun.log, '$&h')]);
});
