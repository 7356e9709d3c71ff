import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { gameJson } from '../../source/cli/game-json';
import { seedFrom } from '../../source/engine/random';
import { parseCode } from '../../source/engine/code';
import { dailySetup } from '../../source/engine/daily';
import { summarize } from '../../source/engine/scores';
import { games } from '../../source/games';
import { readSettings } from '../../source/storage/settings';
import { newHome, openStore } from '../support/home';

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
    expect(store.games.all()).toMatchObject(store.recordings().map(summarize));
  });

  test('has codes that play to the same results', () => {
    expect(golden.map(({ code }) => gameJson(parseCode(code, games)))).toMatchObject(results);
  });

  test('has seeds that the same text and the same date still give', () => {
    for (const { setup } of open().recordings()) {
      expect(setup.seed).toEqual(
        setup.daily ? dailySetup(setup.game, setup.daily, []).seed : seedFrom('golden'),
      );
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
