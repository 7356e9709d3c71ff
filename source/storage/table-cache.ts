import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { namesIn, removeFile, writeAtomically } from './files';

// A name ends in the number of the tables' format, so two releases can share a folder.

const headerSize = 8;

/** A wrong entry would pass off a long solution as the shortest, so anything doubtful counts as missing. */
export function readCachedTables(folder: string, name: string): Uint8Array | undefined {
  try {
    const file = readFileSync(join(folder, `${name}.bin`));
    const tables = new Uint8Array(file.buffer, file.byteOffset + headerSize, file.length - headerSize);
    return headerFor(name, tables).equals(file.subarray(0, headerSize)) ? tables : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the tables were stored. They can always be built again, so failing is no error. */
export function cacheTables(folder: string, name: string, tables: Uint8Array): boolean {
  try {
    writeAtomically(join(folder, `${name}.bin`), Buffer.concat([headerFor(name, tables), tables]));
  } catch {
    return false;
  }
  // Any other attempt at these tables was killed, or is no longer needed.
  for (const other of namesIn(folder)) {
    if (other.startsWith(`${name}.bin.`) && other.endsWith('.tmp')) removeFile(join(folder, other));
  }
  return true;
}

/** The length, and a checksum that also covers the file's name. */
function headerFor(name: string, tables: Uint8Array): Buffer {
  const header = Buffer.alloc(headerSize);
  header.writeUInt32LE(tables.length, 0);
  header.writeUInt32LE(crc32(tables, crc32(`${name}.bin`)), 4);
  return header;
}
