// The games that each of the 2048 coach's networks learns from.
import { listEmpty } from '../source/games/2048/coach/bitboards';
import { anchorCell, Endgame, isEndgame } from '../source/games/2048/coach/networks/endgame';
import { LateGame } from '../source/games/2048/coach/networks/late-game';
import { makeMoves, type Task } from '../source/games/2048/coach/networks/network';
import { endgameNetwork, riskOfEntering, sumOfWeights } from '../source/games/2048/coach/networks/weights';

export type Course = {
  readonly task: Task;
  readonly moves: number;
  /** The learning rate falls from this to nothing. */
  readonly firstRate: number;
  /** What a risk counts for when it is one move later. */
  readonly discount: number;
  /** Puts a board to start from into `boards`, and gives the percentage of twos to play it at. */
  deal(): number;
  riskWhenDone(top: number, bottom: number): number;
  /** A made-up risk that the board adds for each move that it stands. */
  penalty(): number;
};

/** The board in play, and in turn the four that its moves make. */
export const boards = new Int32Array(8);
export const sums = new Float64Array(4);
const cells = new Uint8Array(16);
const random = new Int32Array(1);

export function startAfresh(): void {
  random[0] = 2048;
  boards.fill(0);
}

/** A xorshift: the game's own generator would cost more than a move does. */
export function roll(sides: number): number {
  let bits = random[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  random[0] = bits ^= bits << 5;
  return ((bits >>> 12) * sides) >> 20;
}

function rankAt(cell: number): number {
  return (boards[cell >> 3] >> ((cell & 7) * 4)) & 15;
}

function putTile(cell: number, rank: number): void {
  boards[cell >> 3] |= rank << ((cell & 7) * 4);
}

export function addTile(rank: number): void {
  putTile(cells[roll(listEmpty(boards[0], boards[1], cells))], rank);
}

/** Of the first boards, makes the one with the lowest of `sums` the board in play, and gives its number. */
export function choose(choices: number): number {
  let best = 0;
  for (let choice = 1; choice < choices; choice++) if (sums[choice] < sums[best]) best = choice;
  boards[0] = boards[best * 2];
  boards[1] = boards[best * 2 + 1];
  return best;
}

/** Where the largest free tiles do best, in falling order. Left to itself, training may settle on worse. */
const chainCells = [3, 7, 10, 9, 8];

function endgameCourse(anchorRank: number, moves: number): Course {
  // Besides fresh starts there are games under way, and untidy boards such as the late game hands over.
  const deal = (): number => {
    // The locked tiles' values do not matter, as long as no two neighbours are equal.
    boards.set([0x00fe_0fef, 0]);
    putTile(anchorCell, anchorRank);
    const kind = roll(100);
    const highest = anchorRank - 1;
    const middling = kind < 45 ? 1 + roll(highest - 3) : kind < 60 ? 1 + roll(3) : 0;
    for (let tile = 0; tile < middling; tile++) {
      if (kind < 45) putTile(chainCells[tile], highest - tile);
      else addTile(4 + roll(highest - 3));
    }
    for (let small = roll(9 - middling); small >= 0; small--) addTile(1 + roll(3));
    return 90;
  };
  return {
    task: new Endgame(anchorRank),
    moves,
    firstRate: 1.7,
    discount: 1,
    deal,
    riskWhenDone: () => 0,
    penalty: () => 0,
  };
}

/** Cells for the large tiles, in falling order: the ways to fill the endgame's corner, and the snake that people play. */
const layouts = [
  [0, 1, 2, 4, 5],
  [0, 1, 4, 2, 5],
  [0, 1, 4, 5, 2],
  [0, 4, 1, 2, 5],
  [0, 4, 1, 5, 2],
  [0, 1, 2, 3, 7],
];

/** Plays on until the board is no endgame, so that the merges after one are learned too. Gives up if it is stuck. */
function playEndgames(): boolean {
  while (isEndgame(boards[0], boards[1])) {
    const network = endgameNetwork(boards[0]);
    addTile(roll(100) < 90 ? 1 : 2);
    const allowed = makeMoves(network.task, boards[0], boards[1], boards, 0);
    if (allowed === 0) return false;
    for (let move = 0; move < 4; move++) {
      const [top, bottom] = [boards[move * 2], boards[move * 2 + 1]];
      if (!(allowed & (1 << move))) sums[move] = Infinity;
      else sums[move] = network.task.isDone(top, bottom) ? -Infinity : sumOfWeights(network, top, bottom);
    }
    choose(4);
  }
  return true;
}

/** A 2048 or more with one to four other large tiles, at the odds of the classic mode or the standard one. */
function dealLateGame(): number {
  if (isEndgame(boards[0], boards[1]) && playEndgames()) return 90;
  boards.fill(0);
  let large: number[];
  do large = [14, 13, 12, 11, 10, 9, 8, 7].filter(() => roll(2) === 0);
  while (large.length < 2 || large.length > 5 || large[0] < 11);
  const layout = layouts[roll(layouts.length)];
  for (const [place, rank] of large.entries()) putTile(layout[place], rank);
  for (let small = roll(6); small >= 0; small--) addTile(1 + roll(4));
  return roll(5) === 0 ? 60 : 90;
}

/** A large tile outside the endgame's corner, or behind a smaller one, costs a game too much later to be learned. */
function costOfDisorder(): number {
  let misplaced = 0;
  for (let cell = 0; cell < 16; cell++) {
    const rank = rankAt(cell);
    if (rank < 7) continue;
    const isBehind = (cell % 4 > 0 && rankAt(cell - 1) <= rank) || (cell > 3 && rankAt(cell - 4) <= rank);
    if (cell === 3 || cell > anchorCell || isBehind) misplaced += rank === 7 ? 0.3 : 1;
  }
  return 0.0005 * misplaced;
}

/** The late game learns from the endgames' networks, so it comes after them. */
export const courses: Course[] = [
  endgameCourse(7, 80e6),
  endgameCourse(8, 250e6),
  endgameCourse(9, 600e6),
  {
    task: new LateGame(),
    moves: 750e6,
    firstRate: 0.55,
    discount: 0.993,
    deal: dealLateGame,
    riskWhenDone: riskOfEntering,
    penalty: costOfDisorder,
  },
];
