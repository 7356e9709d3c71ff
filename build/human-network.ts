// Trains the network of human chances on simulated games, by temporal-difference learning.
import { turnToCorner } from '../source/games/2048/coach/human/corner';
import {
  firstForTwos,
  firstOutput,
  firstStage,
  inputCount,
  Network,
  patternCount,
  tiltOf,
  weightCount,
  weightUnit,
  width,
} from '../source/games/2048/coach/human/network';
import { Simulation } from '../source/games/2048/coach/human/simulation';
import type { Run } from './human-games';

const firstRate = 0.02;
/** Every board moves the weights of the output and of the odds, so those take smaller steps. */
const sharedPace = 0.05;
/** The share of a board's target that is the next board's target, and not its estimate. It falls as estimates improve. */
const [firstLambda, lastLambda] = [0.9, 0.5];
/** Boards are shuffled in batches of this many, or the network would learn each game's outcome by heart. */
const usualBatch = 100_000;

type Example = { top: number; bottom: number; twos: number; target: number };

class Trainer {
  readonly weights = new Float32Array(weightCount);
  private readonly network = new Network(this.weights, 1);
  private readonly dice = new Simulation('weights', 90);
  private readonly turned = new Int32Array(2);
  readonly batch: Example[] = [];

  constructor() {
    const { weights } = this;
    for (let place = firstStage; place < firstForTwos; place++)
      weights[place] = (this.dice.roll(201) - 100) / 1000;
    for (let unit = 0; unit < width; unit++) weights[firstOutput + unit] = unit % 2 === 0 ? 0.4 : -0.4;
  }

  /** Works from the last board back to the first. */
  add({ boards, twos, outcome }: Run, lambda: number): void {
    let target: number | undefined = outcome;
    for (let at = boards.length - 2; at >= 0; at -= 2) {
      turnToCorner(boards[at], boards[at + 1], this.turned);
      const top = this.turned[0];
      const bottom = this.turned[1];
      const estimate = this.network.chanceOf(top, bottom, twos);
      if (target !== undefined) this.batch.push({ top, bottom, twos, target });
      target = lambda * (target ?? estimate) + (1 - lambda) * estimate;
    }
  }

  learnBatch(rate: number): void {
    const { batch } = this;
    while (batch.length > 0) {
      const place = this.dice.roll(batch.length);
      this.learn(batch[place], rate);
      batch[place] = batch[batch.length - 1];
      batch.pop();
    }
  }

  private learn({ top, bottom, twos, target }: Example, rate: number): void {
    const { weights } = this;
    const { patterns, inputs, hidden } = this.network;
    const step = rate * (target - this.network.chanceOf(top, bottom, twos));
    for (let pattern = 0; pattern < patternCount; pattern++) weights[patterns[pattern]] += step;
    for (let unit = 0; unit < width; unit++) {
      if (hidden[unit] === 0) continue;
      const share = step * weights[firstOutput + unit];
      for (let place = 0; place < inputCount; place++) weights[inputs[place] + unit] += share;
      weights[firstForTwos + unit] += sharedPace * share * tiltOf(twos);
      weights[firstOutput + unit] += sharedPace * step * hidden[unit];
    }
  }
}

/** Goes through the runs once, while the learning rate falls to nothing. */
export function learnChances(runs: readonly Run[], batchSize = usualBatch): Int16Array {
  const trainer = new Trainer();
  for (const [done, run] of runs.entries()) {
    trainer.add(run, firstLambda + ((lastLambda - firstLambda) * done) / runs.length);
    if (trainer.batch.length >= batchSize) trainer.learnBatch(firstRate * (1 - done / runs.length));
  }
  return Int16Array.from(trainer.weights, (weight) => Math.round(weight / weightUnit));
}
