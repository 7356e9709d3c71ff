import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { games } from '../../source/games';
import { DataFolder } from '../../source/storage/data-folder';
import { GameStore } from '../../source/storage/game-store';
import { cli, environment } from '../support/pty';

export const emptyNode = [process.execPath, '-e', 'console.log("Score"); setInterval(() => {}, 1000)'];
export const slidekick = (args) => [process.execPath, cli, ...args.split(' ')];

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const report = (name, figure) => console.log(`${name.padEnd(44)}${figure}`);

const scratch = mkdtempSync(join(tmpdir(), 'slidekick-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const storeIn = (home) => new GameStore(new DataFolder(home), games);

export function homeWith(...recordings) {
  const home = mkdtempSync(join(scratch, 'home-'));
  const store = storeIn(home);
  for (const recording of recordings) {
    const game = store.open(recording);
    game.save(recording);
    game.close();
  }
  store.flush();
  return home;
}

/** A program on a pseudo-terminal, with no emulator to disturb the timing. */
export function probe([program, ...args], home = homeWith(), size = { cols: 80, rows: 24 }) {
  let since = performance.now();
  const child = spawn(program, args, { ...size, env: environment(home) });
  let output = '';
  let wake = () => undefined;
  child.onData((data) => {
    output += data;
    wake();
  });
  const nextOutput = (ms) =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, ms, false);
      wake = () => resolve(true, clearTimeout(timer));
    });

  return {
    type(keys) {
      output = '';
      since = performance.now();
      child.write(keys);
    },
    /** Milliseconds from the launch or the last key until the text is drawn; nothing if it never is. */
    async until(text, ms = 10_000) {
      while (!output.match(text)) if (!(await nextOutput(ms))) return undefined;
      return performance.now() - since;
    },
    /** The bytes since the last key, once there has been no output for a while. */
    async settle(quietMs) {
      while (await nextOutput(quietMs));
      return Buffer.byteLength(output);
    },
    output: () => output,
    megabytes: () =>
      Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)], { encoding: 'utf8' })) / 1024,
    async close() {
      const ended = new Promise((resolve) => child.onExit(resolve));
      child.kill('SIGKILL');
      await ended;
      await delay(20);
    },
  };
}

/** The median time until each command draws its text. They take turns, so that noise hits them alike. */
export async function startTimes(launches, runs = 15) {
  const times = launches.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, { command, home, text = 'Score' }] of launches.entries()) {
      const session = probe(command, home);
      times[index].push(await session.until(text));
      await session.settle(150);
      await session.close();
    }
  }
  return times.map(median);
}
