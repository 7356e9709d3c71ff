import { spawnSync } from 'node:child_process';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findCodes, parseCode } from '../../source/engine/code';
import { games } from '../../source/games';
import { dice, newGame, playRandomly, standard, variant } from '../support/games';
import { newHome, openStore } from '../support/home';
import { arrowsFor } from '../support/keys';
import { isPosix, launch, run } from '../support/program';
import { cli, environment } from '../support/pty';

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

test.runIf(isPosix)(
  'a write that is cut short, as on a full disk, leaves the last save whole, and the code is printed',
  async () => {
    const { home, put } = openStore();
    put(begun);
    const game = launch(args, {
      home,
      command: ['sh', '-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, cli],
    });
    await game.see(moves(10));
    await game.press(keysFrom(begun, playRandomly(begun, 'b', 20)), 'Cannot save');
    game.type('q');
    expect((await game.ended).exitCode).toBe(1);
    expect(game.history()).toContain('Cannot save to');
    const printed = parseCode(findCodes(game.history())[0], games);
    expect(printed.log).toBe(playRandomly(begun, 'b', 20).log);
    expect(logsIn(home)).toEqual([begun.log]);
  },
);

test('a damaged file is named on the screen and after it, and the rest loads', async () => {
  const { home, put } = openStore();
  put(begun);
  writeFileSync(join(home, 'open', 'broken.json'), '{"version":1,"checksum":1}');
  writeFileSync(join(home, 'settings.json'), '\ufeff{\r\n"ASCII": true}\r\n');
  const game = launch(args, { home });
  for (const text of ['Set aside a damaged file: broken.json', 'classic 8x8', moves(10)])
    await game.see(text);
  game.type('q');
  await game.ended;
  expect(game.history().replaceAll('\n', '')).toContain(join(home, 'damaged', 'broken.json'));
});

test('a review in another window unranks the game in play, which says so at its next move', async () => {
  const { home, put } = openStore();
  put(begun);
  const game = launch(args, { home });
  await game.see(moves(10));
  expect(run('review last --json', { home }).stderr).toContain('unranked');
  const end = playRandomly(begun, 'b', 20);
  await game.press(keysFrom(begun, end), /unranked/i);
  game.type('q');
  await game.ended;
  expect(openStore(home).recordings()).toMatchObject([{ ranked: false, state: { now: end.state.now } }]);
});

test.runIf(isPosix)('output that a full disk cuts short is an error', () => {
  const { home, put } = openStore();
  put(...['a', 'b', 'c', 'd', 'e'].map((seed) => playRandomly(newGame(standard, seed))));
  const script = 'ulimit -f 1; exec "$@" scores --csv > "$SLIDEKICK_HOME/out.csv"';
  const ran = spawnSync('sh', ['-c', script, 'sh', process.execPath, cli], {
    env: environment(home),
    encoding: 'utf8',
  });
  expect([ran.status, ran.stderr]).toEqual([1, 'slidekick: cannot write the output: file too large\n']);
});

test.runIf(isPosix)('scores fails, and names the folder, when the finished games cannot be read', () => {
  const home = newHome();
  symlinkSync('finished', join(home, 'finished'));
  const { status, stdout, stderr } = run('scores', { home });
  expect([status, stdout]).toEqual([1, 'The scores cannot be read.\n']);
  expect(stderr).toContain(`${join(home, 'finished')} cannot be read`);
});
