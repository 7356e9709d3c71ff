// Plays a few moves on a pretend terminal, and stores the bytecode of all that ran for source/launch.ts to load.
// The bytecode of every function would be twice the size, and slower to load.
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';

const { run, storeBytecode } = createRequire(import.meta.url)('../dist/launch.js');
const home = mkdtempSync(join(tmpdir(), 'slidekick-'));
process.env = { SLIDEKICK_HOME: home, TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };

const keyboard = new PassThrough();
Object.assign(keyboard, { isTTY: true, setRawMode: () => keyboard, ref() {}, unref() {} });
Object.defineProperty(process, 'stdin', { value: keyboard });
process.stdout.isTTY = true;
process.on('exit', () => {
  storeBytecode();
  rmSync(home, { recursive: true });
});

// The flag brings in meow.
await run(['2048', '--size', '4']);
// Arrows, Esc for the menu, and Ctrl+C.
for (const key of ['\x1b[D', '\x1b[B', '\x1b[C', '\x1b[A', '\x1b', '\x03']) {
  await delay(150);
  keyboard.write(key);
}
