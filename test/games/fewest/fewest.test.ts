import { expect, test } from 'vitest';
import { standingOf, statusOf } from '../../../source/engine/recording';
import { down, left, openApp, storeWith } from '../../support/app';
import { newGame, play, sprint, variant } from '../../support/games';
import { moves, run } from '../../support/program';

const fewest = variant('fewest 3');
const game = newGame(fewest, 'a', '1 2 3/4 5 6/0 7 8');

test("has Sprint's deals", () => {
  expect(standingOf(newGame(variant('fewest 4x5'))).board).toEqual(standingOf(newGame(sprint('4x5'))).board);
});

test('undo takes a move off the count, redo puts it back, and a new move drops the redo', () => {
  const undone = play(game, 'DL', 'undo', 'undo');
  expect(standingOf(undone)).toMatchObject({ board: game.setup.board, score: 0, moves: 0 });
  expect(standingOf(play(undone, 'redo', 'redo'))).toEqual(standingOf(play(game, 'DL')));
  const other = play(undone, 'L');
  expect(play(other, 'redo', 500)).toBe(other);
  expect([statusOf(play(other, 'L')), standingOf(play(other, 'L')).score]).toEqual(['won', 2]);
});

test('shows par without unranking, and the lowest count is the best', async () => {
  const app = await openApp(game, {
    store: storeWith(play(newGame(fewest, 'b', '1 2 3/4 5 6/0 7 8'), 'DULL')),
  });
  await app.see(/Best 4[^]*Par +2/);
  await app.press(`${down}u${left}`, moves(1));
  expect(await app.press(left, 'cannot be done')).toContain('Best 2 ★');
  expect(app.saved().ranked).toBe(true);
});

test('says "at most" for a par that is not proved', async () => {
  await (await openApp(newGame(variant('fewest 6')))).see(/Par +at most \d+/);
});

test('is a command, with its flags, JSON and codes', () => {
  const state = run(['fewest', '--board', '1 2 3/4 5 6/0 7 8', '--moves', 'DUL2', '--json']).json();
  expect(state).toMatchObject({ game: 'fewest', status: 'won', score: 4, moves: 4 });
  expect(run(['replay', state.code, '--json']).json()).toEqual(state);
  expect(run('fewest --json').json().board.split(/[ /]/)).toHaveLength(9);
});
