import type { Host } from '../../../../source/engine/coach';
import { buildExactTable } from '../../../../source/games/2048/coach/exact';

/** Builds tables on the spot and keeps none, and has a clock that stands still. */
export function hostWith(
  tables = (name: string): Uint8Array | undefined => buildExactTable(name, () => {}),
): Host {
  return {
    startClock: () => () => 0,
    isCancelled: () => false,
    onProgress() {},
    tables: async (name) => tables(name),
  };
}
