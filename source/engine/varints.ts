/** Packs whole numbers, seven bits to a byte, so that small ones take little room. */
export function packNumbers(numbers: readonly number[]): Buffer {
  const bytes: number[] = [];
  for (let number of numbers) {
    for (; number >= 128; number = Math.floor(number / 128)) bytes.push(128 + (number % 128));
    bytes.push(number);
  }
  return Buffer.from(bytes);
}

/** Reads packed numbers and plain bytes in turn. Throws a RangeError at the end of the data. */
export class ByteReader {
  #rest: Buffer;

  constructor(bytes: Buffer) {
    this.#rest = bytes;
  }

  get left(): number {
    return this.#rest.length;
  }

  bytes(count: number): Buffer {
    if (count > this.left) throw new RangeError('The data ends early');
    const taken = this.#rest.subarray(0, count);
    this.#rest = this.#rest.subarray(count);
    return taken;
  }

  number(min = 0, max = 2 ** 40): number {
    const length = this.#rest.findIndex((byte) => byte < 128) + 1;
    const number = this.bytes(length || Infinity).reduceRight((sum, byte) => sum * 128 + (byte % 128), 0);
    if (number < min || number > max) throw new RangeError('A number is out of range');
    return number;
  }
}
