import { type Board, type Direction, opposite } from '../../../engine/board';
import { shareOfRest, type Spent } from './clock';
import type { ExactSearch } from './exact-search';
import { LineSearch } from './line-search';

/** A game's moves, with the board before each and after the last. */
export type Game = { boards: readonly Board[]; played: readonly Direction[] };

/** A part of a game, from board number `start` on, with a shortest route from each board to one target. */
export type Leg = { start: number; routes: (readonly Direction[])[] };

/** How many boards' worth of time one search may take. Most take next to none, being close to their target. */
const patience = 16;

/** The number of the leg's last board. */
export function endOf({ start, routes }: Leg): number {
  return start + routes.length - 1;
}

/**
 * Works backwards from board `end`, whose shortest route is known, until a search runs out of time. A slide
 * takes a board one move nearer or one further, so a single search of known depth settles each.
 */
export function traceLeg(
  { boards, played }: Game,
  end: number,
  lastRoute: readonly Direction[],
  search: ExactSearch,
  clockFor: (index: number) => Spent,
): Leg {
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
 * Covers the boards up to `end`, which are too far from solved to judge against the goal, with legs that aim at
 * a board the player reached later. A shorter way there is real waste, whereas two estimates may differ by luck.
 */
export function traceShortcuts(game: Game, end: number, spent: Spent): Leg[] {
  const legs: Leg[] = [];
  const clockFor = (index: number): Spent => shareOfRest(spent, patience / (index + 1));
  for (let target = end; target > 0 && spent() < 1;) {
    const leg = traceLeg(game, target, [], new LineSearch(game.boards[target]), clockFor);
    legs.push(leg);
    target = Math.min(leg.start, target - 1);
  }
  return legs;
}
