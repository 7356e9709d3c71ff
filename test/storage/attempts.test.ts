import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answersOf } from '../../source/engine/exercise';
import { variantFor } from '../../source/engine/training';
import { games } from '../../source/games';
import { readAttempts, saveAttempt } from '../../source/storage/attempts';
import { readHistory } from '../../source/storage/history';
import { dealOf } from '../../source/storage/save';
import { boardFrom, newGame, playRandomly, standard } from '../support/games';
import { filesIn, merge, openStore } from '../support/home';

const attempt = (time) => ({
  time,
  outcome: 'wrong',
  exercise: {
    kind: 'playout',
    training: '2048',
    source: 'new',
    task: 'Win it.',
    board: boardFrom('2 4/0 0'),
    goal: 'corner',
    mostMoves: 24,
  },
});

function folderWith(...times) {
  const store = openStore();
  for (const time of times) saveAttempt(store.folder, attempt(time));
  return store;
}

test('attempts from two windows and a merged folder are all kept, once each and in order', () => {
  const [one, other] = [folderWith(3, 1), folderWith(2)];
  saveAttempt(openStore(one.home).folder, attempt(4));
  for (const [from, to] of [
    [one, other],
    [other, one],
    [other, one],
  ])
    merge(from.home, to.home);
  const [file] = filesIn(one.home, 'training');
  copyFileSync(file, file.replace('.jsonl', ' (conflicted copy).jsonl'));
  for (const path of filesIn(other.home, 'training')) renameSync(path, path.replace('.jsonl', '.JSONL'));
  for (const { folder } of [one, other]) expect(readAttempts(folder)).toEqual([1, 2, 3, 4].map(attempt));
});

test.each([
  ['cut short', (text) => text.slice(0, 80), 'is damaged'],
  ['changed', (text) => text.replace('wrong', 'right'), 'is damaged'],
  ['from a later release', (text) => text.replace('"version":2', '"version":9'), 'needs a newer Slidekick'],
])('a file that is %s costs only itself, is named, and is kept', (_, spoil, notice) => {
  const { home, folder, notices } = folderWith(1, 2);
  const [file] = filesIn(home, 'training').sort();
  writeFileSync(file, spoil(readFileSync(file, 'utf8')));
  expect(readAttempts(folder)).toEqual([attempt(2)]);
  expect([notices(), filesIn(home, 'training').length]).toEqual([[expect.stringContaining(notice)], 2]);
});

test('a file that an editor has saved again reads as before', () => {
  const { home, folder } = folderWith(1);
  const [file] = filesIn(home, 'training');
  writeFileSync(
    file,
    `\ufeff${JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), undefined, 2).replaceAll('\n', '\r\n')}`,
  );
  expect(readAttempts(folder)).toEqual([attempt(1)]);
});

test('a folder that cannot be written is named', () => {
  const { home, folder, notices } = openStore();
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'training'), '');
  saveAttempt(folder, attempt(1));
  expect(notices()).toEqual([expect.stringContaining('Cannot save training')]);
});

test('training takes nothing from a game that is running, or from another on its deal', () => {
  const { folder, games: store, put } = openStore();
  const over = (seed) => playRandomly(newGame(standard, seed));
  put(over('shared'), playRandomly(newGame(standard, 'shared'), 'other', 9), over('alone'));
  expect(readHistory(folder, store.all(), standard.game.training).games.map(({ deal }) => deal)).toEqual([
    dealOf(over('alone').setup),
  ]);
});

test('an attempt that release 1.2.0 stored still opens, and comes back', () => {
  const { home, folder } = openStore();
  merge('test/fixtures/v3/home', home);
  const [{ exercise, outcome }] = readAttempts(folder);
  expect([outcome, answersOf(exercise), variantFor(exercise, games).rules.twos]).toEqual([
    'wrong',
    ['L', 'R'],
    60,
  ]);
});
