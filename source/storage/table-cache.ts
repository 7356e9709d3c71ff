import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { writeAtomically } from './write-atomically';

/** The number is the tables' format, so two versions of the game can share a folder. */
const fileName = 'pattern-tables-1.bin';
const headerSize = 8;

/** A wrong entry would pass off a long solution as the shortest, so anything doubtful counts as missing. */
export function readCachedTables(folder: string): Uint8Array | undefined {
  try {
    const file = readFileSync(join(folder, fileName));
    const tables = new Uint8Array(file.buffer, file.byteOffset + headerSize, file.length - headerSize);
    return headerFor(tables).equals(file.subarray(0, headerSize)) ? tables : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the tables were stored. They can always be built again, so failing is no error. */
export function cacheTables(folder: string, tables: Uint8Array): boolean {
  try {
    writeAtomically(join(folder, fileName), Buffer.concat([headerFor(tables), tables]));
    return true;
  } catch {
    return false;
  }
}

/** The length, and a checksum that also covers the format. */
function headerFor(tables: Uint8Array): Buffer {
  const header = Buffer.alloc(headerSize);
  header.writeUInt32LE(tables.length, 0);
  header.writeUInt32LE(crc32(tables, crc32(fileName)), 4);
  return header;
}
