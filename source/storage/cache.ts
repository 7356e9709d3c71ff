// Files of what can be worked out again, such as the coaches' tables. They are made of blocks: some bytes, and then
// their length and checksum. A name ends in the number of its contents' format, which the checksum covers.

import { fstatSync, readSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { ifPossible, pathsIn, removeFile, statsOf, withFile, writeAtomically } from './files';

/** Holds two of the largest tables and the solver's, and leaves the index room to grow under 200 MB. */
const mostBytes = 170e6;

type Block = { readonly start: number; readonly bytes: Uint8Array };

export function blockOf(path: string, bytes: Uint8Array): Uint8Array[] {
  return [bytes, Buffer.from(Uint32Array.of(bytes.length, checksumOf(path, bytes)).buffer)];
}

const checksumOf = (path: string, bytes: Uint8Array): number => crc32(bytes, crc32(basename(path)));

/** The block that ends at this place, or else the last. A wrong table gives wrong answers, so a doubtful block is missing. */
export function readBlock(path: string, end?: number): Block | undefined {
  const read = (file: number): Block | undefined => {
    const trailer = new Uint32Array(2);
    const place = (end ?? fstatSync(file).size) - trailer.byteLength;
    if (place < 0 || readSync(file, trailer, { position: place }) === 0 || trailer[0] > place)
      return undefined;
    const [start, bytes] = [place - trailer[0], new Uint8Array(trailer[0])];
    readSync(file, bytes, { position: start });
    return checksumOf(path, bytes) === trailer[1] ? { start, bytes } : undefined;
  };
  return ifPossible(() => withFile(path, 'r', read));
}

export function readCache(folder: string, name: string): Uint8Array | undefined {
  const path = join(folder, `${name}.bin`);
  ifPossible(() => utimesSync(path, new Date(), new Date()));
  return readBlock(path)?.bytes;
}

/** First drops the files unused for longest, also those that a killed process left half written. Failing is no error. */
export function writeCache(folder: string, name: string, bytes: Uint8Array): void {
  const files = pathsIn(folder, /\.bin(\.\w+\.tmp)?$/).map((path) => ({ path, stats: statsOf(path) }));
  let total = bytes.length;
  for (const { path, stats } of files.sort((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0))) {
    if (total + (stats?.size ?? 0) > mostBytes) removeFile(path);
    else total += stats?.size ?? 0;
  }
  const path = join(folder, `${name}.bin`);
  ifPossible(() => writeAtomically(path, Buffer.concat(blockOf(path, bytes))));
}
