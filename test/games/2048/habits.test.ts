import { expect, test } from 'vitest';
import { sortMoves } from '../../../source/games/2048/coach/sort-moves';
import { habits } from '../../../source/games/2048/habits';
import { check } from './coach/claims';
import { legalMoves, twos } from './coach/players';

/** What each page says of its good move and its bad one, in sentences that can be checked against the rules. */
const claims = {
  corner: ['Left keeps the 512 in its corner.', 'Down pulls the 512 out of its corner.'],
  'full-row': ['Up fills the top row, so that it cannot slip.', 'Right pulls the 512 out of its corner.'],
  order: ['Left brings the 64 next to the 128.', 'Up traps a 2 between the 64 and the 128.'],
  pairs: ['Up joins the two 32s.', 'Left splits up the two 32s.'],
  room: ['Left makes room by joining two pairs.', 'Up joins nothing; Left makes room by joining two pairs.'],
  'way-out': ['Right lines up two 16s to join next.', 'Left ends the game at once.'],
};

test('there is a page for every habit', () => {
  expect(habits.map(({ id }) => id)).toEqual(Object.keys(claims));
});

test.each(habits)(
  'the board of "$title" shows it, and the coach agrees',
  ({ id, paragraphs, board, good, bad }) => {
    for (const [place, move] of [good, bad].entries()) {
      const claim = claims[id][place];
      expect(check(claim, board, move, twos, legalMoves(board))?.isTrue, claim).toBe(true);
      expect(paragraphs.at(-1)).toContain(claim.split(' ')[0]);
    }
    const order = sortMoves(board, twos, 3).map(({ move }) => move);
    expect(order.indexOf(good)).toBeLessThan(order.indexOf(bad));
  },
);
