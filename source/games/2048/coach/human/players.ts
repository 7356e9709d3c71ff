// Simulated players who keep their largest tile in the top left corner, each about as strong as a good human player.
// A player likes a board by the sum of its tiles, each weighted by its cell.
import { firstColumns, lastColumns, listEmpty, makeMoves, pushedLeft, pushedRight } from '../bitboards';
import { type Player, randomPlayer } from './simulation';

export type Style = {
  /** The weight of a cell, as a share of the one before it in its row. */
  readonly cellShare: number;
  /** The weight of a row, as a share of the one above it. */
  readonly rowShare: number;
  /** Whether every other row runs backwards. */
  readonly snakes: boolean;
  /** How many times more a tile counts than one of half its value. */
  readonly growth: number;
  /** With more empty cells than this, it does not think a move ahead. */
  readonly thinksUpTo: number;
  /** One move in this many is made at random. */
  readonly movesPerSlip: number;
};

/** Lines 0 to 3 are the rows, and 4 to 7 the columns. Each has a score for every way to fill either half of it. */
function scoreHalves({ cellShare, rowShare, snakes, growth }: Style): Float64Array {
  // Multiplied out, because `**` may round differently from machine to machine.
  const power = (base: number, times: number): number => (times === 0 ? 1 : base * power(base, times - 1));
  const scoreCell = (line: number, place: number, exponent: number): number => {
    const [row, column] = line < 4 ? [line, place] : [place, line - 4];
    const along = snakes && row % 2 === 1 ? 3 - column : column;
    return exponent === 0 ? 0 : power(rowShare, row) * power(cellShare, along) * power(growth, exponent);
  };
  return Float64Array.from({ length: 8 << 9 }, (_, index) => {
    const [line, place] = [index >> 9, (index >> 7) & 2];
    return scoreCell(line, place, index & 15) + scoreCell(line, place + 1, (index >> 4) & 15);
  });
}

function scoreLine(halves: Float64Array, line: number, exponents: number): number {
  return halves[(line << 9) | (exponents & 0xff)] + halves[(line << 9) | 0x100 | (exponents >> 8)];
}

function scoreBoard(halves: Float64Array, top: number, bottom: number): number {
  const upper = scoreLine(halves, 0, top & 0xffff) + scoreLine(halves, 1, top >>> 16);
  return upper + scoreLine(halves, 2, bottom & 0xffff) + scoreLine(halves, 3, bottom >>> 16);
}

const boards = new Int32Array(8);
const emptyCells = new Uint8Array(16);
const lines = new Int32Array(8);
/** For each move and each of the four lines that it pushes, the score of the other three after it. */
const otherScores = new Float64Array(16);
/** For each move, a bit for each line in which a tile moves. */
const movingLines = new Int32Array(4);

function setLines(first: number, both: number): void {
  lines[first] = both & 0xffff;
  lines[first + 1] = both >>> 16;
}

function pushLines(halves: Float64Array, move: number, pushed: Uint16Array): void {
  const first = move < 2 ? 0 : 4;
  let sum = 0;
  let moving = 0;
  for (let place = 0; place < 4; place++) {
    const exponents = pushed[lines[first + place]];
    if (exponents !== lines[first + place]) moving |= 1 << place;
    sum += otherScores[move * 4 + place] = scoreLine(halves, first + place, exponents);
  }
  for (let at = move * 4; at < move * 4 + 4; at++) otherScores[at] = sum - otherScores[at];
  movingLines[move] = moving;
}

/** The score after a move, if one line held these exponents. It is 0 where the move is blocked. */
function scoreMove(halves: Float64Array, move: number, line: number, exponents: number): number {
  const pushed = move & 1 ? pushedRight[exponents] : pushedLeft[exponents];
  if (pushed === exponents && (movingLines[move] & ~(1 << (line & 3))) === 0) return 0;
  return otherScores[move * 4 + (line & 3)] + scoreLine(halves, line, pushed);
}

/** The mean score after a new tile and the best move. The tile changes only two lines, so the rest are pushed once. */
function scoreAhead(halves: Float64Array, top: number, bottom: number, twos: number): number {
  setLines(0, top);
  setLines(2, bottom);
  setLines(4, firstColumns(top, bottom));
  setLines(6, lastColumns(top, bottom));
  for (let move = 0; move < 4; move++) pushLines(halves, move, move & 1 ? pushedRight : pushedLeft);
  const count = listEmpty(top, bottom, emptyCells);
  let sum = 0;
  for (let place = 0; place < count; place++) {
    const row = emptyCells[place] >> 2;
    const column = emptyCells[place] & 3;
    for (let exponent = 1; exponent <= 2; exponent++) {
      const across = lines[row] | (exponent << (column * 4));
      const down = lines[4 + column] | (exponent << (row * 4));
      const sideways = Math.max(scoreMove(halves, 0, row, across), scoreMove(halves, 1, row, across));
      const upright = Math.max(
        scoreMove(halves, 2, 4 + column, down),
        scoreMove(halves, 3, 4 + column, down),
      );
      sum += Math.max(sideways, upright) * (exponent === 1 ? twos : 100 - twos);
    }
  }
  return sum / (100 * count);
}

function playerOf(style: Style): Player {
  let halves: Float64Array | undefined;
  return (game) => {
    if (game.roll(style.movesPerSlip) === 0) return randomPlayer(game);
    halves ??= scoreHalves(style);
    const thinks = listEmpty(game.top, game.bottom, emptyCells) <= style.thinksUpTo;
    const legal = makeMoves(game.top, game.bottom, boards, 0);
    let best = -1;
    let bestScore = -1;
    for (let move = 0; move < 4; move++) {
      if (!(legal & (1 << move))) continue;
      const top = boards[move * 2];
      const bottom = boards[move * 2 + 1];
      const score = thinks ? scoreAhead(halves, top, bottom, game.twos) : scoreBoard(halves, top, bottom);
      if (score > bestScore) {
        best = move;
        bestScore = score;
      }
    }
    return best;
  };
}

const styles: readonly Style[] = [
  { cellShare: 0.25, rowShare: 0.004, snakes: true, growth: 2, thinksUpTo: 16, movesPerSlip: 500 },
  { cellShare: 0.35, rowShare: 0.015, snakes: true, growth: 2.2, thinksUpTo: 5, movesPerSlip: 500 },
  { cellShare: 0.5, rowShare: 0.06, snakes: true, growth: 2, thinksUpTo: 6, movesPerSlip: 600 },
  { cellShare: 0.6, rowShare: 0.2, snakes: true, growth: 2, thinksUpTo: 8, movesPerSlip: 500 },
  { cellShare: 0.7, rowShare: 0.24, snakes: true, growth: 2, thinksUpTo: 5, movesPerSlip: 800 },
  { cellShare: 0.75, rowShare: 0.35, snakes: true, growth: 2.1, thinksUpTo: 16, movesPerSlip: 600 },
  { cellShare: 0.5, rowShare: 0.1, snakes: true, growth: 2.3, thinksUpTo: 4, movesPerSlip: 3000 },
  { cellShare: 0.5, rowShare: 0.25, snakes: false, growth: 2.1, thinksUpTo: 5, movesPerSlip: 1000 },
];

export const cornerPlayers: readonly Player[] = styles.map(playerOf);
