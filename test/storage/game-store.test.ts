import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { formatCode, parseCode } from '../../source/engine/code';
import { dailySetup } from '../../source/engine/daily';
import { hashText } from '../../source/engine/random';
import { standingOf, startRecording } from '../../source/engine/recording';
import { bestOf, lastPlayed } from '../../source/engine/scores';
import { games as allGames } from '../../source/games';
import { DataFolder } from '../../source/storage/data-folder';
import { GameStore } from '../../source/storage/game-store';
import { IndexFile } from '../../source/storage/index-file';
import { readSavedGame } from '../../source/storage/save-format';
import { classic, newGame, play, playRandomly, sprint, standard, variant } from '../support/games';
import { filesIn, merge, newHome, openStore } from '../support/home';

const begun = playRandomly(newGame(classic), 'a', 10);
const finished = playRandomly(newGame(standard));
const daily = startRecording(dailySetup(classic.game, '2026-03-14'));
const results = ['a', 'b', 'c', 'd']
  .map((seed) => playRandomly(newGame(standard, seed)))
  .sort((a, b) => standingOf(a).score - standingOf(b).score);

const logsIn = (home) =>
  openStore(home)
    .recordings()
    .map(({ log }) => log)
    .sort();
const ranksIn = (home) =>
  openStore(home)
    .games.all()
    .map(({ moves, ranked }) => `${moves} ${ranked}`)
    .sort();

/** A copy of the program that starts the game given, or else resumes the newest. Its `save` writes at once. */
function sitDown(home, fresh?) {
  const { games } = openStore(home);
  const [entry] = fresh ? [] : games.unfinished();
  const recording = fresh ?? games.load(entry);
  const game = games.open(recording, entry?.id);
  const onUnranked = vi.fn();
  const save = (next) => (game.save(next), games.flush());
  game.onUnranked(onUnranked);
  const quit = () => (game.close(), games.tidy());
  return { games, game, id: game.id, recording, onUnranked, save, quit };
}

const anHourLater = () => vi.setSystemTime(Date.now() + 3_700_000);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a game has one record, through resuming, ending, leaving, undo and ending again', () => {
  const { home, put } = openStore();
  put(playRandomly(newGame(standard), 'moves', 10));
  const { games, id, save, quit } = sitDown(home);
  for (const recording of [finished, play(finished, 'undo'), playRandomly(play(finished, 'undo'))]) {
    save(recording);
    expect(openStore(home).recordings()).toEqual([recording]);
  }
  quit();
  expect([filesIn(home, 'open').length, filesIn(home, 'finished').length]).toEqual([0, 1]);

  const [ended] = openStore(home).recordings();
  const revived = games.open(ended, id);
  revived.save(play(ended, 'undo'));
  expect(games.highlights()).toMatchObject([{ id, status: 'playing', ranked: true }]);
  revived.close();
  expect(openStore(home).recordings()).toEqual([play(ended, 'undo')]);
});

test('saving waits a moment, off the path of the key', async () => {
  const { home, games } = openStore();
  games.open(begun).save(begun);
  expect([games.unfinished().length, logsIn(home)]).toEqual([1, []]);
  await expect.poll(() => logsIn(home)).toEqual([begun.log]);
});

test('a wait that grows between saves is stored as one, and so are the board and the rival', () => {
  const start = newGame(sprint(3), 'a', '8 2 0/4 6 1/3 7 5');
  let recording = { ...start, setup: { ...start.setup, rival: formatCode(begun) } };
  const home = newHome();
  const { save } = sitDown(home, recording);
  for (const step of ['R', 90, 30, 1000, 'R', 5, 'U']) {
    save((recording = play(recording, step)));
    expect(openStore(home).recordings()).toEqual([recording]);
  }
  expect(readSavedGame(readFileSync(filesIn(home, 'open')[0], 'utf8'), allGames)).toEqual(recording);
});

test('looking at a game changes nothing', () => {
  const { home, put } = openStore();
  put(begun);
  const before = filesIn(home, 'open');
  const { recording, save, quit } = sitDown(home);
  save(recording);
  quit();
  sitDown(home, finished).quit();
  expect([filesIn(home, 'open'), filesIn(home, 'finished')]).toEqual([before, []]);
});

