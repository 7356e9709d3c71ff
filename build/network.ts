// Trains the 2048 coach's network, by temporal-difference learning in 950 million moves of self-play. It learns the risk
// of losing soon, of leaving large tiles out of order, or of entering the book at a bad board. A fifth of its games have
// 60% twos.
//
// A weight is rounded the more coarsely the less it is read. Rounding all alike, or dropping the rare ones, loses far
// more games.
import { makeMoves } from '../source/games/2048/coach/bitboards';
import {
  anchorCell,
  firstLarge,
  isEndgame,
  riskOfBookMove,
  riskOfEntering,
} from '../source/games/2048/coach/late-game/endgames';
import {
  fillPatternTables,
  locate,
  patternCount,
  riskFrom,
  weightCount,
  weightUnit,
} from '../source/games/2048/coach/late-game/network';
import { addTile, boards, choose, putTile, exponentAt, roll, startAfresh } from './random-play';

/** The share of a board's target that is the next board's target, and not the next board's own estimate. */
const lambda = 0.4;
/** What a risk counts for when it is one move later. */
const discount = 0.988;
/** A game is cut off here. */
const longestGame = 600;
/** The square of the step to which a weight is rounded if it is never read. */
const coarseness = 100;

/** Cells for the large tiles, in falling order: the ways to fill the endgame's corner, and the snake that people play. */
const layouts = [
  [0, 1, 2, 4, 5],
  [0, 1, 4, 2, 5],
  [0, 1, 4, 5, 2],
  [0, 4, 1, 2, 5],
  [0, 4, 1, 5, 2],
  [0, 1, 2, 3, 7],
];

/** A 2048 or more with one to four other large tiles. Gives the percentage of twos: classic's, or standard's. */
function deal(): number {
  boards.fill(0);
  let large: number[];
  do large = [14, 13, 12, 11, 10, 9, 8, 7].filter(() => roll(2) === 0);
  while (large.length < 2 || large.length > 5 || large[0] < 11);
  const layout = layouts[roll(layouts.length)];
  for (const [place, exponent] of large.entries()) putTile(layout[place], exponent);
  for (let small = roll(6); small >= 0; small--) addTile(1 + roll(4));
  return roll(5) === 0 ? 60 : 90;
}

/** Plays an endgame by the book, until it is over or the book has no answer. Leaves a board that is to be moved. */
function playBook(): void {
  while (isEndgame(boards[0], boards[1])) {
    const top = boards[0];
    addTile(roll(10) === 0 ? 2 : 1);
    const [newTop, newBottom] = [boards[0], boards[1]];
    const legal = makeMoves(newTop, newBottom, boards, 0);
    let [best, least] = [-1, Infinity];
    for (let move = 0; move < 4; move++) {
      const risk = legal & (1 << move) ? riskOfBookMove(top, boards[move * 2], boards[move * 2 + 1]) : NaN;
      if (risk < least) [best, least] = [move, risk];
    }
    if (best < 0) return boards.set([newTop, newBottom]);
    choose(best);
  }
  addTile(roll(10) === 0 ? 2 : 1);
}

/** A large tile outside the endgame's corner, or behind a smaller one, costs a game too much later to be learned. */
function costOfDisorder(): number {
  let misplaced = 0;
  for (let cell = 0; cell < 16; cell++) {
    const exponent = exponentAt(cell);
    if (exponent < firstLarge) continue;
    const isBehind =
      (cell % 4 > 0 && exponentAt(cell - 1) <= exponent) || (cell > 3 && exponentAt(cell - 4) <= exponent);
    if (cell === 3 || cell > anchorCell || isBehind) misplaced += exponent === firstLarge ? 0.3 : 1;
  }
  return isEndgame(boards[0], boards[1]) ? 0 : 0.004 * misplaced;
}

