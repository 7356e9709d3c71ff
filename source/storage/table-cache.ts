import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { ifPossible, pathsIn, removeFile, statsOf, writeAtomically } from './files';

// A name ends in the number of the tables' format, so two releases can share a folder.

const headerSize = 8;
/** Holds two of the largest tables and the solver's, and leaves the index room to grow under 200 MB. */
const mostBytes = 170e6;

/** A wrong entry would pass off a long solution as the shortest, so anything doubtful counts as missing. */
export function readCachedTables(folder: string, name: string): Uint8Array | undefined {
  const path = join(folder, `${name}.bin`);
  ifPossible(() => utimesSync(path, new Date(), new Date()));
  return ifPossible(() => {
    const file = readFileSync(path);
    const tables = new Uint8Array(file.buffer, file.byteOffset + headerSize, file.length - headerSize);
    return headerFor(name, tables).equals(file.subarray(0, headerSize)) ? tables : undefined;
  });
}

/** Returns whether the tables were stored. They can always be built again, so failing is no error. */
export function cacheTables(folder: string, name: string, tables: Uint8Array): boolean {
  makeRoom(folder, tables.length);
  const file = Buffer.concat([headerFor(name, tables), tables]);
  return ifPossible(() => (writeAtomically(join(folder, `${name}.bin`), file), true)) ?? false;
}

/** Removes the files that have gone unused for longest, with those that a killed process left half written. */
function makeRoom(folder: string, bytes: number): void {
  const files = pathsIn(folder, /\.bin(\.\w+\.tmp)?$/).map((path) => ({ path, stats: statsOf(path) }));
  let total = bytes;
  for (const { path, stats } of files.sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0))) {
    if (total + (stats?.size ?? 0) > mostBytes) removeFile(path);
    else total += stats?.size ?? 0;
  }
}

/** The length, and a checksum that also covers the file's name. */
function headerFor(name: string, tables: Uint8Array): Buffer {
  const header = Buffer.alloc(headerSize);
  header.writeUInt32LE(tables.length, 0);
  header.writeUInt32LE(crc32(tables, crc32(`${name}.bin`)), 4);
  return header;
}
