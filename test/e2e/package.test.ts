import { execSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newHome } from '../support/home';
import { isPosix, launch } from '../support/program';
import { environment } from '../support/pty';

test('the packed tarball is small, needs nothing else, and plays from outside the checkout', async () => {
  const folder = newHome();
  const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  // Packing a copy keeps npm from building again under the tests that are running beside this one.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const copy = newHome();
  cpSync('dist', join(copy, 'dist'), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename, unpackedSize }] = JSON.parse(
    shell(`npm pack --json --pack-destination "${folder}"`, copy),
  );
  expect(unpackedSize).toBeLessThan(6_000_000);

  writeFileSync(join(folder, 'package.json'), '{}');
  shell(`npm install --offline --no-audit ./${filename}`, folder);
  expect(JSON.parse(shell('npx --offline c2048 --size 3 --json', folder)).board.split('/')).toHaveLength(3);

  const installed = join(folder, 'node_modules', 'slidekick');
  expect(readFileSync(join(installed, 'dist', 'licences.txt'), 'utf8')).toMatch(/^ink 6[^]*^react 19/m);
  const game = launch('2048 --mode practice', {
    command: [process.execPath, join(installed, manifest.bin.slidekick)],
  });
  await game.see('Score');
  await game.press('t', /\d+%/);
});

/** A copy of the built program, with the chunk that every command loads and that chunk's bytecode. */
function install() {
  const folder = newHome();
  cpSync('dist', folder, { recursive: true });
  const [core] = readdirSync(folder).filter((name) => /^core-.*\.js$/.test(name));
  const chunk = join(folder, core);
  const run = (flag, ...nodeFlags) =>
    spawnSync(process.execPath, [...nodeFlags, join(folder, 'cli.js'), flag], {
      env: environment(newHome()),
      encoding: 'utf8',
    });
  return { chunk, bytecode: `${chunk}.${process.version}-${process.platform}-${process.arch}.bytecode`, run };
}

test('no command loads Ink unless it opens a screen, and nor does the coach', () => {
  const chunks = readdirSync('dist').filter((name) => name.endsWith('.js'));
  const textOf = (name) => readFileSync(join('dist', name), 'utf8');
  const withInk = chunks.filter((name) => textOf(name).includes('ink-box'));
  expect(withInk).toHaveLength(1);
  // A chunk that is loaded on demand is required inside an arrow function.
  expect(chunks.filter((name) => textOf(name).includes(`=require("./${withInk[0]}")`))).toEqual([]);
});

const working = { status: 0, stderr: '', stdout: expect.stringContaining('--screen-reader') };

describe('the stored bytecode', () => {
  const damage = (change) => (path) => writeFileSync(path, change(readFileSync(path)));

  test.each([
    ['has a zeroed tail', damage((bytes) => bytes.fill(0, (bytes.length / 2) >> 0))],
    [
      'has flipped bits',
      damage((bytes) => bytes.map((byte, index) => (index % 500 === 499 ? byte ^ 4 : byte))),
    ],
    ['is empty', damage(() => '')],
    ['is missing, as for another Node', rmSync],
  ])('is made again when it %s', (_, spoil) => {
    const { bytecode, run } = install();
    spoil(bytecode);
    const spoilt = existsSync(bytecode) && readFileSync(bytecode);
    expect(run('--help')).toMatchObject(working);
    expect(readFileSync(bytecode).equals(Buffer.from(spoilt || ''))).toBe(false);
    const { mtimeMs } = statSync(bytecode);
    expect(run('--help')).toMatchObject(working);
    expect(statSync(bytecode).mtimeMs).toBe(mtimeMs);
  });

  test('is done without when it can be neither read nor written', () => {
    const { bytecode, run } = install();
    rmSync(bytecode);
    mkdirSync(bytecode);
    expect(run('--help')).toMatchObject(working);
  });

  test('gives way to an edit of the same length', () => {
    const { chunk, run } = install();
    writeFileSync(chunk, readFileSync(chunk, 'utf8').replace('unknown flag', 'UNKNOWN FLAG'));
    expect(run('--nonsense').stderr).toContain('UNKNOWN FLAG');
  });
});

test('an old Node gets one sentence', () => {
  const old = install().run('--help', '--import', 'data:text/javascript,delete process.getBuiltinModule');
  expect(old).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^slidekick: this needs Node.js 20.19.*\n$/),
  });
});

test.runIf(isPosix)('npm start installs and builds only when it must', () => {
  const folder = newHome();
  const put = (name, text, options) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, options);
  };
  put('package.json', '{ "devDependencies": { "ink": "6" } }');
  put('package-lock.json', '{ "packages": { "node_modules/ink": { "version": "6.8.0" } } }');
  put('source/cli.ts', '');
  put('build/npm', '#!/bin/sh\necho "ran $*"', { mode: 0o755 });
  const ran = () => {
    const options = { cwd: folder, env: { PATH: join(folder, 'build') }, encoding: 'utf8' };
    return /ran (.*)/.exec(
      spawnSync(process.execPath, [resolve('build/set-up.js'), '--build'], options).stderr,
    )?.[1];
  };
  expect(ran()).toBe('ci');
  put('node_modules/ink/package.json', '{ "version": "6.7.0" }');
  expect(ran()).toBe('ci');
  put('node_modules/ink/package.json', '{ "version": "6.8.0" }');
  expect(ran()).toBe('run build');
  put('dist/cli.js', '');
  expect(ran()).toBeUndefined();
  utimesSync(join(folder, 'dist/cli.js'), 0, 0);
  expect(ran()).toBe('run build');
});
