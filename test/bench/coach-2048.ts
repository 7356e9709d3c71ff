import { playGame } from '../../source/games/2048/coach/play-game';
import type { Effort } from '../../source/games/2048/coach/rank-moves';
import { rulesFor } from '../../source/games/2048/rules';
import { seedFrom } from '../../source/engine/random';

const plans = {
  quick: { games: { 1: 6, 2: 1 } },
  full: { games: { 1: 200, 2: 100, 3: 30 } },
};

export async function benchCoach2048({ full }: { full: boolean }): Promise<void> {
  const plan = full ? plans.full : plans.quick;
  console.log('2048 autoplay, classic 4×4, seed "bench"');
  printRow('effort', 'games', 'mean score', 'ms a move', '2048', '8192', '16384', '32768');
  for (const [effort, games] of Object.entries(plan.games)) benchPlay(Number(effort) as Effort, games);
}

function benchPlay(effort: Effort, count: number): void {
  const [games, ms] = timed(() =>
    seeds(count).map((seed) => playGame(rulesFor('classic'), seedFrom(seed), effort)),
  );
  const reached = [2048, 8192, 16384, 32768].map(
    (tile) =>
      `${((100 * games.filter(({ highestTile }) => highestTile >= tile).length) / count).toFixed(1)}%`,
  );
  const msPerMove = ms / sum(games.map(({ moves }) => moves));
  printRow(
    effort,
    count,
    meanWithError(
      games.map(({ score }) => score),
      0,
    ),
    msPerMove.toFixed(3),
    ...reached,
  );
}

export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, game) => `bench/${game}`);
}

/** In processor time, which other programs disturb less than they do the clock. */
export function timed<Result>(run: () => Result): [Result, ms: number] {
  const start = process.cpuUsage();
  const result = run();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function meanWithError(values: readonly number[], digits: number): string {
  const mean = sum(values) / values.length;
  if (values.length < 2) return mean.toFixed(digits);
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return `${mean.toFixed(digits)} ± ${Math.sqrt(variance / values.length).toFixed(digits)}`;
}

export function printRow(...cells: (string | number)[]): void {
  console.log(
    cells.map((cell, column) => String(cell).padStart(column === 2 ? 16 : column === 3 ? 11 : 9)).join(''),
  );
}
