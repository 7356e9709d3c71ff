import { type Board, type Direction, opposite } from '../../../engine/board';
import type { Spent } from '../../../engine/coach';
import { manhattanSearch } from './manhattan';
import { type ExactSearch, shareOfRest } from './search';
import { solvePuzzle } from './solve';

// How far each board of a game was from solved: exactly where the time allows, and else at most.

/** A game's moves, with the board before each and after the last. */
export type Path = { boards: readonly Board[]; played: readonly Direction[] };

/** A part of a game, from board number `start` on, with a shortest route from each board to one target. */
export type Segment = { start: number; routes: (readonly Direction[])[] };

/** One search may take this many times an even share of the time, since most take next to none. */
const sharesPerSearch = 16;

/** The number of the segment's last board. */
export function endOf({ start, routes }: Segment): number {
  return start + routes.length - 1;
}

/**
 * Works backwards from board `end`, whose shortest route is known, until a search runs out of time. A slide
 * takes a board one move nearer or one further, so a single search of known depth settles each.
 */
export function traceSegment(
  { boards, played }: Path,
  end: number,
  lastRoute: readonly Direction[],
  search: ExactSearch,
  clockFor: (index: number) => Spent,
): Segment {
  const routes = [lastRoute];
  for (let index = end - 1, route = lastRoute; index >= 0; index--) {
    const spent = clockFor(index);
    if (spent() >= 1) break;
    const isUndone = route.at(0) === opposite[played[index]];
    const finding = isUndone ? route.slice(1) : search.routeWithin(boards[index], route.length - 1, spent);
    if (finding === 'stopped') break;
    route = finding === 'none' ? [played[index], ...route] : finding;
    routes.push(route);
  }
  return { start: end + 1 - routes.length, routes: routes.reverse() };
}

/**
 * Covers the boards up to `end`, which are too far from solved to judge against the goal, with segments that aim at
 * a board the player reached later. A shorter way there is real waste, whereas two estimates may differ by luck.
 */
export function traceShortcuts(path: Path, end: number, spent: Spent): Segment[] {
  const segments: Segment[] = [];
  const clockFor = (index: number): Spent => shareOfRest(spent, sharesPerSearch / (index + 1));
  for (let target = end; target > 0 && spent() < 1;) {
    const segment = traceSegment(path, target, [], manhattanSearch(path.boards[target]), clockFor);
    segments.push(segment);
    target = Math.min(segment.start, target - 1);
  }
  return segments;
}

const maxSamples = 12;

/** The length of the best route known from each board of a game. Before the final segment these are upper bounds. */
export function estimateRemaining(
  { boards, played }: Path,
  firstRoute: readonly Direction[],
  finalSegment: Segment,
  shortcuts: Segment[],
  { spent, tables }: { spent: Spent; tables?: Uint8Array },
): number[] {
  const remaining = boards.map(() => Infinity);
  const lower = (index: number, length: number): void => {
    remaining[index] = Math.min(remaining[index], length);
  };
  const follow = (start: number, route: readonly Direction[]): void => {
    for (let offset = 0; offset <= route.length; offset++) {
      lower(start + offset, route.length - offset);
      if (route[offset] !== played[start + offset]) break;
    }
  };

  follow(0, firstRoute);
  for (const [offset, route] of finalSegment.routes.entries())
    lower(finalSegment.start + offset, route.length);
  const samples = Math.min(maxSamples, finalSegment.start - 1);
  for (let left = samples; left > 0 && spent() < 1; left--) {
    const index = Math.round((finalSegment.start * left) / (samples + 1));
    follow(index, solvePuzzle(boards[index], { spent: shareOfRest(spent, 1 / left), tables }).moves);
  }

  // A board can also be solved by way of another: back along the game, on by a shortcut, or on along the game.
  const spreadForwards = (): void => {
    for (let index = 1; index < boards.length; index++) lower(index, remaining[index - 1] + 1);
  };
  spreadForwards();
  for (const segment of shortcuts) {
    const atTarget = remaining[endOf(segment)];
    for (const [offset, route] of segment.routes.entries())
      lower(segment.start + offset, route.length + atTarget);
  }
  for (let index = played.length - 1; index >= 0; index--) lower(index, remaining[index + 1] + 1);
  spreadForwards();
  return remaining;
}
