// The network judges a 4×4 bitboard just after a move, turned to its corner, with no tile above 2048. The log-odds of
// making the next tile are the sum of two parts. One has a weight for every way to fill each row, column and 2×2 square.
// The other is a small hidden layer, which sees the whole board, the odds of a two and how far off the tile is.
import { firstColumns, lastColumns } from '../bitboards';

const exponentCount = 12;
export const patternCount = 17;
const pairCount = exponentCount * exponentCount;
export const width = 16;
/** The sum of the tiles is told in steps of 64, up to this many for each of the two goals. */
const stageCount = 40;
/** Both halves of each row and column, and the stage. */
export const inputCount = 17;

// The weights are one list, in five parts.
const firstInput = patternCount * pairCount * pairCount;
export const firstStage = firstInput + 16 * pairCount * width;
export const firstForTwos = firstStage + 2 * stageCount * width;
export const firstOutput = firstForTwos + width;
export const weightCount = firstOutput + width;

/** Two exponents, from four bits each to digits of `exponentCount`. */
const pairs = Uint8Array.from({ length: 256 }, (_, bits) => (bits & 15) + exponentCount * (bits >> 4));

export class Network {
  // What the last board read and gave, which training needs.
  readonly patterns = new Int32Array(patternCount);
  readonly inputs = new Int32Array(inputCount);
  readonly hidden = new Float64Array(width);

  /** `scale` is what a weight of 1 stands for. */
  constructor(
    private readonly weights: Float32Array | Int16Array,
    private readonly scale: number,
  ) {}

  /** From 0 to 1. */
  chanceOf(top: number, bottom: number, twos: number): number {
    const { weights, scale, patterns, inputs, hidden } = this;
    this.locate(top, bottom);
    let sum = 0;
    for (let pattern = 0; pattern < patternCount; pattern++) sum += weights[patterns[pattern]];
    const tilt = tiltOf(twos);
    for (let unit = 0; unit < width; unit++) {
      let input = tilt * weights[firstForTwos + unit];
      for (let place = 0; place < inputCount; place++) input += weights[inputs[place] + unit];
      hidden[unit] = scale * Math.max(input, 0);
      sum += hidden[unit] * weights[firstOutput + unit];
    }
    return logistic(scale * sum);
  }

  private locate(top: number, bottom: number): void {
    this.findLines(0, top);
    this.findLines(2, bottom);
    this.findLines(4, firstColumns(top, bottom));
    this.findLines(6, lastColumns(top, bottom));
    this.findSquares(8, top);
    this.findSquares(11, (top >>> 16) | (bottom << 16));
    this.findSquares(14, bottom);
    this.inputs[16] = firstStage + stageOf(top, bottom) * width;
  }

  private findLines(first: number, lines: number): void {
    this.patterns[first] = placeOf(first, lines, lines >> 8);
    this.patterns[first + 1] = placeOf(first + 1, lines >> 16, lines >> 24);
    for (let half = first * 2, rest = lines; half < first * 2 + 4; half++, rest >>= 8)
      this.inputs[half] = firstInput + (half * pairCount + pairs[rest & 0xff]) * width;
  }

  private findSquares(first: number, rows: number): void {
    for (let at = first, rest = rows; at < first + 3; at++, rest >>= 4)
      this.patterns[at] = placeOf(at, rest, rest >> 16);
  }
}

function stageOf(top: number, bottom: number): number {
  let sum = 0;
  let made = 0;
  for (let shift = 0; shift < 32; shift += 4) {
    const upper = 1 << ((top >> shift) & 15);
    const lower = 1 << ((bottom >> shift) & 15);
    sum += (upper & ~1) + (lower & ~1);
    made |= (upper | lower) & 2048;
  }
  return Math.min((sum - made) >> 6, stageCount - 1) + (made ? stageCount : 0);
}

/** Only the lowest eight bits of each half count. */
function placeOf(pattern: number, half: number, otherHalf: number): number {
  return (pattern * pairCount + pairs[half & 0xff]) * pairCount + pairs[otherHalf & 0xff];
}

/** The percentage of twos, as an input. */
export function tiltOf(twos: number): number {
  return (twos - 80) / 20;
}

/** Squares its way to the power, because `Math.exp` may round differently from machine to machine. */
function logistic(logOdds: number): number {
  let odds = 1 + Math.abs(logOdds) / 256;
  for (let times = 0; times < 8; times++) odds *= odds;
  return (logOdds > 0 ? odds : 1) / (1 + odds);
}

/** A weight is stored as a whole multiple of this, in two bytes. */
export const weightUnit = 1 / 256;
