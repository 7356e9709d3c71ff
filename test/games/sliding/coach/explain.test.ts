import { describe, expect, it } from 'vitest';
import { directionNames, directionsIn, opposite, square } from '../../../../source/engine/board';
import { lessonFrom, splitIntoSteps } from '../../../../source/games/sliding/coach/explain';
import { nextStep } from '../../../../source/games/sliding/coach/method';
import { reviewPuzzles } from '../../../../source/games/sliding/coach/review';
import { solvePuzzle } from '../../../../source/games/sliding/coach/solve';
import { movableTiles, reversed, solvedBoard } from '../../../../source/games/sliding/tiles';
import { boardFrom, play, playedMoves, randomWalk, seededBoards, shapeOf, unlimited } from './helpers';

const start = boardFrom('13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2');

function byMethod(board) {
  const step = nextStep(board);
  return step ? [step.moves, ...byMethod(play(board, step.moves))] : [];
}

describe('the steps of a solve', () => {
  const parts = byMethod(start);

  it('have nothing to spare when the method was followed', () => {
    const steps = splitIntoSteps(playedMoves(start, parts.flat()));
    expect(steps.map(({ moves, fewest }) => [moves, fewest])).toEqual(
      parts.map(({ length }) => [length, length]),
    );
    expect(lessonFrom(steps)).toBeUndefined();
  });

  it('charge a detour to its step, which the lesson names', () => {
    const [first] = parts[2];
    const moves = parts.with(2, [first, opposite[first], ...parts[2]]).flat();
    const steps = splitIntoSteps(playedMoves(start, moves));
    const { length } = parts[2];
    expect(steps[2]).toEqual({
      name: '3 and 4',
      step: parts[0].length + parts[1].length,
      moves: length + 2,
      fewest: length,
      isFinished: true,
      ms: 100 * (length + 2),
    });
    expect(lessonFrom(steps)).toEqual({
      text: `Placing 3 and 4 cost you most: ${length + 2} moves where ${length} would do.`,
      page: 'method',
    });
  });

  it('end with the one that the player was still on', () => {
    const [a, b, c] = parts[1];
    const steps = splitIntoSteps(playedMoves(start, [...parts[0], a, b, c, opposite[c]]));
    expect(steps.slice(1)).toMatchObject([{ name: '2', moves: 4, fewest: 2, isFinished: false }]);
  });

  it('follow a player who starts with the column', () => {
    const turn = { L: 'U', U: 'L', R: 'D', D: 'R' };
    const moves = parts.flat().map((move) => turn[move]);
    const steps = splitIntoSteps(playedMoves(play(solvedBoard(start), reversed(moves)), moves));
    expect(steps.slice(0, 5).map(({ name }) => name)).toEqual(['1', '5', '9 and 13', '2', '3 and 4']);
  });
});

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
      const moves = playedMoves(dealt, index % 2 ? randomWalk(dealt, 30) : byMethod(dealt).flat());
      for (const { board, number, played, best, reason } of reviewPuzzles([moves], { spent: unlimited })
        .mistakes) {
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
