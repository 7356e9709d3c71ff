import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatBoard } from '../../source/notation/board';
import { shapeFrom } from '../support/games';
import { newHome } from '../support/home';
import { down, enter } from '../support/keys';
import {
  link,
  longLink,
  play2048,
  playerName,
  playPuzzle,
  shortLink,
  verseText,
  windows1252,
} from '../support/outside';
import { isPosix, launch, run } from '../support/program';
import { cli } from '../support/pty';

const played = play2048('a', shapeFrom(4), 30);
const solves = [...'ab'].map((seed) => playPuzzle(seed, shapeFrom(3)));
const easy = '1 2 3/4 5 6/0 7 8';

function fileWith(bytes) {
  const path = join(newHome(), 'game.vrs');
  writeFileSync(path, bytes);
  return path;
}

test('replay takes a game as a file, an argument or stdin, and then its code', () => {
  const text = verseText(played);
  const game = run(['replay', fileWith(windows1252(text)), '--json']).json();
  expect(game).toMatchObject({
    board: formatBoard(played.board),
    score: played.score,
    ms: played.ms,
    ranked: false,
  });
  for (const word of [text, '-', game.code])
    expect(run(['replay', word, '--json'], { input: text }).json()).toEqual(game);
  expect(run(['challenge', game.code, '--json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('tiles are given'),
  });
});

test('review gives a line for each game, a damaged one too, and neither prints nor stores a name', () => {
  const home = newHome();
  const input = `${link(['U', 1, easy, -1])}\n${longLink(solves, { avglen: 2 })}`;
  const { status, stdout, stderr, lines } = run('review - --json', { home, input });
  expect(lines()).toMatchObject([
    { error: 'move 1 (U) is blocked', number: 1 },
    { moves: 20 },
    { moves: 20 },
  ]);
  expect([status, stderr]).toEqual([1, 'slidekick: game 1: move 1 (U) is blocked\n']);
  expect(stdout).not.toContain(playerName);
  expect(readdirSync(home, { recursive: true }).filter((name) => name.includes('.json'))).toEqual([]);
});

test('a puzzle may be given by --board and --moves', () => {
  const review = (...words) => run(['review', '--json', '--board', easy, ...words]);
  expect(review('--moves', 'R2', '--gap-moves').json()).toMatchObject({ accuracy: 100, moves: 2 });
  expect(review('--moves', 'LU')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('move 2 (U) is blocked'),
  });
  expect(review().status).toBe(2);
});

test.each([
  ['replay_1.txt', 'no such file'],
  ['https://2048verse.com/p/100020003', 'hint and solve take boards'],
])('%s is no game', (word, message) => {
  expect(run(['replay', word, '--json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test.runIf(isPosix)('games that are piped in open a list, which takes keys from the terminal', async () => {
  const path = fileWith(solves.map(shortLink).join('\n'));
  const app = launch([process.execPath, cli, path], {
    command: ['sh', '-c', 'cat "$2" | "$0" "$1" replay - -g off'],
  });
  await app.see('2 games');
  await app.press(down + enter, 'Space');
});
