import { expect, onTestFinished, test, vi } from 'vitest';
import { formatCode } from '../../source/engine/code';
import { classic, newGame, playRandomly, shapeFrom, sprint } from '../support/games';
import {
  botText,
  gamesIn,
  link,
  longLink,
  pack,
  play2048,
  playPuzzle,
  shortLink,
  verseText,
} from '../support/outside';

const solve = playPuzzle('a', shapeFrom(3));

test('the games of other programs come in the order of the text', () => {
  const texts = [
    botText(solve),
    shortLink(solve),
    botText(playPuzzle('b', shapeFrom(4))),
    verseText(play2048('c', shapeFrom(3))),
  ];
  expect(gamesIn(texts.join('\n'))).toEqual(texts.flatMap((text) => gamesIn(text)));
});

test('each different code is a game, and a damaged one an error', () => {
  const games = [...'abc'].map((seed) => playRandomly(newGame(classic, seed), seed, 20));
  const [a, b, c] = games.map(formatCode);
  expect(gamesIn(`${a} beats my speedslide 2-1 and all that\n${b.slice(0, -5)}, then ${c} and ${a}`)).toEqual(
    [games[0], expect.stringContaining('truncated'), games[2]],
  );
});

const linkOfSolves = (text) => link([{ width: 4, height: 4, gameMode: 'Standard', avglen: 5 }, text]);
const bomb = pack(' '.repeat(3e6));
const undosCode = (seed) =>
  formatCode({ setup: newGame(classic, `${seed}`).setup, log: 'u'.repeat(400_000) });

test.each([
  ['links', 'a million moves', Array(3000).fill(link(['RL'.repeat(200), 1, '1 2/0 3', -1]))],
  ['links with damaged boards', 'a million moves', Array(3000).fill(link(['L999999', 1, 'x', -1]))],
  ['solves in one link', 'a million moves', [linkOfSolves(pack('L 999999,'.repeat(99)))]],
  ['damaged scrambles', 'a million moves', Array(3000).fill('Scramble: x\nSolution: L999999')],
  ['damaged codes', 'a million moves', [1, 2, 3].map(undosCode)],
  [
    '2048verse replays',
    'a million moves',
    [link(['L999999', 1, 'x']), verseText(play2048('a', shapeFrom(3)))],
  ],
  ['padded links', '16 MB', Array(3000).fill(linkOfSolves(bomb))],
  ['padded links that are cut short', '16 MB', Array(3000).fill(linkOfSolves(bomb.slice(0, -8)))],
  ['links of over 4 MB', '16 MB', Array(3000).fill(linkOfSolves(pack(' '.repeat(5e6))))],
  ['solves', '10,000 games', [longLink(Array(10_001).fill({ ...solve, moves: ['R'], times: [] }))]],
])('a text of many %s is refused as more than %s, before any game is played', (_, limit, lines) => {
  const reduce = vi.spyOn(sprint().game, 'reduce');
  onTestFinished(() => reduce.mockRestore());
  expect(() => gamesIn([shortLink(solve), ...lines].join('\n'))).toThrow(`more than ${limit}`);
  expect(reduce).not.toHaveBeenCalled();
});

test('a thousand links are read, though every other one is cut short', () => {
  const read = gamesIn(`${shortLink(solve)} ${shortLink(solve).slice(0, -30)} `.repeat(500));
  expect([read.length, read.filter(({ log }) => log).length]).toEqual([1000, 500]);
});
