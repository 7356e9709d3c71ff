import * as fs from 'node:fs';
import { constants } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);

/** In the system's words, but where those would mislead, or Node has none. */
export function causeOf(error: unknown): string {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder';
  if (code === 'ENOTDIR' || code === 'EEXIST') return 'a file stands where a folder should be';
  if (errno === -constants.errno.EDQUOT) return 'the disk quota is used up';
  return getSystemErrorMap().get(errno)?.[1] ?? code ?? 'an unknown fault';
}

export const isMissing = (error: unknown): boolean => /^(ENOENT|ENOTDIR|ENAMETOOLONG)$/.test(codeOf(error));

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

export const statsOf = (path: string): fs.Stats | undefined => ifPossible(() => fs.statSync(path));

/** The paths in a folder whose names match. */
export function pathsIn(folder: string, pattern: RegExp): string[] {
  const names = ifPossible(() => fs.readdirSync(folder)) ?? [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

/** Quick also where a folder is too large to list. */
export function holdsMoreThan(count: number, folder: string): boolean {
  const listing = ifPossible(() => fs.opendirSync(folder));
  let seen = 0;
  while (seen <= count && ifPossible(() => listing?.readSync())) seen++;
  listing?.closeSync();
  return seen > count;
}

/** Whether nothing has been written to a file for an hour. A copy can bring its `mtime` along, but no `ctime`. */
export function isAtRest(path: string): boolean {
  return Date.now() - (statsOf(path)?.ctimeMs ?? Infinity) > 3_600_000;
}

export function moveFile(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  withRetries(() => fs.renameSync(from, to));
}

/** Not `rmSync`, in which some releases of Node 23 and 24 abort on a path that is not ASCII. */
export function removeFile(path: string): void {
  ifPossible(() => fs.unlinkSync(path));
}

export function withFile<Result>(path: string, flags: fs.OpenMode, work: (file: number) => Result): Result {
  const descriptor = withRetries(() => fs.openSync(path, flags));
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Adds all of the text or, on a full disk, none. Unlike the flag `a`, it makes no file where one has just gone. */
export function appendWhole(path: string, text: string): void {
  const { size } = fs.statSync(path);
  try {
    withFile(path, fs.constants.O_WRONLY | fs.constants.O_APPEND, (file) => fs.writeFileSync(file, text));
  } catch (error) {
    ifPossible(() => fs.truncateSync(path, size));
    throw error;
  }
}

/** Returns whether the file is now on the disk. Its folder is forced too, where the system allows that. */
export function forceToDisk(path: string): boolean {
  ifPossible(() => withFile(dirname(path), 'r', fs.fsyncSync));
  return ifPossible(() => (withFile(path, 'r+', fs.fsyncSync), true)) ?? false;
}

export const randomName = (): string => Math.random().toString(36).slice(2, 10);

/** As unlikely to recur as a UUID, whose module is slow to load. */
export const uniqueName = (): string => [randomName(), randomName(), randomName()].join('-');

/**
 * Readers see the old file or the new one, never a part, and a link keeps leading to it. This is our own because
 * `atomically` takes a short write on a full disk for a whole one, and renames it over the good file.
 */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  const link = ifPossible(() => resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
  const target = link ? (ifPossible(() => fs.realpathSync(link)) ?? link) : path;
  const temporary = `${target}.${randomName()}.tmp`;
  try {
    fs.writeFileSync(temporary, data, { mode: statsOf(target)?.mode });
    withRetries(() => fs.renameSync(temporary, target));
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}

/** Removes what `writeAtomically` left when it was killed. */
export function removeTemporaries(folder: string): void {
  for (const path of pathsIn(folder, /\.(jsonl?|txt)\.[\da-z]+\.tmp$/)) if (isAtRest(path)) removeFile(path);
}
