import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './hash';

/** A place in a random stream: four 32-bit words. A seed is the stream's first place. */
export type Random = readonly number[];

/** Gives a whole number from 0 up to, but not including, `sides`. */
export type Roll = (sides: number) => number;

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
