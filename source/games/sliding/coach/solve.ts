import { type Board, type Direction, isSameShape, type Shape, square } from '../../../engine/board';
import type { Advice, Spent } from '../../../engine/coach';
import { solvedBoard } from '../tiles';
import { BeamSearch } from './beam-search';
import { ManhattanSearch } from './manhattan';
import { solveByMethod } from './method';
import { PatternSearch } from './pattern-search';
import { deepen, type ExactSearch, until } from './search';

/** The rest of the time is a margin for a late look at the clock. */
const deadline = 0.95;
/** With the bounds this close, time is better spent on the proof than on a wider beam. */
const provableGap = 4;
/** A beam keeps four bytes for each board of every depth, so `maxBoards` bounds its memory. */
const beams = { firstWidth: 64, growth: 8, maxBoards: 10_000_000 };

/** The strongest exact search towards the solved board. */
export function exactSearchFor(shape: Shape, tables?: Uint8Array): ExactSearch {
  if (isSameShape(shape, square(4)) && tables) return new PatternSearch(tables);
  return new ManhattanSearch(solvedBoard(shape));
}

/** Always solves a solvable board. More time buys a shorter solution, or the proof that there is none. */
export function solvePuzzle(board: Board, { spent, tables }: { spent: Spent; tables?: Uint8Array }): Advice {
  const search = exactSearchFor(board, tables);
  // The hardest 3×3 board takes milliseconds, and most 4×4 boards can be proved; larger ones only when easy.
  const firstTry = board.cells.length <= 9 ? () => 0 : until(spent, board.cells.length <= 16 ? 0.4 : 0.1);
  const needed = deepen(search, board, { from: search.lowerBound(board), spent: firstTry });
  if (typeof needed !== 'number') return { moves: needed, optimal: true };

  const moves = shorten(board, solveByMethod(board), needed + provableGap, until(spent, deadline));
  const proof = deepen(search, board, { from: needed, known: moves.length, spent: until(spent, deadline) });
  return typeof proof === 'number'
    ? { moves, optimal: proof === moves.length }
    : { moves: proof, optimal: true };
}

/** Runs wider and wider beams, each timed so that the last can be as wide as still fits. */
function shorten(board: Board, first: Direction[], goodEnough: number, spent: Spent): Direction[] {
  let best = first;
  let width = beams.firstWidth;
  for (let lastWidth = 0; width > lastWidth && best.length > goodEnough && spent() < 1;) {
    const before = spent();
    best = new BeamSearch(board, width).routeWithin(best.length - 2, spent) ?? best;
    const after = spent();
    const affordable = (0.8 * (1 - after)) / (after - before);
    lastWidth = width;
    width = Math.floor(Math.min(width * Math.min(beams.growth, affordable), beams.maxBoards / best.length));
  }
  return best;
}
