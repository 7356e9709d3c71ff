import type { Board, Direction } from '../../game/board';
import { rankMoves } from './rank-moves';

export type Review2048 = {
  /** From 0 to 100. */
  accuracy: number;
  /** From 0 to 100, for each turn. */
  safety: number[];
  /** Worst first. `number` counts moves from 1, and `cost` is the points of safety lost. */
  mistakes: { number: number; board: Board; played: Direction; best: Direction; cost: number }[];
};

/** Judges a game from the board before each move. Returns nothing when it was stopped. */
export function review2048(
  turns: readonly { board: Board; played: Direction }[],
  twos: number,
  onProgress?: (share: number) => void,
  shouldStop?: () => boolean,
): Review2048 | undefined {
  const safety: number[] = [];
  const mistakes: Review2048['mistakes'] = [];
  const safetyOf = (value = 0): number => Math.round(100 / (1 + Math.max(0, -value) / 200_000));
  for (const [index, { board, played }] of turns.entries()) {
    if (shouldStop?.()) return undefined;
    const ranking = rankMoves(board, twos, 1);
    safety.push(safetyOf(ranking[0].value));
    const cost = safety[index] - safetyOf(ranking.find(({ move }) => move === played)?.value);
    if (cost >= 10) mistakes.push({ number: index + 1, board, played, best: ranking[0].move, cost });
    onProgress?.((index + 1) / turns.length);
  }
  const accuracy = 100 - (100 * mistakes.length) / Math.max(1, turns.length);
  return { accuracy, safety, mistakes: mistakes.sort((a, b) => b.cost - a.cost).slice(0, 10) };
}