describe('a long game', () => {
  const long = playRandomly(newGame(variant('2048 practice 8')), 'a', 1500);

  test('costs a short line for a move, also for the first after resuming', () => {
    const { home, put } = openStore();
    put(long);
    const before = statSync(filesIn(home, 'open')[0]);
    sitDown(home).save(play(long, 'undo'));
    const [after, ...others] = filesIn(home, 'open').map((path) => statSync(path));
    expect([after.ino, others]).toEqual([before.ino, []]);
    expect(after.size - before.size).toBeLessThan(300);
  });

  test('resumes without being played again, and does as well with a damaged index', () => {
    const { home, put } = openStore();
    put(long);
    const later = play(long, 'undo', 'undo');
    const { save, quit } = sitDown(home);
    save(later);
    quit();
    const reduce = vi.spyOn(long.setup.game, 'reduce');
    expect(openStore(home).recordings()).toEqual([later]);
    expect(reduce).not.toHaveBeenCalled();
    for (const path of filesIn(home, 'cache'))
      writeFileSync(
        path,
        readFileSync(path, 'latin1').replace('"score":1', '"score":2').replace('"moves":1', '"moves":2'),
        'latin1',
      );
    expect(openStore(home).recordings()).toEqual([later]);
  });

  test('never takes the state of another fork, or of a shorter wait', () => {
    const { home, put } = openStore();
    const timed = play(playRandomly(newGame(sprint()), 'a', 600), 12);
    put(timed);
    const [ours, theirs] = [sitDown(home), sitDown(home)];
    ours.save(play(timed, 113));
    expect(openStore(home).recordings()).toEqual([play(timed, 113)]);
    const forks = [play(timed, 113, 'undo'), playRandomly(timed, 'b', 1200)];
    ours.save(forks[0]);
    theirs.save(forks[1]);
    theirs.quit();
    const states = openStore(home)
      .recordings()
      .map(({ state }) => state);
    expect(states).toEqual([forks[1].state, forks[0].state]);
  });
});

describe('two copies', () => {
  const [ours, theirs] = [playRandomly(begun, 'ours', 20), playRandomly(begun, 'theirs', 30)];

  test('that play on differently keep both games, and the one that came second is told that it is unranked', () => {
    const { home, put } = openStore();
    put(begun);
    const [first, second] = [sitDown(home), sitDown(home)];
    first.save(ours);
    second.save(theirs);
    expect(ranksIn(home)).toEqual(['20 true', '30 false']);
    expect([first, second].map(({ onUnranked }) => onUnranked.mock.calls.length)).toEqual([0, 1]);
    second.save(play(theirs, 'unrank'));
    expect(ranksIn(home)).toEqual(['20 true', '30 false']);
  });

  test('lose nothing when one resumes what the other is playing', () => {
    const home = newHome();
    const first = sitDown(home, begun);
    first.save(begun);
    sitDown(home).save(theirs);
    first.save(ours);
    expect(logsIn(home)).toEqual([`${ours.log}h`, theirs.log].sort());
  });

  test('leave one game when one of them only looked', () => {
    const { home, put } = openStore();
    put(begun);
    const [player, looker] = [sitDown(home), sitDown(home)];
    player.save(playRandomly(begun));
    player.quit();
    looker.quit();
    expect([logsIn(home), filesIn(home, 'open')]).toEqual([[playRandomly(begun).log], []]);
  });

  test("see each other's results and bests", () => {
    const home = newHome();
    const copies = [openStore(home), openStore(home)];
    for (const [index, result] of results.entries()) {
      copies[index % 2].put(result);
      expect(bestOf(copies[1 - (index % 2)].games.highlights()).score).toBe(standingOf(result).score);
    }
  });

  test('keep both attempts at a daily, and rank the first', () => {
    const home = newHome();
    const [first, second] = [sitDown(home, daily), sitDown(home, daily)];
    first.save(playRandomly(daily, 'a', 5));
    second.save(play(playRandomly(daily, 'b', 7), 'abandon'));
    second.quit();
    first.save(play(playRandomly(daily, 'a', 9), 'abandon'));
    first.quit();
    expect(ranksIn(home)).toEqual(['7 false', '9 true']);
    const { games } = openStore(home);
    expect(games.all().map((entry) => parseCode(games.codeOf(entry), allGames).ranked)).toEqual([
      true,
      false,
    ]);
  });
});

