import { expect, test } from 'vitest';
import { playGame } from '../../../../source/games/2048/coach/play-game';
import { sortMoves } from '../../../../source/games/2048/coach/sort-moves';
import { square } from '../../../../source/engine/board';
import { reduce, rulesFor, start } from '../../../../source/games/2048/rules';
import { seedFrom } from '../../../../source/engine/random';
import { hostWith } from './host';

const seed = seedFrom('golden');

test('plays the same standard game everywhere, and ends it at the victory tile', async () => {
  expect(await playGame(rulesFor('standard'), seed, 1, hostWith())).toMatchObject({
    score: 43_132,
    moves: 1519,
    highestTile: 4096,
    isCutShort: false,
  });
});

test('gets the tiles that the reducer deals, past the goal and until it is stuck', async () => {
  const rules = rulesFor('classic', square(3));
  let state = start(rules, seed);
  while (state.phase !== 'stuck') {
    const direction = sortMoves(state.now.board, rules.twos, 1)[0].move;
    state = reduce(reduce(state, { type: 'move', direction }), { type: 'continue' });
  }
  const { score, moves, board } = state.now;
  expect(state.wentOn).toBe(true);
  expect(
    await playGame(
      rules,
      seed,
      1,
      hostWith(() => undefined),
    ),
  ).toMatchObject({
    score,
    moves,
    highestTile: Math.max(...board.cells),
    isCutShort: false,
  });
});