class Trainer {
  private readonly weights = new Float32Array(weightCount);
  /** How often each weight was read in games at a rate of 0. */
  private readonly reads = new Uint32Array(weightCount);
  /** The places of the weights for each move of the game in hand, and for four candidates after the last. */
  private readonly places = new Int32Array((longestGame + 4) * patternCount);
  private readonly penalties = new Float64Array(longestGame);
  private readonly risks = new Float64Array(4);
  /** Whether the last game ended in the book. The next goes on from where that ends. */
  private isInBook = false;

  /** The learning rate falls from `firstRate` to nothing. */
  playMany(moves: number, firstRate: number): void {
    startAfresh();
    this.isInBook = false;
    for (let played = 0; played < moves;) played += this.play(firstRate * (1 - played / moves));
  }

  /** Plays the moves that look safest, and learns from how that ends. Returns the number of moves. */
  private play(rate: number): number {
    const { places, risks } = this;
    let twos = 90;
    if (this.isInBook) playBook();
    else twos = deal();
    this.isInBook = false;
    for (let moves = 0; ; moves++) {
      const legal = makeMoves(boards[0], boards[1], boards, 0);
      if (legal === 0) return this.learn(moves, 1, rate);

      const first = moves * patternCount;
      for (let move = 0; move < 4; move++) {
        risks[move] = legal & (1 << move) ? riskOfEntering(boards[move * 2], boards[move * 2 + 1]) : Infinity;
        if (Number.isNaN(risks[move]))
          locate(boards[move * 2], boards[move * 2 + 1], places, first + move * patternCount);
      }
      // Fetching weights from memory is most of the work, and goes faster with nothing in between.
      let [best, least] = [0, Infinity];
      for (let move = 0; move < 4; move++) {
        if (!Number.isNaN(risks[move])) continue;
        const at = first + move * patternCount;
        const sum = this.sumAt(at);
        if (sum < least) [best, least] = [move, sum];
        if (rate === 0) for (const place of places.subarray(at, at + patternCount)) this.reads[place]++;
      }
      let risk = least === Infinity ? Infinity : riskFrom(least);
      for (let move = 0; move < 4; move++)
        if (risks[move] <= risk && risks[move] <= 1) [best, risk, this.isInBook] = [move, risks[move], true];
      choose(best);
      if (this.isInBook || moves === longestGame) return this.learn(moves, risk, rate);

      for (let place = first; place < first + patternCount; place++)
        places[place] = places[place + best * patternCount];
      this.penalties[moves] = costOfDisorder();
      addTile(roll(100) < twos ? 1 : 2);
    }
  }

  /** Works from the last move back to the first. */
  private learn(moves: number, outcome: number, rate: number): number {
    const { weights, places } = this;
    let target = outcome;
    for (let move = moves - 1; move >= 0; move--) {
      target += this.penalties[move] * (1 - target);
      const sum = this.sumAt(move * patternCount);
      const risk = riskFrom(sum);
      // Safe boards have small errors, and would otherwise learn far more slowly than the rest.
      const step = (rate * (target - risk)) / Math.sqrt(risk + 0.01);
      for (let place = move * patternCount; place < (move + 1) * patternCount; place++)
        weights[places[place]] += step;
      target = discount * (lambda * target + (1 - lambda) * riskFrom(sum + patternCount * step));
    }
    return moves;
  }

  private sumAt(at: number): number {
    const { weights, places } = this;
    let sum = 0;
    for (let place = at; place < at + patternCount; place++) sum += weights[places[place]];
    return sum;
  }

  /** A weight that is seldom read is rounded coarsely, often to 0. That saves most of the file, at little cost. */
  rounded(): Int8Array {
    return Int8Array.from(this.weights, (weight, place) => {
      let step = 1;
      while (step * step * (this.reads[place] + 1) < coarseness) step *= 2;
      return Math.min(Math.max(step * Math.round(weight / weightUnit / step), -127), 127);
    });
  }
}

export function trainNetwork(): Int8Array {
  fillPatternTables();
  const trainer = new Trainer();
  trainer.playMany(950e6, 0.9);
  trainer.playMany(20e6, 0);
  return trainer.rounded();
}
