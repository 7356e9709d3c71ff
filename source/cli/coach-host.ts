import type { Host, Spent } from '../engine/coach';
import type { Game } from '../engine/game';
import { readCache, writeCache } from '../storage/cache';
import { findFolders } from '../storage/data-folder';
import { progressBar } from './output';

const loaded = new Map<string, Uint8Array | undefined>();

export function cachedTables(name: string): Uint8Array | undefined {
  return loaded.get(name) ?? loaded.set(name, readCache(findFolders().cache, name)).get(name);
}

/** Builds tables in this thread, and caches them if the folder allows it. */
export async function buildTables(game: Game, name: string, report: Host['onProgress']): Promise<Uint8Array> {
  const tables = (await game.loadCoach()).buildTables(name, report);
  writeCache(findFolders().cache, name, tables);
  loaded.set(name, tables);
  return tables;
}

export function startClock(ms: number, isCancelled = (): boolean => false): Spent {
  const started = performance.now();
  return () => (isCancelled() ? Infinity : (performance.now() - started) / ms);
}

/** For a command that runs the coach in its own thread. It is never cancelled, and builds tables under this label. */
export function commandHost(game: Game, label = 'Working out perfect play, once'): Host {
  const { show, clear } = progressBar(label);
  return {
    isCancelled: () => false,
    onProgress: () => undefined,
    startClock,
    tables: async (name) => cachedTables(name) ?? (await buildTables(game, name, show).finally(clear)),
  };
}

/** Searches report progress far more often than a screen can show it. */
export function byPercent(report: (share: number) => void): (share: number) => void {
  let reported = 0;
  return (share) => {
    if (Math.abs(share - reported) >= 0.01) report((reported = share));
  };
}