describe('help', () => {
  test.each([
    ['a review', (home) => openStore(home).games.unrankDeal(begun)],
    ['a tip', (home) => sitDown(home).save(play(begun, 'unrank'))],
  ])('from %s in another copy unranks the game in play by its next save, and no other', (_, help) => {
    const { home, put } = openStore();
    put(newGame(classic, 'other'));
    const player = sitDown(home, begun);
    player.save(begun);
    expect(player.games.stakeIn(begun, { time: 0, utcOffset: 0 })).toBe('own');
    help(home);
    player.save(playRandomly(begun, 'b', 11));
    expect(player.onUnranked).toHaveBeenCalledOnce();
    player.save(play(playRandomly(begun, 'b', 20), 'abandon'));
    player.quit();
    expect(ranksIn(home)).toEqual(['0 true', '20 false']);
  });

  test('is found by the save that ends the game', () => {
    const home = newHome();
    const player = sitDown(home, begun);
    player.save(begun);
    openStore(home).games.unrankDeal(begun);
    player.save(play(begun, 'abandon'));
    expect(player.onUnranked).toHaveBeenCalledOnce();
  });

  test('comes too late for a game that is over', () => {
    const { home, games, put } = openStore();
    put(finished);
    games.unrankDeal(finished);
    expect(openStore(home).recordings()).toEqual([finished]);
  });

  test('with a daily deal unranks an attempt that is yet to start', () => {
    const { home, games } = openStore();
    games.unrankDeal(daily);
    expect(games.dailySetup(classic.game, '2026-03-14').fair).toBe(false);
    const { save, onUnranked } = sitDown(home, daily);
    save(daily);
    expect(onUnranked).toHaveBeenCalledOnce();
  });

  test('on another machine unranks the best game, and brings back the one before', () => {
    const { home, put } = openStore();
    const other = openStore();
    vi.setSystemTime(Date.now() - 1000);
    other.games.unrankDeal(results[3]);
    vi.useRealTimers();
    put(...results);
    rmSync(join(home, 'cache'), { recursive: true });
    expect(bestOf(openStore(home).games.highlights()).score).toBe(standingOf(results[3]).score);
    merge(other.home, home);
    expect(bestOf(openStore(home).games.highlights()).score).toBe(standingOf(results[2]).score);
  });
});

describe('copying', () => {
  test('the folder out and back, between resumes and during play, leaves one game', () => {
    const { home, put } = openStore();
    const backup = newHome();
    put(begun);
    for (const moves of [20, 30, 40]) {
      const { recording, save, quit } = sitDown(home);
      const half = playRandomly(recording, 'a', moves - 5);
      save(half);
      merge(home, backup);
      save(playRandomly(half, 'a', moves));
      quit();
      merge(backup, home);
      expect(ranksIn(home)).toEqual([`${moves} true`]);
    }
    openStore(home).games.tidy();
    expect(filesIn(home, 'open')).toHaveLength(1);
  });

  test('the folder back after a kill keeps the moves that were made since it was copied out', () => {
    const [home, backup] = [newHome(), newHome()];
    const [early, late] = [6, 43].map((moves) => playRandomly(newGame(classic), 'a', moves));
    const { save } = sitDown(home, early);
    save(early);
    merge(home, backup);
    save(late);
    sitDown(home).quit();
    merge(backup, home);
    expect(openStore(home).recordings()).toEqual([late]);
  });

  test.each([
    ['finished', finished, 0],
    ['finished', finished, 100],
    ['open', begun, 0],
  ])('a file into %s shows its game once it is whole (%#)', (subfolder, recording, bytes) => {
    const [here, there] = [openStore(), openStore()];
    there.put(recording);
    merge(there.home, here.home);
    const [path] = filesIn(here.home, subfolder);
    const whole = readFileSync(path);
    writeFileSync(path, whole.subarray(0, bytes));
    here.games.tidy();
    expect([here.games.all(), here.notices()]).toEqual([[], [expect.stringContaining('still being copied')]]);
    writeFileSync(path, whole);
    expect([here.games.highlights().length, here.notices()]).toEqual([1, []]);
    expect([here.recordings(), filesIn(here.home, 'damaged')]).toEqual([[recording], []]);
  });

  test('a finished game under other names counts it once', () => {
    const { home, put } = openStore();
    put(finished);
    const [path] = filesIn(home, 'finished');
    for (const name of ['NAME (1).json', 'a.jsonl']) copyFileSync(path, join(home, 'finished', name));
    expect(openStore(home).recordings()).toEqual([finished]);
  });

  test('an old save back does not revive a game that ended many games ago', () => {
    const { home, put } = openStore();
    const backup = newHome();
    put(begun);
    merge(home, backup);
    const { save, quit } = sitDown(home);
    save(play(begun, 'abandon'));
    quit();
    put(
      ...Array.from({ length: 26 }, (_, seed) =>
        play(playRandomly(newGame(classic, `${seed}`), 'a', 25), 'abandon'),
      ),
    );
    cpSync(join(backup, 'open'), join(home, 'open'), { recursive: true });
    expect(openStore(home).games.unfinished()).toEqual([]);
  });

  test('a higher score into a folder too large to list at each start changes the best at once', () => {
    const [here, there] = [openStore(), openStore()];
    here.put(results[0]);
    const [path] = filesIn(here.home, 'finished');
    for (let copy = 0; copy < 500; copy++) copyFileSync(path, `${path}.${copy}.json`);
    here.games.highlights();
    there.put(results[3]);
    merge(join(there.home, 'finished'), join(here.home, 'finished'));
    expect(bestOf(openStore(here.home).games.highlights()).score).toBe(standingOf(results[3]).score);
  });

  test('in a folder with a higher score changes the best at once, whichever caches come along', () => {
    for (const [ours, theirs] of [
      [0, 3],
      [3, 0],
    ]) {
      const [here, there] = [openStore(), openStore()];
      here.put(results[ours]);
      there.put(results[theirs]);
      for (const { games } of [here, there]) games.highlights();
      merge(there.home, here.home);
      expect(bestOf(openStore(here.home).games.highlights()).score).toBe(standingOf(results[3]).score);
    }
  });
});

