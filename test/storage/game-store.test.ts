import { copyFileSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { bestOf } from '../../source/engine/scores/bests';
import { classic, newGame, play, playRandomly, standard } from '../support/games';
import { newHome, openStore } from '../support/home';

const begun = playRandomly(newGame(classic), 'a', 10);
const finished = playRandomly(newGame(standard));
const filesIn = (home, shelf) => readdirSync(join(home, shelf)).map((name) => join(home, shelf, name));
const logsIn = (home) =>
  openStore(home)
    .recordings()
    .map(({ log }) => log)
    .sort();

function resume(home) {
  const { games } = openStore(home);
  const file = games.fileFor(games.load(games.unfinished()[0]));
  return (recording) => {
    games.save(file, recording);
    games.flush();
  };
}

test('a game has one file, through resuming, ending, undo and ending again', () => {
  const { home, put } = openStore();
  put(playRandomly(newGame(standard), 'moves', 10));
  const save = resume(home);
  for (const recording of [finished, play(finished, 'undo'), playRandomly(play(finished, 'undo'))]) {
    save(recording);
    expect(openStore(home).recordings()).toEqual([recording]);
  }
});

test('saving waits a moment, off the path of the key', async () => {
  const { home, games } = openStore();
  games.save(games.fileFor(), begun);
  expect([games.unfinished().length, logsIn(home)]).toEqual([1, []]);
  await expect.poll(() => logsIn(home)).toEqual([begun.log]);
});

describe('two copies', () => {
  const [ours, theirs] = ['ours', 'theirs'].map((seed) => playRandomly(begun, seed, 20));

  test('that resume the same game both keep their progress', () => {
    const { home, put } = openStore();
    put(begun);
    const [saveOurs, saveTheirs] = [resume(home), resume(home)];
    saveOurs(ours);
    saveTheirs(theirs);
    expect(logsIn(home)).toEqual([ours.log, theirs.log].sort());
  });

  test('lose nothing when one resumes what the other is playing', () => {
    const { home, games } = openStore();
    const file = games.fileFor();
    games.save(file, begun);
    games.flush();
    resume(home)(theirs);
    games.save(file, ours);
    games.flush();
    expect(logsIn(home)).toEqual([ours.log, theirs.log].sort());
  });

  test("see each other's results and bests", () => {
    const home = newHome();
    const copies = [openStore(home), openStore(home)];
    const results = ['a', 'b', 'c', 'd'].map((seed) => playRandomly(newGame(standard, seed)));
    for (const [index, result] of results.entries()) copies[index % 2].put(result);
    expect(copies[0].games.all()).toHaveLength(4);
    expect(bestOf(copies[0].games.highlights()).score).toBe(
      Math.max(...results.map(({ state }) => state.now.score)),
    );
  });
});

describe('a file', () => {
  test.each([
    ['truncated', (text) => text.slice(0, 100)],
    ['emptied', () => ''],
    ['changed in one move', (text) => text.replace(/"log":"./, '"log":"u')],
    ['replaced by other JSON', () => 'null'],
  ])('that was %s is set aside and named, and the rest loads', (_, damage) => {
    const { home, put } = openStore();
    put(begun, playRandomly(begun, 'b', 15));
    const [path] = filesIn(home, 'open');
    const damaged = damage(readFileSync(path, 'utf8'));
    writeFileSync(path, damaged);
    const store = openStore(home);
    expect(store.games.all()).toHaveLength(1);
    expect(store.notices()).toEqual([expect.stringContaining(path)]);
    expect(readFileSync(filesIn(home, 'damaged')[0], 'utf8')).toBe(damaged);
  });

  test('from a newer version is left untouched', () => {
    const { home, put } = openStore();
    put(begun, finished);
    const paths = [filesIn(home, 'open')[0], join(home, 'index.json')];
    for (const path of paths) writeFileSync(path, '{"version":2}');
    const store = openStore(home);
    store.put(finished);
    expect(store.games.all()).toHaveLength(2);
    expect(store.notices()).toEqual(paths.map(() => expect.stringContaining('needs a newer Slidekick')));
    expect(paths.map((path) => readFileSync(path, 'utf8'))).toEqual(['{"version":2}', '{"version":2}']);
  });
});

test('the index spares the games from being read, and follows files that come and go', () => {
  const { home, put } = openStore();
  put(finished, finished);
  const store = openStore(home);
  const reads = vi.spyOn(store.folder, 'readText');
  expect(store.games.all()).toHaveLength(2);
  expect(reads.mock.calls.flat().filter((name) => name.startsWith('finished'))).toEqual([]);

  const [first, second] = filesIn(home, 'finished');
  for (const name of ['a.json', 'b.json']) copyFileSync(first, join(home, 'finished', name));
  rmSync(second);
  writeFileSync(join(home, 'highlights.json'), '{');
  expect([store.games.highlights().length, store.games.all().length]).toEqual([3, 3]);
});

test('a folder that cannot be written gives one warning, keeps the game, and is tried again', async () => {
  const { home, games, notices, put } = openStore();
  writeFileSync(join(home, 'open'), '');
  put(begun);
  games.flush();
  expect(notices()).toEqual([`Cannot save to ${home}: a file stands where a folder should be`]);
  expect(games.load(games.unfinished()[0]).recording).toEqual(begun);
  rmSync(join(home, 'open'));
  await expect.poll(() => logsIn(home)).toEqual([begun.log]);
  expect(notices()).toEqual([]);
});

test('reviewing an unfinished game unranks it, and no other', () => {
  const { games, put } = openStore();
  put(begun, newGame(classic, 'other'));
  expect(games.unrankTwinsOf(begun, 'review')).toBe(true);
  expect(
    games
      .all()
      .map(({ moves, ranked }) => `${moves} ${ranked}`)
      .sort(),
  ).toEqual(['0 true', '10 false']);
});

test('what a killed process left behind is cleared up a day later', () => {
  const { home, games } = openStore();
  vi.setSystemTime(0);
  games.save(games.fileFor(), finished);
  games.flush();
  vi.useRealTimers();
  writeFileSync(join(home, 'open', 'a.tmp'), '');
  utimesSync(join(home, 'open', 'a.tmp'), 0, 0);
  games.tidy();
  expect([filesIn(home, 'open').length, filesIn(home, 'finished').length]).toEqual([0, 1]);
});
