import type { Route } from '../ui/routes';
import type { Flags } from './flags/definitions';
import { UsageError } from './flags/usage-error';

/** Loads Ink only now, so that a command without a screen never pays for it. */
export async function openScreen(flags: Flags, firstRoute: () => Route): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new UsageError('this screen needs a terminal; for output that a script can read, add --json');
  }
  const { runSession } = await import('./session');
  runSession(flags, firstRoute());
}
