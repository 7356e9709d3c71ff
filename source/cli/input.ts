import { createReadStream } from 'node:fs';
import { quote, refuse } from '../engine/input-error';
import { causeOf } from '../storage/files';

const mostBytes = 16 * 2 ** 20;

export const nameOf = (path: string): string => (path === '-' ? 'the input' : quote(path, 200));

/** The bytes of a file, or of stdin for `-`, as they arrive. */
export async function* streamInput(path: string): AsyncGenerator<Buffer> {
  try {
    yield* (path === '-' ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>;
  } catch (error) {
    refuse(`cannot read ${nameOf(path)}: ${causeOf(error)}`);
  }
}

/** The bytes of a file, or of stdin for `-`. */
export async function readInput(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of streamInput(path)) {
    length += chunk.length;
    if (length > mostBytes) refuse(`${nameOf(path)} is larger than 16 MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
