import type { Board, Direction } from '../../game/board';
import { rankMoves } from './rank-moves';
import { safetyAfter } from './safety';

/** `number` counts moves from 1, and `cost` is the points of safety lost. */
type Verdict = { number: number; board: Board; played: Direction; best: Direction; cost: number };

export type Review2048 = {
  /** From 0 to 100. */
  accuracy: number;
  /** From 0 to 100, for the position before each move. */
  safety: number[];
  /** Worst first. */
  mistakes: Verdict[];
};

const quickTrials = 128;
/** A quick figure can be several points out, so no move is called a mistake without a closer look. */
const closeTrials = 1024;
const mostSuspects = 20;
const mostMistakes = 10;
const leastMistakeCost = 10;

/** Judges a game from the board before each move. Returns nothing when it was stopped. */
export function review2048(
  turns: readonly { board: Board; played: Direction }[],
  twos: number,
  onProgress?: (share: number) => void,
  shouldStop?: () => boolean,
): Review2048 | undefined {
  const safety: number[] = [];
  const verdicts: Verdict[] = [];
  const judge = (index: number, best: Direction, trials: number): void => {
    const { board, played } = turns[index];
    const safest = safetyAfter(board, best, twos, trials);
    const cost = played === best ? 0 : safest - safetyAfter(board, played, twos, trials);
    safety[index] = Math.round(safest);
    verdicts[index] = { number: index + 1, board, played, best, cost };
  };
  const firstPassShare = turns.length / (turns.length + (mostSuspects * closeTrials) / quickTrials);

  for (const [index, { board }] of turns.entries()) {
    if (shouldStop?.()) return undefined;
    judge(index, rankMoves(board, twos, 2)[0].move, quickTrials);
    onProgress?.((firstPassShare * (index + 1)) / turns.length);
  }
  // Taken before the closer look, which corrects only the errors that went against the player.
  const accuracy = accuracyOf(verdicts);

  const suspects = worst(verdicts, leastMistakeCost / 2, mostSuspects);
  for (const [done, { number, best }] of suspects.entries()) {
    if (shouldStop?.()) return undefined;
    onProgress?.(firstPassShare + ((1 - firstPassShare) * done) / suspects.length);
    judge(number - 1, best, closeTrials);
  }
  onProgress?.(1);

  const checked = suspects.map(({ number }) => verdicts[number - 1]);
  const mistakes = worst(checked, leastMistakeCost, mostMistakes);
  return {
    accuracy,
    safety,
    mistakes: mistakes.map((mistake) => ({ ...mistake, cost: Math.round(mistake.cost) })),
  };
}

function worst(verdicts: readonly Verdict[], leastCost: number, most: number): Verdict[] {
  return verdicts
    .filter(({ cost }) => cost >= leastCost)
    .sort((one, other) => other.cost - one.cost)
    .slice(0, most);
}

/** 100, less the points of safety that ten average moves gave away. Chance errors cancel in the sum. */
function accuracyOf(verdicts: readonly Verdict[]): number {
  const lost = verdicts.reduce((sum, { cost }) => sum + cost, 0);
  return Math.min(100, Math.max(0, Math.round(100 - (10 * lost) / Math.max(1, verdicts.length))));
}
