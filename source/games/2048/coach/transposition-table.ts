const indexBits = 16;

/** Remembers the values of boards that a search reaches by more than one path. A newer entry evicts an older. */
export class TranspositionTable {
  /** Four numbers an entry: the two words of the key, a stamp of search and depth, and the value. */
  private readonly entries = new Float64Array(4 << indexBits);
  private epoch = 0;

  /** Outdates every entry, which is much cheaper than erasing them. */
  clear(): void {
    this.epoch += 64;
  }

  /** Gives `NaN` for a board that it does not know at this depth. */
  get(first: number, second: number, depth: number): number {
    const { entries } = this;
    const at = placeOf(first, second);
    const isKnown =
      entries[at] === first && entries[at + 1] === second && entries[at + 2] === this.epoch + depth;
    return isKnown ? entries[at + 3] : NaN;
  }

  set(first: number, second: number, depth: number, value: number): void {
    const { entries } = this;
    const at = placeOf(first, second);
    entries[at] = first;
    entries[at + 1] = second;
    entries[at + 2] = this.epoch + depth;
    entries[at + 3] = value;
  }
}

function placeOf(first: number, second: number): number {
  return (
    (Math.imul(Math.imul(first, 0x9e3779b1) ^ second ^ (first >>> 16), 0x85ebca6b) >>> (32 - indexBits)) * 4
  );
}
