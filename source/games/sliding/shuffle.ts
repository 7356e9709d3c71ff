import type { Board } from '../../engine/board';
import { pick, type Roll } from '../../engine/random';
import { isSolvable, isSolved, movableTiles, slideTile, solvedBoard } from './tiles';

/** Every solvable board but the solved one is equally likely. */
export function randomBoard(side: number, roll: Roll): Board {
  const board = [...solvedBoard(side)];
  for (let cell = board.length - 1; cell > 0; cell--) {
    const other = roll(cell + 1);
    [board[cell], board[other]] = [board[other], board[cell]];
  }
  return isSolvable(board) && !isSolved(board) ? board : randomBoard(side, roll);
}

/** Walks away from the solved board, leaving the last `side` tiles alone while there is another choice. */
export function shuffleBySlides(side: number, count: number, roll: Roll): { board: Board; slides: string } {
  let board = solvedBoard(side);
  let slides = '';
  const moved: number[] = [];
  while (slides.length < count) {
    const all = movableTiles(board);
    const rested = all.filter(({ tile }) => !moved.slice(-side).includes(tile));
    const { tile, direction } = pick(rested.length > 0 ? rested : all, roll);
    board = slideTile(board, direction) ?? board;
    slides += direction;
    moved.push(tile);
  }
  return isSolved(board) ? shuffleBySlides(side, count, roll) : { board, slides };
}
