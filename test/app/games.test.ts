import { expect, test } from 'vitest';
import { formatCode } from '../../source/engine/code';
import { InputError } from '../../source/engine/input-error';
import { statusOf } from '../../source/engine/recording';
import { timelineOf } from '../../source/engine/timeline';
import { openApp, silentCoach, storeWith } from '../support/app';
import { playRandomly, shapeFrom } from '../support/games';
import { arrowsFor, down, enter, escapeNow } from '../support/keys';
import { gamesIn, play2048, playPuzzle, shortLink, verseText } from '../support/outside';

const [puzzle] = gamesIn(shortLink(playPuzzle('a', shapeFrom(3))));
const [tiles] = gamesIn(verseText(play2048('a', shapeFrom(4))));
const readings = [puzzle, new InputError('move 7 (U) is blocked'), tiles];
const open = (start, options = {}) => openApp(start, { askCoach: silentCoach().askCoach, ...options });

test('a list opens the chosen game, and Esc comes back to it', async () => {
  const app = await open({ scene: 'games', readings, opening: 'review' });
  await app.press(down + enter, 'Game 2: move 7 (U) is blocked');
  await app.press(down + enter, 'Review  2048 classic');
  await app.press(escapeNow, /▸ 3 {2}2048/);
  expect(app.store.recordings()).toEqual([]);
});

test('a puzzle can be a challenge', async () => {
  const app = await open({ scene: 'challenge', rival: puzzle });
  await app.press(enter + arrowsFor(puzzle.log.replace(/\d/g, '')), 'Moves 20');
  expect(app.saved()).toMatchObject({
    ranked: false,
    setup: { board: puzzle.setup.board, rival: formatCode(puzzle) },
  });
  expect(statusOf(app.saved())).toBe('won');
});

test('a game that is played on is kept, and stays out of Scores', async () => {
  const app = await open({ scene: 'study', recording: tiles, opening: { step: 30 } });
  await app.press('p' + arrowsFor('LRUD'), /Moves 3[1-4]/);
  const branch = app.saved();
  expect(branch.log).toBe(app.played().log);
  expect(branch.log.startsWith(timelineOf(tiles).at(30).log)).toBe(true);
  const store = storeWith(playRandomly(branch));
  expect(store.recordings().map(statusOf)).toEqual(['lost']);
  expect((await open('scores', { store })).text()).toContain('No scores yet');
});
