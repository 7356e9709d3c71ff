import { type Board, fillBoard, formatShape, type Shape } from '../../source/engine/board';
import type { Review } from '../../source/engine/coach';
import { draw, seedFrom } from '../../source/engine/random';
import { meanOf } from '../../source/engine/scores';
import type { Effort } from '../../source/games/2048/coach/sort-moves';
import { rateMoves, searchedMoves, usualEffort } from '../../source/games/2048/coach/ratings';
import { rulesFor } from '../../source/games/2048/rules';
import { blunders, plantBlunder, players, playTurns, review } from '../games/2048/coach/players';
import { meanWithError, msSince, printRow, seeds, timed } from './coach-2048';

const plans = {
  quick: { coach: 1, corner: 5, random: 5, blunders: 2 },
  full: { coach: 20, corner: 100, random: 100, blunders: 30 },
};

export async function benchReview2048({ full }: { full: boolean }): Promise<void> {
  const plan = full ? plans.full : plans.quick;
  console.log(
    '2048 review, classic 4×4, of up to 1,000 moves a game. Target: 3,000 ms, and 90% concrete reasons',
  );
  printRow('player', 'games', 'accuracy', 'slowest ms', 'mistakes', 'concrete', 'lessons');
  for (const name of ['coach', 'corner', 'random'] as const) await benchPlayer(name, plan[name]);
  for (const name of ['fatal', 'uprooting'] as const) await benchBlunder(name, plan.blunders);
  benchRatings();
}

async function benchPlayer(name: keyof typeof players, count: number): Promise<void> {
  const reviews: Review[] = [];
  let slowest = 0;
  for (const seed of seeds(count)) {
    const turns = playTurns(players[name], seed, 1000);
    const start = process.cpuUsage();
    reviews.push(await review(turns));
    slowest = Math.max(slowest, msSince(start));
  }
  const mistakes = reviews.flatMap((found) => found.mistakes);
  const concrete = mistakes.filter(({ reason }) => !reason.includes('deep search'));
  printRow(
    name,
    count,
    meanWithError(
      reviews.map(({ accuracy }) => accuracy),
      1,
    ),
    slowest.toFixed(0),
    mistakes.length,
    concrete.length,
    reviews.filter(({ lesson }) => lesson).length,
  );
}

async function benchBlunder(name: keyof typeof blunders, count: number): Promise<void> {
  const games = seeds(count)
    .map((seed, index) => plantBlunder(blunders[name], seed, 500 + 15 * index, 100))
    .filter(({ number }) => number !== undefined);
  let found = 0;
  for (const { turns, number } of games) {
    const { mistakes } = await review(turns);
    if (mistakes.slice(0, 3).some((mistake) => mistake.number === number)) found++;
  }
  console.log(`Planted ${name} move among the top three mistakes: ${found} of ${games.length} games`);
}

function benchRatings(): void {
  const boards = Object.values(players)
    .flatMap((player) => playTurns(player, 'bench', 3000))
    .filter((_, index) => index % 10 === 0)
    .map(({ board }) => board);
  for (const effort of [usualEffort, 1] as const)
    printTimes(`${boards.length} boards of 4×4 games at effort ${effort}`, timeRatings(boards, effort));

  // A board is turned before it is searched, so 5×3 stands for 3×5 too.
  const sides = [2, 3, 4, 5, 6, 7, 8];
  const shapes = sides.flatMap((columns) => sides.slice(0, columns - 1).map((rows) => ({ columns, rows })));
  const [slowest] = shapes
    .flatMap((shape) => [80, 25, 5].map((gaps) => ({ shape, gaps })))
    .map(({ shape, gaps }) => ({ shape, gaps, times: timeRatings(boardsWithGaps(shape, gaps), 1) }))
    .sort((one, other) => meanOf(other.times)! - meanOf(one.times)!);
  printTimes(
    `the slowest of ${shapes.length} shapes at effort 1 (${formatShape(slowest.shape)}, ${slowest.gaps}% empty)`,
    slowest.times,
  );
}

/** Tiles up to 128, with `gaps` percent of the cells empty. */
function boardsWithGaps(shape: Shape, gaps: number): Board[] {
  return draw(seedFrom('bench'), (roll) =>
    Array.from({ length: 50 }, () => fillBoard(shape, () => (roll(100) < gaps ? 0 : 2 << roll(7)))),
  )[0];
}

function timeRatings(boards: readonly Board[], effort: Effort): number[] {
  const rules = rulesFor('classic', boards[0]);
  return boards.map(
    (board) => timed(() => rateMoves(rules, board, searchedMoves(rules, board, effort), effort))[1],
  );
}

function printTimes(what: string, times: readonly number[]): void {
  console.log(
    `Rating ${what}: ${meanWithError(times, 1)} ms each, ${Math.max(...times).toFixed(0)} ms at most`,
  );
}
