import { fstatSync, writeFileSync } from 'node:fs';
import { refuse } from '../engine/input-error';
import { causeOf, ifPossible } from '../storage/files';
import { needsAscii } from '../terminal/abilities';
import { toAscii } from '../terminal/ascii';
import type { Flags } from './flags';

let isAscii = needsAscii(process.env);

export function setUpOutput({ ascii }: Flags): void {
  isAscii = ascii ?? isAscii;
  // A failed write is dealt with where it is made.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

const encode = (text: string): string => (isAscii ? toAscii(text) : text);

/** Prints a result. When the reader has gone, as `head` does, the program ends quietly. */
export async function print(text: string): Promise<void> {
  try {
    await write(`${encode(text)}\n`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
    refuse(`cannot write the output: ${causeOf(error)}`);
  }
}

let isFile: boolean | undefined;

/** To a file, `process.stdout` takes the short write of a full disk for a whole one. */
async function write(text: string): Promise<void> {
  if ((isFile ??= ifPossible(() => fstatSync(1))?.isFile() ?? false)) {
    writeFileSync(1, text);
    return;
  }
  const error = await new Promise<Error | null | undefined>((resolve) => process.stdout.write(text, resolve));
  if (error) throw error;
}

export function printJson(value: object): Promise<void> {
  return print(JSON.stringify(value));
}

export function warn(message: string): void {
  process.stderr.write(`slidekick: ${encode(message)}\n`);
}

export function describeFault(error: unknown, isDebug: boolean): string {
  if (isDebug && error instanceof Error) return error.stack ?? error.message;
  return `something went wrong: ${error instanceof Error ? error.message : String(error)} (--debug shows more)`;
}

/** Draws on stderr, and only when that is a terminal. */
export function progressBar(label: string): { show: (share: number) => void; clear: () => void } {
  const width = 24;
  let shown = '';
  const draw = (line: string): void => {
    if (process.stderr.isTTY && line !== shown) process.stderr.write(`\r\x1b[K${encode(line)}`);
    shown = line;
  };
  return {
    show: (share) =>
      draw(`${label} ${'█'.repeat(share * width).padEnd(width, '░')} ${Math.floor(share * 100)}%`),
    clear: () => draw(''),
  };
}
