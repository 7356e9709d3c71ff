import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type Board, isSameBoard } from '../../source/engine/board';
import type { Spent } from '../../source/engine/coach';
import { Manhattan } from '../../source/games/sliding/coach/manhattan';
import { solveByMethod } from '../../source/games/sliding/coach/method';
import { buildPatternTables, cachedPatterns } from '../../source/games/sliding/coach/pattern-tables';
import { reviewPuzzles } from '../../source/games/sliding/coach/review';
import { solvePuzzle } from '../../source/games/sliding/coach/solve';
import { canReach, namedGoal } from '../../source/games/sliding/goals';
import { boards as puzzles } from '../../source/games/sliding/notation';
import { solvedBoard } from '../../source/games/sliding/tiles';
import { parseBoard } from '../../source/notation/read-boards';
import { boardFrom, play, playedMoves, seededBoards, shapeOf } from '../games/sliding/coach/helpers';

type BoardSet = { name: string; boards: Board[]; seconds: number; tables?: Uint8Array; goal?: Board };

/** Times are of the processor, which a busy machine disturbs less. The full form has five times the boards. */
export async function benchSolver({ full, files }: { full: boolean; files: string[] }): Promise<void> {
  const [{ tables }, buildMs] = timed(() => buildPatternTables(cachedPatterns));
  console.log(`Pattern tables built in ${(buildMs / 1000).toFixed(1)} s`);

  const sets: BoardSet[] =
    files.length > 0
      ? await Promise.all(
          files.map(async (file) => ({
            name: basename(file),
            boards: await boardsIn(file),
            seconds: full ? 10 : 1,
            tables,
          })),
        )
      : seededSets(full ? 5 : 1, tables);
  console.table(Object.fromEntries(sets.map((set) => [`${set.name}, ${set.seconds} s`, measure(set)])));
  if (files.length === 0)
    console.table(
      Object.fromEntries(['4x4', '6x6', '10x10'].map((size) => [size, measureTeaching(size, tables)])),
    );
  console.log(`Peak memory, earlier parts included: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}

function seededSets(scale: number, tables: Uint8Array): BoardSet[] {
  const random = (size: string, count: number, seconds: number): BoardSet => ({
    name: size,
    boards: seededBoards(shapeOf(size), count * scale),
    seconds,
  });
  const snail = namedGoal('snail', shapeOf('4x4'));
  const hardest = ['0 11 4 3 2 1/6 5 10 9 8 7', '8 3 2 1/4 7 6 5/0 11 10 9'].map(boardFrom);
  // Swapping two tiles moves a board to the other half.
  const towardsSnail = (board: Board): Board =>
    canReach(board, snail)
      ? board
      : { ...board, cells: board.cells.map((tile) => [0, 2, 1].at(tile) ?? tile) };
  return [
    random('3x3', 5000, 1),
    { name: 'hardest 6x2 and 4x3', boards: hardest, seconds: 1 },
    random('6x2', 50, 1),
    random('4x3', 50, 1),
    { ...random('4x4', 50, 10), tables },
    { ...random('4x4', 6, 0.6), name: '4x4 without tables' },
    { name: '4x4 to snail', boards: random('4x4', 6, 10).boards.map(towardsSnail), seconds: 10, goal: snail },
    ...['10x2', '5x5', '6x6', '8x8', '10x10'].map((size) => random(size, 2, 1)),
    random('10x10', 2, 0.1),
    { name: '10x10', boards: seededBoards(shapeOf('10x10'), scale), seconds: 10 },
  ];
}

/** A board a line, with `/` between its rows. Whatever follows a tab is ignored. */
async function boardsIn(file: string): Promise<Board[]> {
  const lines = (await readFile(file, 'utf8')).split('\n').filter((line) => line.includes('/'));
  return lines.map((line) => parseBoard(line.split('\t')[0], puzzles));
}

function measure({ boards, seconds, tables, goal }: BoardSet): Record<string, number | string> {
  const target = (board: Board): Board => goal ?? solvedBoard(board);
  const runs = boards.map((board) => {
    const [{ moves, optimal }, ms] = timed(() =>
      solvePuzzle(board, { spent: startClock(1000 * seconds), tables, goal }),
    );
    if (!isSameBoard(play(board, moves), target(board))) throw new Error('A solution is wrong.');
    return { length: moves.length, optimal, ms };
  });
  return {
    boards: boards.length,
    proved: runs.filter(({ optimal }) => optimal).length,
    'mean length': mean(runs.map(({ length }) => length)),
    'by the method': goal ? '' : mean(boards.map((board) => solveByMethod(board).length)),
    'lower bound': mean(boards.map((board) => new Manhattan(target(board)).of(board))),
    'mean ms': mean(runs.map(({ ms }) => ms)),
    'slowest ms': Math.round(Math.max(...runs.map(({ ms }) => ms))),
  };
}

/** Follows the method through one board, and reviews that solve in the three seconds that a review has. */
function measureTeaching(size: string, tables: Uint8Array): Record<string, number> {
  const [start] = seededBoards(shapeOf(size), 1);
  const [moves, methodMs] = timed(() => solveByMethod(start));
  const stages = [playedMoves(start, moves)];
  const [, reviewMs] = timed(() => reviewPuzzles(stages, { spent: startClock(3000), tables }));
  return { moves: moves.length, 'method ms': Math.round(methodMs), 'review ms': Math.round(reviewMs) };
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function startClock(ms: number): Spent {
  const started = processorMs();
  return () => (processorMs() - started) / ms;
}

function timed<Result>(work: () => Result): [Result, number] {
  const started = processorMs();
  return [work(), processorMs() - started];
}

function mean(values: number[]): number {
  return Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(2));
}
