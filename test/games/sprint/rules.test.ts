import { expect, test } from 'vitest';
import { parseMoves } from '../../../source/notation/moves';
import { playMoves, statusOf } from '../../../source/engine/recording';
import { newGame, play, sprint } from '../../support/games';

const example = () => newGame(sprint(3), 'a', '8 2 0/4 6 1/3 7 5');

test('R2U2LDLDRURDLULDRULURDLU solves its board in 24 moves', () => {
  const game = playMoves(example(), parseMoves('R2U2LDLDRURDLULDRULURDLU'));
  expect([statusOf(game), game.state.attempt.moves]).toEqual(['won', 24]);
  expect(play(game, 'R', 500)).toBe(game);
});

test('the clock reads zero until the first move, and its ticks share one entry of the log', () => {
  expect(play(example(), 5000, 'L', 5000).state.ms).toBe(0);
  expect(play(example(), 5000, 'R', 100, 950, 'R')).toMatchObject({ log: 'R1050R', state: { ms: 1050 } });
});
