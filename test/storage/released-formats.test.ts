import { chmodSync, copyFileSync, cpSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gameJson } from '../../source/cli/game-json';
import { challengeSetup } from '../../source/engine/challenge';
import { formatCode, parseCode } from '../../source/engine/code';
import { dailySetup } from '../../source/engine/daily';
import { seedFrom } from '../../source/engine/random';
import { startRecording, statusOf } from '../../source/engine/recording';
import { summarize } from '../../source/engine/scores';
import { games } from '../../source/games';
import { readSettings } from '../../source/storage/settings';
import { classic, newGame, play, shapeFrom } from '../support/games';
import { filesIn, merge, newHome, openStore } from '../support/home';
import { gamesIn, playPuzzle, shortLink } from '../support/outside';

// Each folder is what one released version stored. These are golden games: they are never made again, and a
// change that fails here would break players' saves, codes or seeds.
const fixtures = join(import.meta.dirname, '..', 'fixtures');

describe.each(readdirSync(fixtures))('data of format %s', (version) => {
  const golden = readFileSync(join(fixtures, version, 'games.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const results = golden.map((game) => ({ ...game, code: expect.any(String) }));
  const open = () => {
    const home = newHome();
    cpSync(join(fixtures, version, 'home'), home, { recursive: true });
    return openStore(home);
  };

  test('has saved games that open whole', () => {
    const store = open();
    expect(store.recordings().map(gameJson)).toMatchObject(results);
    expect(store.notices()).toEqual([]);
  });

  test('has summaries that are what the rules give today', () => {
    const store = open();
    // Format 1 has no splits.
    const stored = ({ status, score, moves, reached, ranked, abandoned }) => [
      status,
      score,
      moves,
      reached,
      ranked,
      abandoned,
    ];
    expect(store.games.all().map(stored)).toEqual(store.recordings().map(summarize).map(stored));
  });

  test('has games that count once, however they are copied', () => {
    const { home, games } = open();
    for (const [index, path] of filesIn(home, 'finished').entries()) {
      copyFileSync(path, path.replace('.json', ' (1).json'));
      copyFileSync(path, join(home, 'open', `${index}.json`));
    }
    expect(games.all()).toHaveLength(golden.length);
  });

  test('has games that open after a copy has put their extensions in capitals', () => {
    const { home, games } = open();
    for (const path of filesIn(home, 'finished')) renameSync(path, path.replace('.json', '.JSON'));
    expect(games.all()).toHaveLength(golden.length);
  });

  test('has games that can be played on, whether or not their old files come back', () => {
    const store = open();
    const others = store.recordings().filter((recording) => statusOf(recording) !== 'playing');
    const ended = store.games.unfinished().map((entry) => {
      const recording = store.games.load(entry);
      const game = store.games.open(recording, entry.id);
      game.save(play(recording, 'abandon'));
      game.close();
      return play(recording, 'abandon');
    });
    store.games.tidy();
    expect(filesIn(store.home, 'open')).toEqual([]);
    merge(join(fixtures, version, 'home'), store.home);
    expect(openStore(store.home).recordings()).toEqual([...ended.reverse(), ...others]);
  });

  test.skipIf(process.platform === 'win32')('opens from a folder that cannot be written', () => {
    const store = open();
    const setModes = (mode) =>
      ['.', 'open', 'finished'].forEach((name) => chmodSync(join(store.home, name), mode));
    setModes(0o555);
    try {
      store.games.tidy();
      expect([store.recordings().length, store.notices()]).toEqual([golden.length, []]);
    } finally {
      setModes(0o755);
    }
  });

  test('has codes that play to the same results', () => {
    // A code holds no rival.
    const played = golden.map(({ code, rival }) => ({ ...gameJson(parseCode(code, games)), rival }));
    expect(played).toMatchObject(results);
  });

  test('has seeds that the same text and the same date still give', () => {
    for (const { setup } of open().recordings()) {
      // An outside game's seed comes from no text.
      if (setup.isOutside || setup.laterBoards) continue;
      expect(setup.seed).toEqual(setup.daily ? dailySetup(setup.game, setup.daily).seed : seedFrom('golden'));
    }
  });

  test('has settings that are kept', () => {
    expect(readSettings(open().folder)).toMatchObject({
      theme: 'dark',
      graphics: 'performant',
      bell: false,
      mouse: false,
      ascii: true,
      arrows: 'gap',
    });
  });
});

test('a game is written in format 2 unless it, or its rival, was played elsewhere', () => {
  const [outside] = gamesIn(shortLink(playPuzzle('a', shapeFrom(3))));
  const formatsOf = (recording) => {
    const store = openStore();
    store.put(recording);
    const [path] = [...filesIn(store.home, 'open'), ...filesIn(store.home, 'finished')];
    return [JSON.parse(readFileSync(path, 'utf8')).version, formatCode(recording).slice(0, 6)];
  };
  expect([newGame(classic), startRecording(challengeSetup(outside)), outside].map(formatsOf)).toEqual([
    [2, 'slide2'],
    [3, 'slide2'],
    [3, 'slide3'],
  ]);
});
