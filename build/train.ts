// Makes the weights of the 2048 coach's networks, the same on any machine. `npm run train` makes them all, and
// `npm run train -- endgame-512 late-game` those that it names.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { fillRowTables } from '../source/games/2048/coach/bitboards';
import { makeMoves, riskFrom } from '../source/games/2048/coach/networks/network';
import { weightUnit } from '../source/games/2048/coach/networks/weights';
import packedWeights from '../source/games/2048/coach/networks/weights.json' with { type: 'json' };
import { addTile, boards, choose, type Course, courses, roll, startAfresh, sums } from './courses';

/** The share of a board's target that is the next board's target, and not the next board's own estimate. */
const lambda = 0.5;
/** No endgame lasts this long. A late game is cut off here. */
const longestGame = 600;
/** The share of its moves that each network plays again, to count how often its weights are read. */
const shareToCount = 1 / 40;
/** The square of the step to which a weight is rounded if it is never read. */
const coarseness = 400;

/** The safest board that finishes the task. */
const done = new Int32Array(2);

/** Temporal-difference learning by self-play. */
class Trainer {
  readonly weights: Float32Array;
  /** How often each weight was read in games at a rate of 0. */
  readonly reads: Uint32Array;
  /** The places of the weights for each move of the game in hand, and for four candidates after the last. */
  private readonly places: Int32Array;
  private readonly penalties = new Float64Array(longestGame);

  constructor(private readonly course: Course) {
    const { weightCount, patternCount } = course.task;
    this.weights = new Float32Array(weightCount);
    this.reads = new Uint32Array(weightCount);
    this.places = new Int32Array((longestGame + 4) * patternCount);
  }

  playMany(moves: number, firstRate: number): void {
    startAfresh();
    for (let played = 0; played < moves;) played += this.play(firstRate * (1 - played / moves));
  }

  /** Plays the moves that look safest, and learns from how that ends. Returns the number of moves. */
  private play(rate: number): number {
    const { course, places } = this;
    const { task } = course;
    const count = task.patternCount;
    const twos = course.deal();
    for (let moves = 0; ; moves++) {
      addTile(roll(100) < twos ? 1 : 2);
      const top = boards[0];
      const bottom = boards[1];
      const allowed = makeMoves(task, top, bottom, boards, 0);
      if (allowed === 0) return this.learn(moves, task.riskWhenStuck(top, bottom), rate);

      let choices = 0;
      let riskIfDone = Infinity;
      for (let move = 0; move < 4; move++) {
        if (!(allowed & (1 << move))) continue;
        const newTop = (boards[choices * 2] = boards[move * 2]);
        const newBottom = (boards[choices * 2 + 1] = boards[move * 2 + 1]);
        if (!task.isDone(newTop, newBottom)) {
          task.locate(newTop, newBottom, places, (moves + choices++) * count);
          continue;
        }
        const risk = course.riskWhenDone(newTop, newBottom);
        if (risk < riskIfDone) {
          riskIfDone = risk;
          done.set([newTop, newBottom]);
        }
      }
      // Fetching weights from memory is most of the work, and goes faster with nothing in between.
      for (let choice = 0; choice < choices; choice++) sums[choice] = this.sumAt((moves + choice) * count);
      const best = choose(choices);
      if (choices === 0 || riskIfDone <= riskFrom(sums[best])) {
        boards.set(done);
        return this.learn(moves, riskIfDone, rate);
      }
      if (rate === 0)
        for (const place of places.subarray(moves * count, (moves + choices) * count)) this.reads[place]++;

      if (moves === longestGame) return this.learn(moves, riskFrom(sums[best]), rate);
      for (let place = moves * count; place < (moves + 1) * count; place++)
        places[place] = places[place + best * count];
      this.penalties[moves] = course.penalty();
    }
  }

  /** Works from the last move back to the first. */
  private learn(moves: number, outcome: number, rate: number): number {
    const { weights, places } = this;
    const { task, discount } = this.course;
    const count = task.patternCount;
    let target = outcome;
    for (let move = moves - 1; move >= 0; move--) {
      target += this.penalties[move] * (1 - target);
      const sum = this.sumAt(move * count);
      const risk = riskFrom(sum);
      // Safe boards have small errors, and would otherwise learn far more slowly than the rest.
      const step = (rate * (target - risk)) / Math.sqrt(risk + 0.01);
      for (let place = move * count; place < (move + 1) * count; place++) weights[places[place]] += step;
      target = discount * (lambda * target + (1 - lambda) * riskFrom(sum + count * step));
    }
    return moves;
  }

  private sumAt(at: number): number {
    const { weights, places } = this;
    let sum = 0;
    for (let place = at, end = at + this.course.task.patternCount; place < end; place++)
      sum += weights[places[place]];
    return sum;
  }
}

/** A weight that is seldom read is rounded coarsely, often to 0. That saves most of the file, at little cost. */
function pack({ weights, reads }: Trainer): string {
  const stored = Int8Array.from(weights, (weight, place) => {
    let step = 1;
    while (step * step * (reads[place] + 1) < coarseness) step *= 2;
    return Math.min(Math.max(step * Math.round(weight / weightUnit / step), -127), 127);
  });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10 };
  return brotliCompressSync(stored, { params }).toString('base64');
}

fillRowTables();
const names = process.argv.slice(2);
for (const course of courses.filter(({ task }) => names.length === 0 || names.includes(task.name))) {
  console.log(`Playing ${course.moves / 1e6} million moves for ${course.task.name}`);
  const trainer = new Trainer(course);
  trainer.playMany(course.moves, course.firstRate);
  trainer.playMany(course.moves * shareToCount, 0);
  Object.assign(packedWeights, { [course.task.name]: pack(trainer) });
  writeFileSync(
    'source/games/2048/coach/networks/weights.json',
    `${JSON.stringify(packedWeights, undefined, 2)}\n`,
  );
}