describe('a file', () => {
  const withChecksum = (data) => JSON.stringify({ version: 2, checksum: crc32(JSON.stringify(data)), data });
  const changed = (change) => (text) => withChecksum({ ...JSON.parse(text).data, ...change });

  test.each([
    ['truncated', (text) => text.slice(0, 100)],
    ['emptied', () => ''],
    ['changed in one move', (text) => text.replace(/"log":"./, '"log":"u')],
    ['replaced by other JSON', () => 'null'],
    ['given a right checksum and no data', () => withChecksum({})],
    ['given the same in format 1', () => `{"version":1,"checksum":${hashText('{}')},"data":{}}`],
    ['given a log that the rules forbid', changed({ log: 'uu' })],
    ['nested 20,000 deep', () => `{"version":2,"data":${'['.repeat(2e4)}${']'.repeat(2e4)}}`],
    ['given an id that is a path', changed({ id: '../x' })],
  ])('that was %s is set aside and named, and the rest loads', (_, damage) => {
    const { home, put } = openStore();
    put(begun, playRandomly(begun, 'b', 15));
    const [path] = filesIn(home, 'open');
    const damaged = damage(readFileSync(path, 'utf8'));
    writeFileSync(path, damaged);
    anHourLater();
    const store = openStore(home);
    expect(store.recordings().filter(Boolean)).toHaveLength(1);
    expect(store.notices()).toEqual([expect.stringContaining(path)]);
    expect(readFileSync(filesIn(home, 'damaged')[0], 'utf8')).toBe(damaged);
    expect(() => readSavedGame(damaged, allGames)).toThrow('damaged');
  });

  test.each([
    ['CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['an indent', (text) => JSON.stringify(JSON.parse(text), undefined, 2)],
    ['blank lines', (text) => ` \r${text} \r\r`],
    ['no last newline', (text) => text.trim()],
    ['no summary', changed({ summary: undefined })],
  ])('that was saved with %s opens, and can be played on', (_, edit) => {
    const { home, put } = openStore();
    put(begun);
    const [path] = filesIn(home, 'open');
    writeFileSync(path, edit(readFileSync(path, 'utf8')));
    sitDown(home).save(playRandomly(begun, 'b', 15));
    expect([ranksIn(home), filesIn(home, 'open').length]).toEqual([['15 true'], 1]);
  });

  test('whose last line is cut short keeps the game up to there, and says so once', () => {
    const home = newHome();
    const { save } = sitDown(home, begun);
    save(begun);
    save(playRandomly(begun, 'b', 15));
    const [path] = filesIn(home, 'open');
    writeFileSync(path, readFileSync(path).subarray(0, -9));
    const waiting = openStore(home);
    waiting.games.tidy();
    expect([waiting.recordings(), filesIn(home, 'open')]).toEqual([[begun], [path]]);
    anHourLater();
    for (const notices of [[expect.stringContaining('kept up to move 10')], []]) {
      const store = openStore(home);
      expect([store.recordings(), store.notices()]).toEqual([[begun], notices]);
    }
  });

  test.runIf(process.platform !== 'win32')('is named with its control characters escaped', () => {
    const { home, folder, games } = openStore();
    mkdirSync(join(home, 'open'));
    writeFileSync(join(home, 'open', '\x1b[2J\n.json'), '{"version":2}');
    games.all();
    expect(folder.notices.list()[0].brief).toBe('Set aside a damaged file: \\u{1b}[2J\\u{a}.json');
    expect(folder.notices.list()[0].full).not.toMatch(/\p{C}/u);
  });

  test.each([
    ['format', () => '{"version":4}\n{"version":4}\n'],
    ['game', changed({ setup: { variant: 'chess', seed: [1, 2, 3, 4], fair: true } })],
  ])('of a newer %s is named and left untouched', (_, edit) => {
    const { home, put } = openStore();
    put(begun);
    const [path] = filesIn(home, 'open');
    const text = edit(readFileSync(path, 'utf8'));
    writeFileSync(path, text);
    const store = openStore(home);
    store.games.tidy();
    expect(store.notices()).toEqual([expect.stringContaining('needs a newer Slidekick')]);
    expect(readFileSync(path, 'utf8')).toBe(text);
  });
});

test('the index spares the games from being read, and follows files that come and go', () => {
  const { home, games, put } = openStore();
  put(...results);
  games.all();
  const store = openStore(home);
  const reads = vi.spyOn(store.folder, 'readText');
  expect([store.games.all().length, reads.mock.calls]).toEqual([4, []]);
  rmSync(filesIn(home, 'finished')[0]);
  expect([store.games.highlights().length, store.games.all().length]).toEqual([3, 3]);
});

test('two machines that share a data folder put no cache in it, and neither spoils the index of the other', () => {
  const { home, put } = openStore();
  put(...results);
  rmSync(join(home, 'cache'), { recursive: true, force: true });
  const caches = [newHome(), newHome()];
  const reads = [...caches, ...caches].map((cache) => {
    const folder = new DataFolder(home, cache);
    const readText = vi.spyOn(folder, 'readText');
    new GameStore(folder, allGames).all();
    return readText.mock.calls.length;
  });
  expect([reads, filesIn(home, 'cache')]).toEqual([[4, 4, 0, 0], []]);
});

test('starting and finishing a game read neither the rows of the index nor a finished game', () => {
  const { home, games, put } = openStore();
  put(...results.slice(0, 3));
  games.highlights();
  const store = openStore(home);
  const [reads, scans] = [vi.spyOn(store.folder, 'readText'), vi.spyOn(IndexFile.prototype, 'batches')];
  store.put(results[3]);
  expect([bestOf(store.games.highlights()).score, scans.mock.calls]).toEqual([
    standingOf(results[3]).score,
    [],
  ]);
  expect(reads.mock.calls.filter(([name]) => name.startsWith('finished'))).toEqual([]);
  expect(filesIn(home, 'cache')).toHaveLength(1);
});

test('a game does not wait for a large archive to be indexed, and learns of its best when that is done', async () => {
  const { home, put } = openStore();
  put(results[3]);
  const [path] = filesIn(home, 'finished');
  for (let copy = 0; copy < 500; copy++) copyFileSync(path, `${path}.${copy}.json`);
  rmSync(join(home, 'cache'), { recursive: true, force: true });
  const { games, folder } = openStore(home);
  const reads = vi.spyOn(folder, 'readText');
  games.open(newGame(standard));
  expect([games.unfinished(), games.others(standard), reads.mock.calls]).toEqual([[], [], []]);
  await games.indexing;
  expect(games.others(standard)).toMatchObject([{ score: standingOf(results[3]).score }]);
  expect(reads).toHaveBeenCalledTimes(501);
});

test('an index with a damaged row is mended from the files', () => {
  const { home, games, put } = openStore();
  put(...results);
  const before = games.all();
  const [path] = filesIn(home, 'cache');
  writeFileSync(path, readFileSync(path).fill(0, 20, 40));
  expect(openStore(home).games.all()).toEqual(before);
});

test.runIf(process.platform !== 'win32').each(['finished', 'open', 'unranked'])(
  'a folder %s that cannot be read is named',
  (name) => {
    const { home, games, folder, notices } = openStore();
    symlinkSync(name, join(home, name));
    games.all();
    expect([folder.isPartlyUnreadable, notices()]).toEqual([
      true,
      [expect.stringContaining(`${name} cannot be read`)],
    ]);
  },
);

test('a folder that cannot be written gives one warning, keeps the game, and is tried again', async () => {
  const { home, games, notices, put } = openStore();
  writeFileSync(join(home, 'open'), '');
  put(begun);
  expect(notices()).toEqual([`Cannot save to ${home}: a file stands where a folder should be`]);
  expect(games.load(games.unfinished()[0])).toEqual(begun);
  expect(games.unsaved()).toMatchObject([{ log: begun.log }]);
  rmSync(join(home, 'open'));
  await expect.poll(() => logsIn(home)).toEqual([begun.log]);
  expect(notices()).toEqual([]);
});

test.each([
  ['in play', playRandomly(begun, 'b', 15)],
  ['that was only resumed', begun],
  ['that is over', playRandomly(begun)],
])('a game %s is saved again when its folder is deleted', (_, recording) => {
  const { home, put } = openStore();
  put(begun);
  const { save, quit } = sitDown(home);
  save(recording);
  rmSync(home, { recursive: true });
  quit();
  expect(openStore(home).recordings()).toEqual([recording]);
});

test('the last game is the last, also when the clock was set back, and keeps the date of that clock', () => {
  const { home, put } = openStore();
  put(finished);
  const yesterday = Date.now() - 86_400_000;
  vi.setSystemTime(yesterday);
  openStore(home).put(begun);
  expect(lastPlayed(openStore(home).games.highlights())).toMatchObject({ moves: 10, time: yesterday });
});

test('the accuracy of a review is kept for a stored game, until it is played on', () => {
  const { home, games, put } = openStore();
  put(begun);
  games.noteAccuracy(finished, 50);
  games.noteAccuracy(begun, 80);
  games.noteAccuracy(begun, 91.5);
  expect(openStore(home).games.all()[0].accuracy).toBe(91.5);
  expect(readdirSync(join(home, 'reviews'))).toHaveLength(2);
  sitDown(home).save(playRandomly(begun, 'b', 11));
  expect(games.all()[0].accuracy).toBeUndefined();
});

test('accuracies on another scale are not shown, and stay on the disk', () => {
  const { home, games, put } = openStore();
  put(begun);
  games.noteAccuracy(begun, 80);
  const game = { ...classic.game, accuracyScale: 3 };
  const later = new GameStore(new DataFolder(home), [game]);
  expect(later.all()[0].accuracy).toBeUndefined();
  later.noteAccuracy({ ...begun, setup: { ...begun.setup, game } }, 55);
  expect([later, games].map((store) => store.all()[0].accuracy)).toEqual([55, 80]);
});

test('what a killed process left behind is cleared up later, and nothing else', () => {
  const { home, games } = openStore();
  mkdirSync(join(home, 'open'));
  const paths = ['a.jsonl.x1.tmp', 'mine.tmp'].map((name) => join(home, 'open', name));
  for (const path of paths) writeFileSync(path, '');
  games.tidy();
  expect(filesIn(home, 'open')).toEqual(paths);
  anHourLater();
  games.tidy();
  expect(filesIn(home, 'open')).toEqual([paths[1]]);
});

test('a window that quits while another rewrites its save removes the old file, as that one will', () => {
  // Names are random, and must not decide it.
  for (let round = 0; round < 20; round++) {
    const home = newHome();
    const { game, save } = sitDown(home, newGame(classic));
    save(begun);
    const [old] = filesIn(home, 'open');
    game.close();
    const rewritten = filesIn(home, 'open').filter((path) => path !== old);
    openStore(home).games.tidy();
    expect([rewritten.length, filesIn(home, 'open')]).toEqual([1, rewritten]);
  }
});
