import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { buildPatternTables } from '../../source/games/sliding/coach/pattern-tables';
import { solvePuzzle } from '../../source/games/sliding/coach/solve';
import type { Board } from '../../source/engine/board';
import { BoardReader } from '../../source/engine/notation/read-boards';
import { boards as puzzles } from '../../source/games/sliding/notation';
import { isSolved } from '../../source/games/sliding/tiles';
import { play, seededBoards } from '../games/sliding/coach/helpers';

type BoardSet = { name: string; boards: Board[]; seconds: number; tables?: Uint8Array };

/** Times the solver on one thread. The full form has five times the boards, and gives files ten seconds a board. */
export async function benchSolver({ full, files }: { full: boolean; files: string[] }): Promise<void> {
  const fileBoards = await Promise.all(files.map(boardsIn));
  const started = performance.now();
  const tables = buildPatternTables();
  console.log(`Pattern tables built in ${((performance.now() - started) / 1000).toFixed(1)} s`);

  const scale = full ? 5 : 1;
  const sets: BoardSet[] = [
    { name: '3×3', boards: seededBoards(3, 5000 * scale), seconds: 1 },
    { name: '4×4', boards: seededBoards(4, 50 * scale), seconds: 10, tables },
    { name: '4×4, no tables', boards: seededBoards(4, 6 * scale), seconds: 0.6 },
    { name: '5×5', boards: seededBoards(5, 4 * scale), seconds: 1 },
    { name: '6×6', boards: seededBoards(6, 4 * scale), seconds: 1 },
    ...fileBoards.map((boards, index) => ({
      name: basename(files[index]),
      boards,
      seconds: full ? 10 : 1,
      tables,
    })),
  ];
  console.table(Object.fromEntries(sets.map((set) => [set.name, measure(set)])));
  console.log(`Peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}

async function boardsIn(file: string): Promise<Board[]> {
  const boards: Board[] = [];
  for (const reading of new BoardReader(puzzles).readAll(await readFile(file, 'utf8'))) {
    if ('board' in reading) boards.push(reading.board);
    else console.error(`${file}, line ${reading.line}: ${reading.error.message}`);
  }
  return boards;
}

function measure({ boards, seconds, tables }: BoardSet): Record<string, number> {
  const cpuBefore = process.cpuUsage();
  const runs = boards.map((board) => {
    const started = performance.now();
    const spent = (): number => (performance.now() - started) / (1000 * seconds);
    return { board, ...solvePuzzle(board, { spent, tables }), ms: performance.now() - started };
  });
  const { user, system } = process.cpuUsage(cpuBefore);
  if (!runs.every(({ board, moves }) => isSolved(play(board, moves))))
    throw new Error('A solution is wrong.');

  const rounded = (value: number): number => Number(value.toFixed(2));
  return {
    boards: boards.length,
    'limit s': seconds,
    proved: runs.filter(({ optimal }) => optimal).length,
    'mean length': rounded(runs.reduce((sum, { moves }) => sum + moves.length, 0) / boards.length),
    'slowest ms': Math.round(runs.reduce((slowest, { ms }) => Math.max(slowest, ms), 0)),
    'wall s': rounded(runs.reduce((sum, { ms }) => sum + ms, 0) / 1000),
    'CPU s': rounded((user + system) / 1e6),
  };
}
