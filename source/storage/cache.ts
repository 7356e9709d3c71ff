// Files of what can be worked out again, such as the coaches' tables. Each starts with the length and the checksum of
// the rest. A name ends in the number of its contents' format, so two releases can share a folder.

import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { ifPossible, pathsIn, removeFile, statsOf, writeAtomically } from './files';

/** Holds two of the largest tables and the solver's, and leaves the index room to grow under 200 MB. */
const mostBytes = 170e6;

const headerFor = (name: string, bytes: Uint8Array): Buffer =>
  Buffer.from(Uint32Array.of(bytes.length, crc32(bytes, crc32(`${name}.bin`))).buffer);

/** A wrong table would pass off a long solution as the shortest, so anything doubtful counts as missing. */
export function readCache(folder: string, name: string): Uint8Array | undefined {
  const path = join(folder, `${name}.bin`);
  ifPossible(() => utimesSync(path, new Date(), new Date()));
  return ifPossible(() => {
    const file = readFileSync(path);
    const bytes = new Uint8Array(file.buffer, file.byteOffset + 8, file.length - 8);
    return headerFor(name, bytes).equals(file.subarray(0, 8)) ? bytes : undefined;
  });
}

/** First drops the files unused for longest, also those that a killed process left half written. Failing is no error. */
export function writeCache(folder: string, name: string, bytes: Uint8Array): void {
  const files = pathsIn(folder, /\.bin(\.\w+\.tmp)?$/).map((path) => ({ path, stats: statsOf(path) }));
  let total = bytes.length;
  for (const { path, stats } of files.sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0))) {
    if (total + (stats?.size ?? 0) > mostBytes) removeFile(path);
    else total += stats?.size ?? 0;
  }
  const file = Buffer.concat([headerFor(name, bytes), bytes]);
  ifPossible(() => writeAtomically(join(folder, `${name}.bin`), file));
}
