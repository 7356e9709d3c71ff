/** Packs a whole number, seven bits to a byte and low bits first. Each byte but the last has its high bit set. */
export function packNumber(number: number): Buffer {
  const bytes: number[] = [];
  for (; number >= 128; number = Math.floor(number / 128)) bytes.push(128 + (number % 128));
  return Buffer.from([...bytes, number]);
}

const bitLength = (number: number): number =>
  number < 2 ** 32 ? 32 - Math.clz32(number) : 32 + bitLength(number / 2 ** 32);

/** Writes numbers that need not end at a byte, high bits first. */
export class BitWriter {
  readonly #bytes: number[] = [];
  #length = 0;

  bits(value: number, count: number): void {
    // Shifts work on 32 bits only.
    if (count > 32) this.bits(Math.floor(value / 2 ** 32), count - 32);
    for (let bit = Math.min(count, 32) - 1; bit >= 0; bit--, this.#length++) {
      if (this.#length % 8 === 0) this.#bytes.push(0);
      this.#bytes[this.#length >> 3] |= ((value >>> bit) & 1) << (7 - (this.#length % 8));
    }
  }

  /** An exponential Golomb code, which is shortest for a number about as long as `like`. */
  number(value: number, like = 0): void {
    const order = bitLength(like);
    const shifted = value + 2 ** order;
    this.bits(shifted, 2 * bitLength(shifted) - order - 1);
  }

  /** Each number is taken to be like the one before. The count is not written. */
  series(values: readonly number[]): void {
    for (const [index, value] of values.entries()) this.number(value, values[index - 1]);
  }

  toBytes(): Buffer {
    return Buffer.from(this.#bytes);
  }
}

/** Reads what a `BitWriter` wrote. Throws a RangeError at the end of the data. */
export class BitReader {
  #place = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get bitsLeft(): number {
    return 8 * this.bytes.length - this.#place;
  }

  bits(count: number): number {
    if (count > this.bitsLeft) throw new RangeError('The data ends early');
    let value = 0;
    for (const end = this.#place + count; this.#place < end; this.#place++) {
      value = 2 * value + ((this.bytes[this.#place >> 3] >> (7 - (this.#place % 8))) & 1);
    }
    return value;
  }

  number(like = 0): number {
    const order = bitLength(like);
    let length = order;
    while (this.bits(1) === 0) length++;
    if (length > 50) throw new RangeError('A number is out of range');
    return 2 ** length + this.bits(length) - 2 ** order;
  }

  /** What `packNumber` made. */
  packed(max = 2 ** 40): number {
    let number = 0;
    for (let [byte, scale] = [128, 1]; byte >= 128; scale *= 128) {
      byte = this.bits(8);
      number += (byte % 128) * scale;
    }
    if (!(number <= max)) throw new RangeError('A number is out of range');
    return number;
  }

  series(count: number): number[] {
    const values: number[] = [];
    while (values.length < count) values.push(this.number(values.at(-1)));
    return values;
  }
}
