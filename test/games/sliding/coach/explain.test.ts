import { describe, expect, it } from 'vitest';
import { directionNames, directionsIn, square } from '../../../../source/engine/board';
import { reviewPuzzles } from '../../../../source/games/sliding/coach/review';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { movableTiles, solvedBoard } from '../../../../source/games/sliding/tiles';
import { play, playedMoves, randomWalk, seededBoards, shapeOf, unlimited } from './helpers';

describe('the reason for a mistake', () => {
  const distance = (board) => solvePuzzle(board, { spent: unlimited }).moves.length;
  const fromHome = ({ cells, columns }, tile) => {
    const [cell, home] = [cells.indexOf(tile), tile - 1];
    return (
      Math.abs((cell % columns) - (home % columns)) +
      Math.abs(Math.floor(cell / columns) - Math.floor(home / columns))
    );
  };
  /** Each phrase, and whether it is true of a move from `board` to `after`. */
  const claims = [
    [
      /brings (\d+) home/,
      ({ board, after }, tile) => fromHome(board, tile) === 1 && fromHome(after, tile) === 0,
    ],
    [/brings (\d+) nearer/, ({ board, after }, tile) => fromHome(after, tile) < fromHome(board, tile)],
    [
      /takes (\d+) out of its place/,
      ({ board, after }, tile) => fromHome(board, tile) < 1 && fromHome(after, tile) === 1,
    ],
    [/takes (\d+) further/, ({ board, after }, tile) => fromHome(after, tile) > fromHome(board, tile)],
    [/too soon/, ({ board, after }) => distance(after) > distance(board)],
    [/takes back the move before/, ({ after, boardAt }) => boardAt(-1) === String(after.cells)],
    [/taken back by the next/, ({ board, boardAt }) => boardAt(2) === String(board.cells)],
    [/starts (\d+) moves that end/, ({ board, boardAt }, count) => boardAt(count) === String(board.cells)],
    [/starts a shortest/, ({ board, after }) => distance(after) < distance(board)],
  ];

  it('is true of its board', () => {
    const used = new Set();
    for (const [index, dealt] of ['3x3', '2x4']
      .flatMap((size) => seededBoards(shapeOf(size), 15))
      .entries()) {
      const walk = randomWalk(dealt, index % 2 ? 30 : 3);
      const rest = index % 2 ? [] : solvePuzzle(play(dealt, walk), { spent: unlimited }).moves;
      const moves = playedMoves(dealt, [...walk, ...rest]);
      const { mistakes, isByMethod } = reviewPuzzles([moves], { spent: unlimited });
      for (const { board, number, played, best, reason } of isByMethod ? [] : mistakes) {
        const boardAt = (offset) => String(moves[number - 1 + offset].board.cells);
        for (const [half, clause] of reason.toLowerCase().split('; ').entries()) {
          const move = [played, best][half];
          const made = claims.filter(([phrase]) => phrase.test(clause));
          expect([clause.split(' ')[0], made.length > 0]).toEqual([directionNames[move], true]);
          for (const [phrase, isTrue] of made) {
            used.add(phrase);
            expect(
              isTrue({ board, after: play(board, [move]), boardAt }, Number(phrase.exec(clause)[1])),
              reason,
            ).toBe(true);
          }
        }
      }
    }
    expect(used.size).toBe(claims.length);
  });

  it('tells nothing of hidden tiles', () => {
    const board = play(solvedBoard(square(3)), directionsIn('RR'));
    const hidden = [...movableTiles(board).map(({ tile }) => tile), 8];
    const moves = playedMoves(board, ['D']).map((move) => ({ ...move, hidden }));
    expect(reviewPuzzles([moves], { spent: unlimited })).toMatchObject({
      mistakes: [{ reason: 'Down slides a hidden tile; left starts a shortest solution.' }],
      steps: [{ name: 'two hidden tiles' }],
    });
  });
});
