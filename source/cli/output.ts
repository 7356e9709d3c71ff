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
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => {
    process.stdout.write(`${encode(text)}\n`, resolve);
  });
  if (error?.code === 'EPIPE') process.exit();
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

export type ProgressBar = { readonly show: (share: number) => void; readonly clear: () => void };

/** Draws on stderr, and only when that is a terminal. */
export function progressBar(label: string): ProgressBar {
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
