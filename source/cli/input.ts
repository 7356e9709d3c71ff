import { createReadStream } from 'node:fs';
import { InputError, quote } from '../engine/input-error';
import { decodeText } from '../engine/notation/text';
import { causeOf } from '../storage/files';

const mostBytes = 16 * 2 ** 20;

/** The text of a file, or of stdin for `-`. */
export async function readInput(path: string): Promise<string> {
  const name = path === '-' ? 'the input' : quote(path, 200);
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      length += chunk.length;
      if (length > mostBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(`cannot read ${name}: ${causeOf(error)}`);
  }
  if (length > mostBytes) throw new InputError(`${name} is larger than 16 MB`);
  return decodeText(Buffer.concat(chunks));
}
