import { type Board, type Direction, formatShape, type Shape } from '../../../engine/board';
import type { Host } from '../../../engine/coach';
import { goalTile, type Rules, victoryTile } from '../rules';
import { highestTile, shiftTiles } from '../tiles';
import { ExactSolver, highestExactGoal, mostExactCells, type Task } from './exact-solver';
import type { Measure, MoveChance } from './grades';
import { sortMoves, type ValuedMove } from './sort-moves';

/** Each move has the search's value too. */
export type ExactChances = Readonly<{ measure: Measure; moves: readonly (ValuedMove & MoveChance)[] }>;

/** Enough for a slow machine to build the largest table, which it does once. */
export const tableWaitMs = 120_000;

const solvers = new Map<string, ExactSolver>();

/** Why there are no exact chances of this goal, if there are none. */
export function whyNotExact(shape: Shape, goal: number): string | undefined {
  const cells = shape.columns * shape.rows;
  if (cells > mostExactCells)
    return `exact chances need a board of at most ${mostExactCells} cells, and ${formatShape(shape)} has ${cells}`;
  if (goal <= highestExactGoal) return undefined;
  const cause =
    goal > 2 ** (cells + 1)
      ? `no game on ${formatShape(shape)} can make ${goal}`
      : `the tables for ${goal} would need more than 64 MB`;
  return `exact chances go up to ${highestExactGoal}: ${cause}`;
}

/** The coach plays for the full victory from the start, and after that for the next tile. */
export function usualGoal(rules: Rules, highest: number): number {
  return Math.min(victoryTile(rules), 2 * Math.max(goalTile(rules.size), highest));
}

/** Gives nothing where the goal is past the limits, or the tables are not ready after `waitMs`. */
export async function loadSolver(
  rules: Rules,
  host: Host,
  waitMs: number,
  goal = usualGoal(rules, 0),
): Promise<ExactSolver | undefined> {
  if (whyNotExact(rules.size, goal)) return undefined;
  const task = { ...rules.size, twos: rules.twos, goal };
  const name = tableNameOf(task);
  const table = solvers.has(name) ? undefined : await host.tables(name, waitMs);
  if (table) solvers.set(name, new ExactSolver(task, table));
  return solvers.get(name);
}

/** Gives nothing unless `loadSolver` has the tables for this goal. */
export function exactChances(rules: Rules, board: Board, asked?: number): ExactChances | undefined {
  const goal = asked ?? usualGoal(rules, highestTile(board));
  const solver = solvers.get(tableNameOf({ ...rules.size, twos: rules.twos, goal }));
  if (!solver) return undefined;
  // Of moves with equal chances, one that makes the goal comes first, and then the search's choice.
  const makesGoal = (move: Direction): number => Number(highestTile(shiftTiles(board, move).board) >= goal);
  const moves = sortMoves(board, rules.twos, 1)
    .map((sorted) => ({ ...sorted, chance: solver.chanceAfterMove(shiftTiles(board, sorted.move).board) }))
    .sort((one, other) => other.chance - one.chance || makesGoal(other.move) - makesGoal(one.move));
  return { measure: { kind: 'exact', goal }, moves };
}

/** The exact chances of the usual goal, for as long as that is in reach. */
export async function usualChances(
  rules: Rules,
  board: Board,
  host: Host,
  waitMs: number,
): Promise<ExactChances | undefined> {
  const goal = usualGoal(rules, highestTile(board));
  const exact = (await loadSolver(rules, host, waitMs, goal)) && exactChances(rules, board, goal);
  return exact?.moves.at(0)?.chance ? exact : undefined;
}

/** The last number is the version of the tables' format. */
function tableNameOf({ columns, rows, goal, twos }: Task): string {
  return ['chances', columns, rows, goal, twos, 1].join('-');
}

export function buildExactTable(name: string, onProgress: (share: number) => void): Uint8Array {
  const [columns, rows, goal, twos] = name.split('-').slice(1).map(Number);
  return new ExactSolver({ columns, rows, goal, twos }).build(onProgress);
}
