import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const causes: Partial<Record<string, string>> = {
  ENOENT: 'no such file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file size limit is reached',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program holds the file',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file stands where a folder should be',
  EEXIST: 'a file stands where a folder should be',
};

const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : 'an unknown fault';

export function causeOf(error: unknown): string {
  return causes[codeOf(error)] ?? codeOf(error);
}

export function isMissing(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG'].includes(codeOf(error));
}

/** For work that can be done without: gives nothing where it throws. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** On Windows a virus scanner or a sync service may hold a file for a moment. This waits up to half a second. */
function withRetries<Result>(work: () => Result): Result {
  for (let waitMs = 1; ; waitMs *= 2) {
    try {
      return work();
    } catch (error) {
      if (waitMs > 256 || !['EPERM', 'EBUSY'].includes(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}

export function namesIn(folder: string): string[] {
  return ifPossible(() => readdirSync(folder)) ?? [];
}

export function sizeOf(path: string): number | undefined {
  return ifPossible(() => statSync(path).size);
}

export function moveFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  withRetries(() => renameSync(from, to));
}

/** Not `rmSync`, in which some releases of Node 23 and 24 abort on a path that is not ASCII. */
export function removeFile(path: string): void {
  ifPossible(() => unlinkSync(path));
}

export function withFile(path: string, flags: string | number, work: (descriptor: number) => void): void {
  const descriptor = withRetries(() => openSync(path, flags));
  try {
    work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Returns whether the file is now on the disk. Its folder is forced too, where the system allows that. */
export function forceToDisk(path: string): boolean {
  ifPossible(() => withFile(dirname(path), 'r', fsyncSync));
  return ifPossible(() => (withFile(path, 'r+', fsyncSync), true)) ?? false;
}

export const randomName = (): string => Math.random().toString(36).slice(2, 10);

/** As unlikely to recur as a UUID, whose module is slow to load. */
export const uniqueName = (): string => [randomName(), randomName(), randomName()].join('-');

/**
 * Readers see the old file or the new one, never a part. This is our own because `atomically` takes a short
 * write on a full disk for a whole one, and renames it over the good file.
 */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const temporary = `${path}.${randomName()}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(temporary, data);
    withRetries(() => renameSync(temporary, path));
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}

/** Removes what `writeAtomically` left when it was killed. No write that is still going on is a minute old. */
export function removeTemporaries(folder: string): void {
  for (const name of namesIn(folder).filter((name) => /\.(jsonl?|bin|txt|csv)\.[\da-z]+\.tmp$/.test(name))) {
    const path = join(folder, name);
    if (ifPossible(() => Math.abs(Date.now() - statSync(path).mtimeMs) > 60_000)) removeFile(path);
  }
}
