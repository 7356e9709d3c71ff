import type { Host } from '../engine/coach';
import type { Game } from '../engine/game';
import { findFolders } from '../storage/data-folder';
import { cacheTables, readCachedTables } from '../storage/table-cache';

const loaded = new Map<string, Uint8Array | undefined>();

export function cachedTables(name: string): Uint8Array | undefined {
  return loaded.get(name) ?? loaded.set(name, readCachedTables(findFolders().cache, name)).get(name);
}

/** Builds tables in this thread, and caches them if the folder allows it. */
export async function buildTables(
  game: Game,
  name: string,
  onProgress: (share: number) => void,
): Promise<Uint8Array | undefined> {
  const tables = (await game.loadCoach()).buildTables(name, onProgress);
  cacheTables(findFolders().cache, name, tables);
  return loaded.set(name, tables).get(name);
}

export function startClock(ms: number, isCancelled: () => boolean): () => number {
  const started = performance.now();
  return () => (isCancelled() ? Infinity : (performance.now() - started) / ms);
}

/** For a command that runs the coach in its own thread. It is never cancelled, and waits for any tables. */
export function commandHost(game: Game, onProgress: (share: number) => void): Host {
  const isCancelled = (): boolean => false;
  return {
    isCancelled,
    onProgress,
    startClock: (ms) => startClock(ms, isCancelled),
    tables: async (name) => cachedTables(name) ?? (await buildTables(game, name, onProgress)),
  };
}
