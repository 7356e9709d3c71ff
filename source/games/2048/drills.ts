// The tasks that are played out. A drill's id is its exercises' `goal`, and so is stored.
import type { Board } from '../../engine/board';
import { isCornered, survey } from './coach/reasons/outcome';
import type { HabitId } from './habits';
import { highestTile, orientations } from './tiles';

export type DrillId = 'free' | 'corner' | 'chain' | 'block';

type Drill = Readonly<{ topic: HabitId; task: (board: Board) => string; isDone: (board: Board) => boolean }>;

/** A small tile of the home edge that lies between two big ones. */
function trappedTile(board: Board): number | undefined {
  const edge = survey(board).home?.cells.map((cell) => board.cells[cell]) ?? [];
  return edge.find(
    (tile, place) => tile > 0 && Math.min(edge[place - 1], edge[place + 1]) >= Math.max(32, 8 * tile),
  );
}

/** Whether the five largest tiles lie three along an edge from a corner, and two beside those. */
function hasBlock(board: Board): boolean {
  const fifth = board.cells.toSorted((one, other) => other - one)[4];
  return orientations.some((turn) => {
    const { cells } = turn(board);
    return [0, 1, 2, 4, 5].every((cell) => cells[cell] >= Math.max(fifth, 64));
  });
}

export const drills: Record<DrillId, Drill> = {
  free: {
    topic: 'order',
    task: (board) =>
      `Free the ${trappedTile(board) ?? ''} that is trapped among your big tiles: grow it, or move it out.`,
    isDone: (board) => trappedTile(board) === undefined,
  },
  corner: {
    topic: 'corner',
    task: (board) => `Win back a corner for the ${highestTile(board)}.`,
    isDone: isCornered,
  },
  chain: {
    topic: 'pairs',
    task: () => 'Finish the chain, and make 2048.',
    isDone: (board) => highestTile(board) >= 2048,
  },
  block: {
    topic: 'order',
    task: () =>
      'Build the block: your five biggest tiles in the corner, three along the edge and two beside them.',
    isDone: hasBlock,
  },
};
