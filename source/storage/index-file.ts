import { constants, fstatSync, ftruncateSync, mkdirSync, readSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { crc32 } from 'node:zlib';
import { ifPossible, withFile } from './files';

/**
 * A cache of batches that are only added to, and after them a head that is replaced. Each is JSON, then its
 * length and its checksum, so the file is read from the end. What is damaged, or of another format, counts as missing.
 */
export class IndexFile<Batch, Head> {
  /** What could not be written still serves this process. */
  #unwritten?: Head;

  constructor(
    private readonly path: string,
    private readonly format: number,
  ) {}

  head(): Head | undefined {
    return this.#unwritten ?? (this.#readBefore()?.value as Head | undefined);
  }

  *batches(): Generator<Batch> {
    let block = this.#readBefore();
    while ((block = block && this.#readBefore(block.start))) yield block.value as Batch;
  }

  write(head: Head, batch?: Batch): void {
    const start = this.#readBefore()?.start ?? 0;
    const bytes = Buffer.concat((batch ? [batch, head] : [head]).flatMap((value) => this.#blockOf(value)));
    const written = ifPossible(() => {
      mkdirSync(dirname(this.path), { recursive: true });
      return withFile(this.path, constants.O_WRONLY | constants.O_CREAT, (file) => {
        ftruncateSync(file, start + bytes.length);
        return writeSync(file, bytes, 0, bytes.length, start);
      });
    });
    this.#unwritten = written === bytes.length ? undefined : head;
  }

  #blockOf(value: unknown): Uint8Array[] {
    const json = Buffer.from(JSON.stringify(value));
    return [json, Buffer.from(Uint32Array.of(json.length, crc32(json, this.format)).buffer)];
  }

  /** The block that ends at this place, or else the last. */
  #readBefore(end?: number): { start: number; value: unknown } | undefined {
    const read = (file: number): { start: number; value: unknown } | undefined => {
      const trailer = new Uint32Array(2);
      const place = (end ?? fstatSync(file).size) - trailer.byteLength;
      if (place < 0 || readSync(file, trailer, { position: place }) === 0 || trailer[0] > place)
        return undefined;
      const [start, json] = [place - trailer[0], Buffer.allocUnsafe(trailer[0])];
      readSync(file, json, { position: start });
      return crc32(json, this.format) === trailer[1] ? { start, value: JSON.parse(String(json)) } : undefined;
    };
    return ifPossible(() => withFile(this.path, 'r', read));
  }
}
