import type { Direction } from '../../../engine/board';
import { shareOfRest, type Spent } from './clock';
import { endOf, type Game, type Leg } from './legs';
import { solvePuzzle } from './solve';

const maxSamples = 12;

/** The length of the best route known from each board of a game. Before the final leg these are upper bounds. */
export function estimateRemaining(
  { boards, played }: Game,
  firstRoute: readonly Direction[],
  finalLeg: Leg,
  shortcuts: Leg[],
  { spent, tables }: { spent: Spent; tables?: Uint8Array },
): number[] {
  const remaining = boards.map(() => Infinity);
  const lower = (index: number, length: number): void => {
    remaining[index] = Math.min(remaining[index], length);
  };
  const follow = (start: number, route: readonly Direction[]): void => {
    for (let step = 0; step <= route.length; step++) {
      lower(start + step, route.length - step);
      if (route[step] !== played[start + step]) break;
    }
  };

  follow(0, firstRoute);
  for (const [step, route] of finalLeg.routes.entries()) lower(finalLeg.start + step, route.length);
  const samples = Math.min(maxSamples, finalLeg.start - 1);
  for (let left = samples; left > 0 && spent() < 1; left--) {
    const index = Math.round((finalLeg.start * left) / (samples + 1));
    follow(index, solvePuzzle(boards[index], { spent: shareOfRest(spent, 1 / left), tables }).moves);
  }

  // A board can also be solved by way of another: back along the game, on by a shortcut, or on along the game.
  const spreadForwards = (): void => {
    for (let index = 1; index < boards.length; index++) lower(index, remaining[index - 1] + 1);
  };
  spreadForwards();
  for (const leg of shortcuts) {
    const atTarget = remaining[endOf(leg)];
    for (const [step, route] of leg.routes.entries()) lower(leg.start + step, route.length + atTarget);
  }
  for (let index = played.length - 1; index >= 0; index--) lower(index, remaining[index + 1] + 1);
  spreadForwards();
  return remaining;
}
