import { expect, test } from 'vitest';
import { formatCode } from '../../source/engine/code';
import { classic, newGame, playRandomly, shapeFrom } from '../support/games';
import {
  botText,
  gamesIn,
  link,
  longLink,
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

test.each([
  ['a million moves', `${link(['L600000', 1, '1 2/0 3', -1])}\n`.repeat(2)],
  ['10,000 games', longLink(Array(10_001).fill({ ...solve, moves: ['R'], times: [] }))],
])('a small text of more than %s is refused', (limit, text) => {
  expect(() => gamesIn(text)).toThrow(`more than ${limit}`);
});
