import { type Direction, opposite } from '../../../engine/board';
import type { Mistake, Spent } from '../../../engine/coach';
import { solvedBoard } from '../tiles';
import { explainMistake, type Moves } from './explain';
import { manhattanSearch } from './manhattan';
import type { Tables } from './pattern-tables';
import { type ExactSearch, shareOfRest, until } from './search';
import { exactSearchFor, solvePuzzle } from './solve';

// Holds a solve against the shortest solution: exactly where the time allows, and else as far as waste can be shown.

type Comparison = {
  /** The moves still needed before each move and after the last; upper bounds where not proved. */
  remaining: number[];
  /** Whether the first of them is proved. */
  exact: boolean;
  wasted: number;
  /** They have no verdicts yet. */
  mistakes: Mistake[];
};

type Route = readonly Direction[];
type ClockAt = (move: number) => Spent;

/** A part of a game, from board number `start` to `end`, with a shortest route from each board to one target. */
type Segment = { start: number; end: number; routes: Route[] };

/** When each part of the work must be over. One that finishes early leaves its time to the next. */
const deadlines = { lastBoard: 0.15, exact: 0.55, shortcuts: 0.67, firstBoard: 0.85, samples: 0.98 };
/** One search may take this many times an even share of the time, since most take next to none. */
const sharesPerSearch = 16;
const maxSamples = 12;

export function compareWithShortest(moves: Moves, spent: Spent, tables: Tables): Comparison {
  const { after } = moves[moves.length - 1];
  const search = exactSearchFor(solvedBoard(after), until(spent, deadlines.lastBoard), tables);
  const last = solvePuzzle(after, { spent: until(spent, deadlines.lastBoard), tables });
  const exactClock = until(spent, deadlines.exact);
  const ending = last.optimal
    ? traceBack(moves, last.moves, search, () => shareOfRest(exactClock, 0.5))
    : { start: moves.length, end: moves.length, routes: [last.moves] };
  const shortcuts = traceShortcuts(moves.slice(0, ending.start), until(spent, deadlines.shortcuts));
  const first =
    ending.start === 0
      ? { moves: ending.routes[0], optimal: last.optimal }
      : solvePuzzle(moves[0].board, { spent: until(spent, deadlines.firstBoard), tables });

  const known = new Map([[0, first.moves]]);
  const sampling = until(spent, deadlines.samples);
  const count = Math.min(maxSamples, ending.start - 1);
  for (let left = count; left > 0 && sampling() < 1; left--) {
    const index = Math.round((ending.start * left) / (count + 1));
    const share = shareOfRest(sampling, 1 / left);
    known.set(index, solvePuzzle(moves[index].board, { spent: share, tables }).moves);
  }

  const remaining = estimateRemaining(moves, known, [ending, ...shortcuts]);
  const onward = ({ end }: Segment): Direction => moves.at(end)?.played ?? last.moves[0];
  const estimated = shortcuts.flatMap((segment) => mistakesIn(moves, segment, false, onward(segment)));
  const mistakes = [...mistakesIn(moves, ending, true), ...estimated];
  // Both counts can only be too low, so a loose estimate never costs the player accuracy.
  const stillNeeded = last.optimal ? last.moves.length : search.lowerBound(after);
  const wastedInSegments = [ending, ...shortcuts].reduce((sum, segment) => sum + wastedIn(segment), 0);
  const wasted = Math.max(moves.length + stillNeeded - remaining[0], wastedInSegments);
  return { remaining, exact: first.optimal, wasted: Math.min(wasted, moves.length), mistakes };
}

/**
 * Works backwards from the board after these moves, whose shortest `route` is known, until a search runs out of time.
 * A slide takes a board one move nearer or one further, so a single search of known depth settles each.
 */
function traceBack(moves: Moves, route: Route, search: ExactSearch, clockAt: ClockAt): Segment {
  const routes = [route];
  for (let index = moves.length - 1; index >= 0; index--) {
    const { board, played } = moves[index];
    const spent = clockAt(index);
    if (spent() >= 1) break;
    const isUndone = route.at(0) === opposite[played];
    const finding = isUndone ? route.slice(1) : search.routeWithin(board, route.length - 1, spent);
    if (finding === 'stopped') break;
    route = finding === 'none' ? [played, ...route] : finding;
    routes.push(route);
  }
  return { start: moves.length + 1 - routes.length, end: moves.length, routes: routes.reverse() };
}

/**
 * Covers moves that are too far from solved to judge against the goal with segments that aim at a board the player
 * reached later. A shorter way there is real waste, whereas two estimates may differ by luck.
 */
function traceShortcuts(moves: Moves, spent: Spent): Segment[] {
  const segments: Segment[] = [];
  const clockAt: ClockAt = (index) => shareOfRest(spent, sharesPerSearch / (index + 1));
  for (let end = moves.length; end > 0 && spent() < 1;) {
    const segment = traceBack(moves.slice(0, end), [], manhattanSearch(moves[end - 1].after), clockAt);
    segments.push(segment);
    end = Math.min(segment.start, end - 1);
  }
  return segments;
}

/** The length of the best route from each board of a game, given the solutions that are `known` for some. */
function estimateRemaining(moves: Moves, known: Map<number, Route>, segments: Segment[]): number[] {
  const [ending, ...shortcuts] = segments;
  const remaining = new Array<number>(moves.length + 1).fill(Infinity);
  const lower = (index: number, length: number): void => {
    remaining[index] = Math.min(remaining[index], length);
  };
  const lowerAlong = ({ start, routes }: Segment, atTarget: number): void =>
    routes.forEach((route, offset) => lower(start + offset, route.length + atTarget));

  lowerAlong(ending, 0);
  for (const [start, route] of known) {
    for (let offset = 0; offset <= route.length; offset++) {
      lower(start + offset, route.length - offset);
      if (route[offset] !== moves.at(start + offset)?.played) break;
    }
  }
  // A board can also be solved by way of another: back along the game, on by a shortcut, or on along the game.
  const spreadForwards = (): void => moves.forEach((_, index) => lower(index + 1, remaining[index] + 1));
  spreadForwards();
  for (const shortcut of shortcuts) lowerAlong(shortcut, remaining[shortcut.end]);
  for (let index = moves.length - 1; index >= 0; index--) lower(index, remaining[index + 1] + 1);
  spreadForwards();
  return remaining;
}

/** The moves of a segment that did not shorten the way to its target. */
function wastedIn({ start, end, routes }: Segment): number {
  return end - start + routes[end - start].length - routes[0].length;
}

/**
 * Each run of moves away from the segment's target is one mistake, and each of them needs another to make up for it.
 * `onward` is the move after the segment: the better one for a player who left the target and came back to it.
 */
function mistakesIn(moves: Moves, { start, routes }: Segment, exact: boolean, onward?: Direction): Mistake[] {
  const isAway = routes.map((route, offset) => (routes.at(offset + 1)?.length ?? 0) > route.length);
  return routes.flatMap((route, offset) => {
    const index = start + offset;
    const best = route.at(0) ?? onward;
    if (!isAway[offset] || isAway[offset - 1] || !best || best === moves[index].played) return [];
    const cost = 2 * (isAway.indexOf(false, offset) - offset);
    const reason = explainMistake(moves, index, best, exact);
    return { ...moves[index], number: index + 1, best, cost, exact, reason, verdicts: {} };
  });
}
