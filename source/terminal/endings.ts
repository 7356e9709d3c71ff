import { constants } from 'node:os';

export type Ending = { readonly exitCode: number; readonly error?: unknown };

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Reports every way in which the game can be ended from outside: a signal, a crash, or the terminal going away. */
export function onForcedEnding(end: (ending: Ending) => void): void {
  const endBy = (signal: (typeof signals)[number]) => () =>
    end({ exitCode: 128 + constants.signals[signal] });
  for (const signal of signals) if (signal in constants.signals) process.on(signal, endBy(signal));
  // A file size limit is a failed save like any other, but Ink's own handler would die of it.
  if ('SIGXFSZ' in constants.signals) process.on('SIGXFSZ', () => undefined);
  process.stdin.on('end', endBy('SIGHUP'));
  for (const stream of [process.stdin, process.stdout, process.stderr]) stream.on('error', endBy('SIGHUP'));
  process.on('uncaughtException', (error) => end({ exitCode: 1, error }));
}
