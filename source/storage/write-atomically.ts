import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export const temporaryEnding = '.tmp';

/**
 * Readers see the old file or the new one, never a part. This is our own because `atomically` takes a short
 * write on a full disk for a whole one, and renames it over the good file.
 */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const temporary = `${path}.${Math.random().toString(36).slice(2)}${temporaryEnding}`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, data);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}
