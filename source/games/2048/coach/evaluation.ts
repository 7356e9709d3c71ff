import { type Board, type Direction, directionsIn, type Shape } from '../../../engine/board';
import { exponentOf, type Exponents } from './board-store';

// The evaluation wants tiles to fall away from the top left corner. Its numbers were tuned by self-play
// on classic 4×4 (SPSA); each list runs outwards from that corner, and larger boards repeat its last entry.
export const rowWeights = [1, 1.15, 1.8, 1.1];
export const columnWeights = [1.27, 1, 0.88, 0.86];
const tileWeights = [1.4, 1.95, 0.87, 0.4];
const climbWeights = [1, 1, 0.29, 0.29];

const exponentCount = 40;

/** Multiplies out a worth for each exponent, because `**` may round differently from machine to machine. */
function byExponent(first: number, growth: number): Float64Array {
  const worths = new Float64Array(exponentCount);
  for (let exponent = 1; exponent < worths.length; exponent++)
    worths[exponent] = exponent === 1 ? first : worths[exponent - 1] * growth;
  return worths;
}

/** It more than doubles with each exponent, so that every merge gains. */
const tileWorth = byExponent(3.36, 2.58);
/** Two equal neighbours are a merge to come. */
const pairWorth = byExponent(22.4, 2.28);
/** A tile behind a smaller one walls that one in. */
const height = byExponent(230, 2.08);
/** A tile behind an empty cell will have a new tile put in front of it. */
const looseCost = byExponent(81, 2.25);

/** What two neighbours add, by the nearer one's place and both exponents. A look-up is much quicker than comparing them. */
const neighbourScores = Float64Array.from({ length: 4 * exponentCount * exponentCount }, (_, index) => {
  const far = index % exponentCount;
  const near = Math.floor(index / exponentCount) % exponentCount;
  if (far <= near) return far === near ? pairWorth[far] : 0;
  const climb = near === 0 ? looseCost[far] : height[far] - height[near];
  return -climbWeights[Math.floor(index / exponentCount / exponentCount)] * climb;
});

export function scoreLine(exponents: Exponents, first: number, step: number, length: number): number {
  let near = exponents[first];
  let score = tileWeights[0] * tileWorth[near];
  for (let place = 1; place < length; place++) {
    const far = exponents[first + place * step];
    score += tileWeights[Math.min(place, 3)] * tileWorth[far];
    score += neighbourScores[(Math.min(place - 1, 3) * exponentCount + near) * exponentCount + far];
    near = far;
  }
  return score;
}

export function scoreBoard(exponents: Exponents, { columns, rows }: Shape): number {
  let across = 0;
  let down = 0;
  for (let row = 0; row < rows; row++)
    across += rowWeights[Math.min(row, 3)] * scoreLine(exponents, row * columns, 1, columns);
  for (let column = 0; column < columns; column++)
    down += columnWeights[Math.min(column, 3)] * scoreLine(exponents, column, columns, rows);
  return across + down;
}

/** `moves` are those on the real board that are left, right, up and down on the turned one. */
export type Orientation = Readonly<{ shape: Shape; exponents: Exponents; moves: readonly Direction[] }>;

/** The eight ways to turn and mirror a board, each named by its `moves`. */
const symmetries = ['LRUD', 'RLUD', 'LRDU', 'RLDU', 'UDLR', 'DULR', 'UDRL', 'DURL'].map(directionsIn);

/** Turns the board the way that scores best, so that the coach keeps to the player's corner. */
export function orient({ columns, rows, cells }: Board, scoreOf = scoreBoard): Orientation {
  const stepAwayFrom = { L: 1, R: -1, U: columns, D: -columns };
  const wallAt = { L: 0, R: columns - 1, U: 0, D: columns * (rows - 1) };
  const turned = new Uint8Array(cells.length);
  const best = { shape: { columns, rows }, exponents: turned.slice(), moves: symmetries[0] };
  let bestScore = -Infinity;
  for (const moves of symmetries) {
    const [left, , up] = moves;
    const shape = left === 'L' || left === 'R' ? { columns, rows } : { columns: rows, rows: columns };
    const corner = wallAt[left] + wallAt[up];
    const across = stepAwayFrom[left];
    const down = stepAwayFrom[up];
    for (let row = 0, cell = 0; row < shape.rows; row++) {
      for (let column = 0; column < shape.columns; column++)
        turned[cell++] = exponentOf(cells[corner + row * down + column * across]);
    }
    const score = scoreOf(turned, shape);
    if (score > bestScore) {
      bestScore = score;
      best.shape = shape;
      best.exponents.set(turned);
      best.moves = moves;
    }
  }
  return best;
}
