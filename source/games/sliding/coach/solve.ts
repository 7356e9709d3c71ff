import { type Board, type Direction, formatShape, isSameBoard, opposite } from '../../../engine/board';
import type { Advice, Spent } from '../../../engine/coach';
import { restate, wayToCorner } from '../goals';
import { reversed, slideAll, solvedBoard } from '../tiles';
import { type Beam, beamSearch, guideTo } from './beam-search';
import { manhattanSearch } from './manhattan';
import { isFilled, solveByMethod, stepsLeft } from './method';
import { PatternSearch } from './pattern-search';
import { buildPatternTables, cachedPatterns, smallPatterns, type Tables } from './pattern-tables';
import { deepen, type ExactSearch, shareOfRest, until } from './search';

// The solver tries an exact search, then ever wider beams, then the exact search again to prove the best route.
// docs/coach-puzzles.md has each stage's share of the time.

/** The board must be able to reach the `goal`. */
type Options = { spent: Spent; tables?: Tables; goal?: Board };

/** The rest of the time is a margin for a late look at the clock. */
const deadline = 0.95;
/** The rest is for the method, which looks at no clock. */
const firstBeamShare = 0.6;
/** A board that needs more moves than this is not worth a try at a proof. */
const longestProof = 100;
/** With the bounds this close, time is better spent on the proof than on a wider beam. */
const provableGap = 4;
/**
 * A beam keeps four bytes for each board of every depth, so `maxBoards` and `maxWidth` bound its memory. The first
 * beam's width is `firstCells` over the board's cells.
 */
const beams = { firstCells: 3200, growth: 8, maxWidth: 250_000, maxBoards: 16_000_000, shortest: 30 };

/** Always solves a solvable board. More time buys a shorter solution, or the proof that there is none. */
export function solvePuzzle(board: Board, { spent, tables, goal }: Options): Advice {
  if (!goal) return solve(board, solvedBoard(board), spent, tables);
  const restated = restate(board, goal);
  const { moves, optimal } = solve(restated.board, restated.goal, spent, tables);
  return { moves: moves.map((move) => (restated.mirrored.includes(move) ? opposite[move] : move)), optimal };
}

function solve(board: Board, goal: Board, spent: Spent, tables: Tables): Advice {
  // The hardest board of nine cells takes milliseconds, and most of 16 can be proved; larger ones only when easy.
  const { length } = board.cells;
  const firstTry = length <= 9 ? () => 0 : until(spent, length <= 12 ? 0.8 : length <= 16 ? 0.4 : 0.1);
  const search = exactSearchFor(goal, firstTry, tables);
  const bound = search.lowerBound(board);
  const needed = bound > longestProof ? bound : deepen(search, board, { from: bound, spent: firstTry });
  if (typeof needed !== 'number') return { moves: needed, optimal: true };

  const moves = findShortRoute(board, goal, needed + provableGap, spent);
  if (bound > longestProof && moves.length > bound + provableGap) return { moves, optimal: false };
  const proof = deepen(search, board, { from: needed, known: moves.length, spent: until(spent, deadline) });
  if (typeof proof !== 'number') return { moves: proof, optimal: true };
  return { moves, optimal: proof === moves.length };
}

/** Restated goals differ only in their shape and the gap's cell, so there are few. */
const searches: Partial<Record<string, ExactSearch>> = {};

/** The strongest exact search that can be had in the time. */
export function exactSearchFor(goal: Board, spent: Spent, tables: Tables): ExactSearch {
  if (tables && isSameBoard(goal, cachedPatterns.goal)) return new PatternSearch(cachedPatterns, tables);
  const key = `${formatShape(goal)} ${goal.cells.indexOf(0)}`;
  const withTables = (size: number, share: number): ExactSearch | undefined =>
    (searches[`${key} ${size}`] ??= buildSearch(goal, size, shareOfRest(spent, share)));
  const { length } = goal.cells;
  // Groups of five take ten times as long to build as groups of four, which only hard boards repay.
  const search = length > 9 && length <= 16 ? (withTables(5, 0.4) ?? withTables(4, 1)) : undefined;
  return search ?? (searches[key] ??= manhattanSearch(goal));
}

function buildSearch(goal: Board, groupSize: number, spent: Spent): ExactSearch | undefined {
  const patterns = smallPatterns(goal, groupSize);
  const { tables, isComplete } = buildPatternTables(patterns, { spent });
  return isComplete ? new PatternSearch(patterns, tables) : undefined;
}

/**
 * Runs wider and wider beams. When one over the whole route would take too much time or memory, it starts further
 * along: the end is where a narrow beam loses most. The method finishes a first beam that runs out of time.
 */
function findShortRoute(board: Board, goal: Board, goodEnough: number, allowed: Spent): Direction[] {
  if (allowed() >= deadline) return finishByMethod(board, goal, []);
  const guide = guideTo(goal);
  const spent = until(allowed, deadline);
  let width = Math.ceil(beams.firstCells / board.cells.length);
  const first = { guide, width, limit: Infinity, spent: shareOfRest(allowed, firstBeamShare) };
  let best = finishByMethod(board, goal, routeByBeam(board, goal, first));

  for (let start = 0, before = 0; best.length > goodEnough;) {
    const now = spent();
    if (now >= 1) break;
    // The boards that three quarters of the time left allows, at the speed of the last beam.
    const affordable = (width * (best.length - start) * 0.75 * (1 - now)) / (now - before);
    const boards = Math.min(affordable, beams.maxBoards);
    const fits = Math.min(boards / best.length, beams.growth * width, beams.maxWidth);
    width = Math.floor(Math.max(fits, 1.5 * width));
    start = Math.max(0, Math.floor(best.length - boards / width));
    if (width > beams.maxWidth || (start > 0 && best.length - start < beams.shortest)) break;

    before = now;
    const kept = best.slice(0, start);
    const from = slideAll(board, kept);
    const limit = best.length - start - 2;
    const rest = routeByBeam(from, goal, { guide, width, limit, spent });
    if (rest.length <= limit && isSameBoard(slideAll(from, rest), goal))
      best = withoutReturns([...kept, ...rest]);
  }
  return best;
}

/**
 * The route may stop short of the goal. Where the beam gets stuck, one step of the method takes over, and the next
 * beam leaves its tiles alone.
 */
function routeByBeam(start: Board, goal: Board, beam: Beam): Direction[] {
  const { guide, limit, spent } = beam;
  const route: Direction[] = [];
  let board = start;
  const play = (moves: Direction[]): void => {
    board = slideAll(board, moves);
    route.push(...moves);
  };
  for (let locked: number[] = []; route.length + guide.manhattan.of(board) <= limit;) {
    play(beamSearch(board, locked, { ...beam, limit: limit - route.length }));
    const step = stepsLeft(board).at(0);
    if (!step || isSameBoard(board, goal) || spent() >= 1) break;
    locked = [...step.finished, ...step.homes];
    if (!isFilled(goal, locked)) break;
    play(solveByMethod(board, [step]));
  }
  return route;
}

function finishByMethod(start: Board, goal: Board, route: Direction[]): Direction[] {
  const board = slideAll(start, route);
  const rest = isSameBoard(board, goal) ? [] : [...solveByMethod(board), ...reversed(wayToCorner(goal))];
  return withoutReturns([...route, ...rest]);
}

/** Drops each move that the next takes back. */
function withoutReturns(moves: Direction[]): Direction[] {
  return reversed(reversed(moves));
}
