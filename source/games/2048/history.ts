import { type Direction, directionsIn } from '../../engine/board';
import { advance, type Position } from './tiles';

type Step = { readonly from: Position; readonly direction: Direction };

/**
 * The way back. Recent moves keep their positions. Earlier ones are packed into runs that keep only their first, and
 * are played again when undo reaches them, so that unlimited undo costs a few bytes a move.
 */
export type History = {
  readonly runs: readonly { readonly from: Position; readonly moves: string }[];
  readonly recent: readonly Step[];
};

export const emptyHistory: History = { runs: [], recent: [] };

const runLength = 64;

export function remember({ runs, recent }: History, step: Step): History {
  // Packing only half leaves room to go back and forth without packing again.
  if (recent.length < 2 * runLength) return { runs, recent: [...recent, step] };
  const moves = recent.slice(0, runLength).map(({ direction }) => direction);
  return {
    runs: [...runs, { from: recent[0].from, moves: moves.join('') }],
    recent: [...recent.slice(runLength), step],
  };
}

/** The last move, and the history without it. */
export function recall({ runs, recent }: History, twos: number): [Step, History] | undefined {
  const last = recent.at(-1);
  const run = runs.at(-1);
  if (!last) return undefined;
  if (recent.length > 1 || !run) return [last, { runs, recent: recent.slice(0, -1) }];

  const unpacked: Step[] = [];
  let { from } = run;
  for (const direction of directionsIn(run.moves)) {
    unpacked.push({ from, direction });
    from = advance(from, direction, twos)?.position ?? from;
  }
  return [last, { runs: runs.slice(0, -1), recent: unpacked }];
}
