import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import { ifPossible } from '../storage/files';
import type { Destination } from '../ui/stage';
import { type Flags, UsageError } from './flags';

/** Loads Ink only now, so that a command without a screen never pays for it. */
export async function openScreen(flags: Flags, destination: Destination): Promise<void> {
  if (process.stdin.readableEnded && process.stdout.isTTY) takeKeysFromTerminal();
  if (!process.stdin.isTTY || !process.stdout.isTTY)
    throw new UsageError('this screen needs a terminal; for output that a script can read, add --json');
  await (await import('./session')).runSession(flags, destination);
}

/** Stdin has brought the game, and is used up. */
function takeKeysFromTerminal(): void {
  const path = process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty';
  const value = ifPossible(() => new ReadStream(openSync(path, 'r+')));
  if (value) Object.defineProperty(process, 'stdin', { value });
}
