import { type Board, fillBoard, formatShape, type Shape } from '../../source/engine/board';
import { draw, seedFrom } from '../../source/engine/random';
import { meanOf } from '../../source/engine/scores';
import { estimateChances, rateMoves, usualEffort } from '../../source/games/2048/coach/ratings';
import type { Effort } from '../../source/games/2048/coach/sort-moves';
import { rulesFor } from '../../source/games/2048/rules';
import { asPlayer, type Player, players, playTurns, review } from '../games/2048/coach/players';
import { meanWithError, msSince, printRow, seeds, timed } from './coach-2048';
import { heldOutPlayers } from './held-out-players';

export async function benchReview2048({ full }: { full: boolean }): Promise<void> {
  console.log('2048 review, classic 4×4, of up to 1,000 moves a game. Target: 600 ms');
  printRow('player', 'games', 'accuracy', 'slowest ms', 'least', 'most');
  const careful = asPlayer(heldOutPlayers.loose, 'bench');
  for (const [name, player] of Object.entries({
    coach: players.coach,
    careful,
    down: players.corner,
    random: players.random,
  }))
    await benchPlayer(name, player, full ? 50 : 4);
  benchRatings();
}

async function benchPlayer(name: string, player: Player, count: number): Promise<void> {
  const accuracies: number[] = [];
  let slowest = 0;
  for (const seed of seeds(count)) {
    const turns = playTurns(player, seed, 1000);
    const start = process.cpuUsage();
    accuracies.push((await review(turns)).accuracy);
    slowest = Math.max(slowest, msSince(start));
  }
  printRow(
    name,
    count,
    meanWithError(accuracies, 1),
    slowest.toFixed(0),
    Math.min(...accuracies),
    Math.max(...accuracies),
  );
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
    (board) => timed(() => rateMoves(rules, board, estimateChances(rules, board, effort), effort))[1],
  );
}

function printTimes(what: string, times: readonly number[]): void {
  console.log(
    `Rating ${what}: ${meanWithError(times, 1)} ms each, ${Math.max(...times).toFixed(0)} ms at most`,
  );
}
