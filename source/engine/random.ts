import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A place in a random stream: four 32-bit words. A seed is the stream's first place. */
export type Random = readonly number[];

/** Gives a whole number from 0 up to, but not including, `sides`. */
export type Roll = (sides: number) => number;

/** FNV-1a with a final mix. Seeds and the checksums of format 1 rest on it, so it must never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export function seedFrom(text: string): Random {
  return [0, 1, 2, 3].map((word) => hashText(`${word}:${text}`) | 0);
}

/** Lends the stream to `drawer`, and returns its result with the place where the stream then stands. */
export function draw<Result>(random: Random, drawer: (roll: Roll) => Result): [Result, Random] {
  const generator = xoroshiro128plusFromState(random);
  const result = drawer((sides) => uniformInt(generator, 0, sides - 1));
  return [result, generator.getState()];
}

export function pick<Item>(items: readonly Item[], roll: Roll): Item {
  return items[roll(items.length)];
}
