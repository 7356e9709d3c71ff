import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { readCache, writeCache } from '../../source/storage/cache';

const tables = Uint8Array.from({ length: 1000 }, (_, index) => index % 37);
const name = 'pattern-tables-1';
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'slidekick-tables-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

describe('the table cache', () => {
  it('has nothing at first', () => {
    expect(readCache(folder, name)).toBeUndefined();
  });

  it('makes its folder, keeps one file there, and gives the tables back', () => {
    const nested = join(folder, 'new', 'cache');
    writeCache(nested, name, tables);
    writeCache(nested, name, tables);
    expect(readdirSync(nested)).toHaveLength(1);
    expect(readCache(nested, name)).toEqual(tables);
  });

  it.each<[string, (file: Buffer) => Uint8Array]>([
    ['empty', () => new Uint8Array()],
    ['cut short', (file) => file.subarray(0, -1)],
    ['too long', (file) => Buffer.concat([file, Buffer.of(0)])],
    ['wrong in one bit', (file) => file.with(500, file[500] ^ 1)],
    ['all zeros', (file) => new Uint8Array(file.length)],
    ['of another format', () => tables],
  ])('ignores a file that is %s, and replaces it', (_, damage) => {
    writeCache(folder, name, tables);
    const path = join(folder, readdirSync(folder)[0]);
    writeFileSync(path, damage(readFileSync(path)));
    expect(readCache(folder, name)).toBeUndefined();
    writeCache(folder, name, tables);
    expect(readCache(folder, name)).toEqual(tables);
  });

  it('stays under 200 MB by dropping what was used longest ago, and leaves other files alone', () => {
    writeCache(folder, name, tables);
    const others = ['a.bin.killed.tmp', 'b.bin', 'c.bin', 'mine.txt'];
    for (const [age, other] of [`${name}.bin`, ...others].entries()) {
      if (age > 0) writeFileSync(join(folder, other), '');
      if (age > 0) truncateSync(join(folder, other), 61e6);
      utimesSync(join(folder, other), age, age);
    }
    readCache(folder, name);
    writeCache(folder, 'new', tables);
    expect(readdirSync(folder).sort()).toEqual(['b.bin', 'c.bin', 'mine.txt', 'new.bin', `${name}.bin`]);
  });

  it('does not throw when it cannot write', () => {
    const file = join(folder, 'file');
    writeFileSync(file, '');
    writeCache(join(file, 'cache'), name, tables);
    expect(readCache(join(file, 'cache'), name)).toBeUndefined();
  });
});
