import { expect, test } from 'vitest';
import { solveByMethod } from '../../../source/games/sliding/coach/method';
import { openApp } from '../../support/app';
import { newGame, sprint } from '../../support/games';

test('gives a first tip from a glance, and then the proof', async () => {
  const app = await openApp(newGame(sprint(), 'a'));
  const asked = [];
  app.services.askCoach = (_variant, _name, { ms }, { onAnswer }) => (asked.push({ ms, onAnswer }), () => {});
  await app.press('ty', 'Thinking');
  const moves = solveByMethod(app.played().state.attempt.board);
  await expect.poll(() => asked.length).toBe(1);
  asked[0].onAnswer({ moves, optimal: false });
  await app.see(`At most ${moves.length} to go`);
  await expect.poll(() => asked.length).toBe(2);
  asked[1].onAnswer({ moves: moves.slice(0, 50), optimal: true });
  await app.see('Exactly 50 to go');
  expect([asked[0].ms < 100, asked[1].ms > 1000]).toEqual([true, true]);
});
