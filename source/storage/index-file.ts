import { constants, ftruncateSync, mkdirSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { blockOf, readBlock } from './cache';
import { ifPossible, withFile } from './files';

const parse = (bytes?: Uint8Array): unknown => bytes && JSON.parse(new TextDecoder().decode(bytes));

/** A cache of JSON blocks: batches that are only added to, and after them a head that is replaced. */
export class IndexFile<Batch, Head> {
  /** What could not be written still serves this process. */
  #unwritten?: Head;

  constructor(private readonly path: string) {}

  head(): Head | undefined {
    return this.#unwritten ?? (parse(readBlock(this.path)?.bytes) as Head | undefined);
  }

  *batches(): Generator<Batch> {
    let block = readBlock(this.path);
    while ((block = block && readBlock(this.path, block.start))) yield parse(block.bytes) as Batch;
  }

  write(head: Head, ...batches: Batch[]): void {
    const { path } = this;
    const start = readBlock(path)?.start ?? 0;
    const blocks = [...batches, head].flatMap((value) => blockOf(path, Buffer.from(JSON.stringify(value))));
    const bytes = Buffer.concat(blocks);
    const written = ifPossible(() => {
      mkdirSync(dirname(path), { recursive: true });
      return withFile(path, constants.O_WRONLY | constants.O_CREAT, (file) => {
        ftruncateSync(file, start + bytes.length);
        return writeSync(file, bytes, 0, bytes.length, start);
      });
    });
    this.#unwritten = written === bytes.length ? undefined : head;
  }
}
