import type { Board } from '../../../../source/engine/board';
import { draw, seedFrom } from '../../../../source/engine/random';

export function boardFrom(text: string): Board {
  return text.split(/[ /]/).map(Number);
}

/** Boards from full to half empty. Each keeps to a few neighbouring ranks, so that merges are common. */
export function randomBoards(count: number, side: number, highestRank: number): Board[] {
  return draw(seedFrom(`boards ${side}`), (roll) =>
    Array.from({ length: count }, () => {
      const lowest = 1 + roll(highestRank - 5);
      const gaps = roll(side * 2);
      return Array.from({ length: side * side }, () => (roll(side * 4) < gaps ? 0 : 2 ** (lowest + roll(6))));
    }),
  )[0];
}
