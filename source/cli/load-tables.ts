import { buildPatternTables } from '../games/sliding/coach/pattern-tables';
import { cacheTables, readCachedTables } from '../storage/table-cache';

/** The 4×4 pattern tables: from the cache, or else built, and then cached if the folder allows it. */
export function loadTables(cacheFolder: string, onProgress: (share: number) => void): Uint8Array {
  const cached = readCachedTables(cacheFolder);
  if (cached) return cached;
  const tables = buildPatternTables(onProgress);
  cacheTables(cacheFolder, tables);
  return tables;
}
