import { square } from '../../source/engine/board';
import type { SelfPlay } from '../../source/engine/coach';
import { seedFrom } from '../../source/engine/random';
import { buildExactTable, loadSolver } from '../../source/games/2048/coach/exact';
import { playGame } from '../../source/games/2048/coach/play-game';
import type { Effort } from '../../source/games/2048/coach/sort-moves';
import { type ModeName, rulesFor } from '../../source/games/2048/rules';
import { hostWith } from '../games/2048/coach/host';

type Run = { mode: ModeName; side: number; effort: Effort; quick: number; full: number; tiles: number[] };

const classicTiles = [8192, 16384, 32768];
const runs: Run[] = [
  { mode: 'classic', side: 4, effort: 1, quick: 4, full: 50, tiles: classicTiles },
  { mode: 'classic', side: 4, effort: 2, quick: 1, full: 100, tiles: classicTiles },
  { mode: 'classic', side: 4, effort: 3, quick: 0, full: 50, tiles: classicTiles },
  { mode: 'standard', side: 4, effort: 3, quick: 0, full: 200, tiles: [2048, 4096] },
  { mode: 'classic', side: 3, effort: 2, quick: 0, full: 2000, tiles: [256, 512] },
];

const host = hostWith((name) => {
  const [table, ms] = timed(() => buildExactTable(name, () => {}));
  console.log(`Built ${name} in ${(ms / 1000).toFixed(1)} s: ${(table.length / 1e6).toFixed(1)} MB`);
  return table;
});

export async function benchCoach2048({ full }: { full: boolean }): Promise<void> {
  console.log('2048 autoplay, seed "bench"');
  printRow('rules', 'games', 'mean score', 'ms a move', 'effort', 'reached');
  for (const run of runs) if (full || run.quick > 0) await benchPlay(run, full ? run.full : run.quick);
}

async function benchPlay({ mode, side, effort, tiles }: Run, count: number): Promise<void> {
  const rules = rulesFor(mode, square(side));
  await loadSolver(rules, host, Infinity);
  const games: SelfPlay[] = [];
  const start = process.cpuUsage();
  for (const seed of seeds(count)) games.push(await playGame(rules, seedFrom(seed), effort, host));
  const msPerMove = msSince(start) / sum(games.map(({ moves }) => moves));
  const reached = tiles.map(
    (tile) =>
      ` ${tile}: ${((100 * games.filter(({ highestTile }) => highestTile >= tile).length) / count).toFixed(1)}%`,
  );
  const scores = games.map(({ score }) => score);
  printRow(mode, count, meanWithError(scores, 0), msPerMove.toFixed(3), effort, reached.join(''));
}

export function seeds(count: number): string[] {
  return Array.from({ length: count }, (_, game) => `bench/${game}`);
}

/** In processor time, which other programs disturb less than they do the clock. */
export function timed<Result>(run: () => Result): [Result, ms: number] {
  const start = process.cpuUsage();
  const result = run();
  return [result, msSince(start)];
}

export function msSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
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
