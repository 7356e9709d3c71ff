import { type Board, type Direction, formatShape, isSameBoard, opposite } from '../../../engine/board';
import type { Advice, Spent } from '../../../engine/coach';
import { restate, wayToCorner } from '../goals';
import { reversed, slideAll, solvedBoard } from '../tiles';
import { BeamSearch, type Guide, guideTo } from './beam-search';
import { ManhattanSearch } from './manhattan';
import { isFilled, quickMoves, solveByMethod, stepsLeft } from './method';
import { PatternSearch } from './pattern-search';
import { buildPatternTables, cachedPatterns, smallPatterns } from './pattern-tables';
import { deepen, type ExactSearch, until } from './search';

type Options = {
  spent: Spent;
  /** Those of `cachedPatterns`. */
  tables?: Uint8Array;
  /** The board must be able to reach it. */
  goal?: Board;
};

/** The rest of the time is a margin for a late look at the clock. */
const deadline = 0.95;
/** A board that needs more moves than this is not worth a try at a proof. */
const longestProof = 100;
/** With the bounds this close, time is better spent on the proof than on a wider beam. */
const provableGap = 4;
/** A beam keeps four bytes for each board of every depth, so `maxBoards` and `maxWidth` bound its memory. */
const beams = { firstWidth: 64, growth: 8, maxWidth: 250_000, maxBoards: 16_000_000, shortest: 30 };

/** Always solves a solvable board. More time buys a shorter solution, or the proof that there is none. */
export function solvePuzzle(board: Board, { spent, tables, goal }: Options): Advice {
  if (!goal) return solve(board, solvedBoard(board), spent, tables);
  const restated = restate(board, goal);
  const { moves, optimal } = solve(restated.board, restated.goal, spent, tables);
  return { moves: moves.map((move) => (restated.mirrored.includes(move) ? opposite[move] : move)), optimal };
}

function solve(board: Board, goal: Board, spent: Spent, tables?: Uint8Array): Advice {
  // The hardest board of nine cells takes milliseconds, and most of 16 can be proved; larger ones only when easy.
  const { length } = board.cells;
  const firstTry = length <= 9 ? () => 0 : until(spent, length <= 12 ? 0.7 : length <= 16 ? 0.4 : 0.1);
  const search = exactSearchFor(goal, firstTry, tables);
  const bound = search.lowerBound(board);
  const needed = bound > longestProof ? bound : deepen(search, board, { from: bound, spent: firstTry });
  if (typeof needed !== 'number') return { moves: needed, optimal: true };

  const moves = findShortRoute(board, goal, needed + provableGap, spent);
  if (bound > longestProof && moves.length > bound + provableGap) return { moves, optimal: false };
  const proof = deepen(search, board, { from: needed, known: moves.length, spent: until(spent, deadline) });
  return typeof proof === 'number'
    ? { moves, optimal: proof === moves.length }
    : { moves: proof, optimal: true };
}

/** Restated goals differ only in their shape and the gap's cell, so there are few. */
const searches: Partial<Record<string, ExactSearch>> = {};

/** The strongest exact search that can be had in the time. */
export function exactSearchFor(goal: Board, spent: Spent, tables?: Uint8Array): ExactSearch {
  if (isSameBoard(goal, cachedPatterns.goal))
    return tables ? new PatternSearch(cachedPatterns, tables) : new ManhattanSearch(goal);
  const key = `${formatShape(goal)} ${goal.cells.indexOf(0)}`;
  if (goal.cells.length < 10 || goal.cells.length > 16) return (searches[key] ??= new ManhattanSearch(goal));
  if (!searches[key]) {
    const patterns = smallPatterns(goal);
    const built = buildPatternTables(patterns, { spent });
    if (built.isComplete) searches[key] = new PatternSearch(patterns, built.tables);
  }
  return searches[key] ?? new ManhattanSearch(goal);
}

/**
 * Starts with the method's route, and runs wider and wider beams. When a beam over the whole route would take too
 * much time or memory, it starts further along: the end is where a narrow beam loses most.
 */
function findShortRoute(board: Board, goal: Board, goodEnough: number, allowed: Spent): Direction[] {
  const started = allowed();
  let best = routeByMethod(board, goal);
  // A beam that the clock stops is finished by the method, which needs its time again.
  const spent = until(allowed, deadline - Math.min(allowed() - started, 0.2));
  if (spent() >= 1) return best;
  const guide = guideTo(goal);
  let [start, width] = [0, beams.firstWidth];
  while (best.length > goodEnough && width <= beams.maxWidth && spent() < 1) {
    const before = spent();
    const kept = best.slice(0, start);
    const limit = best.length - start - 2;
    const rest = routeByBeam(slideAll(board, kept), goal, { guide, width, limit, spent });
    if (rest) best = withoutReturns([...kept, ...rest]);

    const after = spent();
    const affordable = (width * (best.length - start) * 0.7 * (1 - after)) / (after - before);
    const boards = Math.min(affordable, beams.maxBoards);
    const fits = Math.min(boards / best.length, beams.growth * width, beams.maxWidth);
    width = Math.floor(Math.max(fits, 1.5 * width));
    start = Math.max(0, Math.floor(best.length - boards / width));
    if (start > 0 && best.length - start < beams.shortest) break;
  }
  return best;
}

/** Where the beam gets stuck, one step of the method takes over, and the next beam leaves its tiles alone. */
function routeByBeam(
  start: Board,
  goal: Board,
  { guide, width, limit, spent }: { guide: Guide; width: number; limit: number; spent: Spent },
): Direction[] | undefined {
  const route: Direction[] = [];
  let board = start;
  const play = (moves: Direction[]): void => {
    board = slideAll(board, moves);
    route.push(...moves);
  };
  for (let locked: number[] = []; route.length + guide.estimate.of(board) <= limit;) {
    play(new BeamSearch(board, guide, width, locked).run(limit - route.length, spent));
    if (isSameBoard(board, goal)) return route;
    const step = stepsLeft(board).at(0);
    locked = step ? [...step.finished, ...step.homes] : [];
    if (step && spent() < 1 && isFilled(goal, locked)) play(quickMoves(board, step));
    else {
      play(routeByMethod(board, goal));
      return route.length <= limit ? route : undefined;
    }
  }
  return undefined;
}

function routeByMethod(board: Board, goal: Board): Direction[] {
  return withoutReturns([...solveByMethod(board), ...reversed(wayToCorner(goal))]);
}

/** Drops each move that the next takes back. */
function withoutReturns(moves: Direction[]): Direction[] {
  return reversed(reversed(moves));
}
