// Solves the 2048 coach's endgames exactly, by recursion over every move and new tile, and picks the boards for its book.
//
// Perfect play reaches 1024 about five times in six, and visits few of the boards. So the book keeps only the million
// that it left most often in 600,000 games, at ten bits each with their risks. They unpack to 12 MB.
//
// The solver guesses what it costs when a locked tile has to move, and counts a game as lost once the free tiles add up
// to 80 more than the anchor. Neither book nor network knows an anchor of 1024, so the coach seldom makes 65536.
import { listEmpty, makeMoves } from '../source/games/2048/coach/bitboards';
import {
  anchorCell,
  anchorOf,
  firstLarge,
  keyOf,
  lastAnchor,
  lockedBits,
  riskSteps,
} from '../source/games/2048/coach/late-game/endgames';
import { addTile, boards, choose, putTile, roll, startAfresh } from './random-play';

/** The locked tiles' values do not matter, as long as no two neighbours are equal. */
const lockedTiles = 0x00fe_0fef;
/** No endgame lasts this many moves. */
const longest = 600;

function sumOf(cells: number): number {
  return cells === 0 ? 0 : ((1 << (cells & 15)) & ~1) + sumOf(cells >>> 4);
}

/** The risk that perfect play fails, at 90% twos. Each board is solved when it is first asked about. */
export class PerfectPlay {
  /** The ten free cells are two halves. This numbers the ways to fill one, by their sums. */
  private readonly places = new Int32Array(1 << 20).fill(1 << 20);
  /** By anchor and by each half: 0 for a board not yet solved, else 1 more than the root of its risk in 65,534ths. */
  private readonly solved: Uint16Array[][] = [];
  private readonly boards = new Int32Array(8 * longest);
  private readonly emptyCells = Array.from({ length: longest }, () => new Uint8Array(16));

  /** Play has failed once the free tiles add up to `slack` more than the anchor, or than 128 before there is one. */
  constructor(
    private readonly lastAnchor: number,
    slack: number,
  ) {
    const halves = [...this.places.keys()].filter((half) => sumOf(half) <= 2 ** lastAnchor + slack);
    halves.sort((one, other) => sumOf(one) - sumOf(other));
    const countUpTo = new Int32Array(2 ** lastAnchor + slack + 1);
    for (const [place, half] of halves.entries()) {
      this.places[half] = place;
      countUpTo.fill(place + 1, sumOf(half));
    }
    for (let anchor = 0; anchor <= lastAnchor; anchor++) {
      const most = 2 ** Math.min(Math.max(anchor, firstLarge), lastAnchor) + slack;
      this.solved[anchor] = halves
        .slice(0, countUpTo[most])
        .map((half) => new Uint16Array(countUpTo[most - sumOf(half)]));
    }
  }

  riskAfterMove(top: number, bottom: number, depth = 0): number {
    if (anchorOf(top) > this.lastAnchor) return 0;
    const rows = this.solved[anchorOf(top)];
    const row = this.places[((top >> 12) & 0xf) | ((top >>> 24) & 0xf0) | ((bottom >>> 12) & 0xfff00)];
    const place = this.places[bottom & 0xfffff];
    if (row >= rows.length || place >= rows[row].length) return 1;
    if (rows[row][place] === 0) {
      const cells = this.emptyCells[depth];
      const count = listEmpty(top, bottom, cells);
      let sum = 0;
      for (let empty = 0; empty < count; empty++) {
        const two = 1 << ((cells[empty] & 7) * 4);
        const inTop = cells[empty] < 8 ? two : 0;
        const inBottom = two - inTop;
        sum +=
          0.9 * this.riskAfterTile(top | inTop, bottom | inBottom, depth) +
          0.1 * this.riskAfterTile(top | (inTop << 1), bottom | (inBottom << 1), depth);
      }
      rows[row][place] = 1.5 + Math.sqrt(sum / count) * 65534;
    }
    const root = (rows[row][place] - 1) / 65534;
    return root * root;
  }

  private riskAfterTile(top: number, bottom: number, depth: number): number {
    const { boards } = this;
    const legal = makeMoves(top, bottom, boards, depth * 4);
    let least = Infinity;
    for (let move = 0, at = depth * 8; move < 4; move++, at += 2)
      if (legal & (1 << move) && (boards[at] & lockedBits) === lockedTiles)
        least = Math.min(least, this.riskAfterMove(boards[at], boards[at + 1], depth + 1));
    // A guess from whole games: after a locked tile has had to move, each empty cell gives some chance all the same.
    return least <= 1 ? least : 1 - 0.07 * listEmpty(top, bottom, this.emptyCells[depth + 1]);
  }
}

type Entry = { readonly anchor: number; readonly sum: number; readonly risk: number; visits: number };

/** The boards that perfect play leaves after its moves, by their keys. */
function visitedBoards(perfect: PerfectPlay, games: number): Map<number, Entry> {
  const entries = new Map<number, Entry>();
  startAfresh();
  for (let game = 0; game < games; game++) {
    boards.set([lockedTiles, 0]);
    // A few games start further on, as they do after a board that is not in the book.
    if (roll(5) === 0) putTile(anchorCell, firstLarge + roll(3));
    for (let tiles = 3 + roll(5); tiles > 0; tiles--) addTile(1 + roll(3 + roll(2)));
    for (;;) {
      addTile(roll(10) === 0 ? 2 : 1);
      const legal = makeMoves(boards[0], boards[1], boards, 0);
      let [best, risk] = [0, 1];
      for (let move = 0; move < 4; move++) {
        const isAllowed = legal & (1 << move) && (boards[move * 2] & lockedBits) === lockedTiles;
        const own = isAllowed ? perfect.riskAfterMove(boards[move * 2], boards[move * 2 + 1]) : 1;
        if (own < risk) [best, risk] = [move, own];
      }
      choose(best);
      if (risk > 0.95 || anchorOf(boards[0]) > lastAnchor) break;
      const key = keyOf(boards[0], boards[1]);
      const entry = entries.get(key);
      if (entry) entry.visits++;
      else {
        const sum = sumOf(boards[0] & ~lockedBits) + sumOf(boards[1]);
        entries.set(key, { anchor: anchorOf(boards[0]), sum, risk, visits: 1 });
      }
    }
  }
  return entries;
}

/** The bytes that `unpack` reads. `leastRisks` has the book's best for each sum. */
function pack(chapter: [key: number, Entry][], leastRisks: Float64Array): Uint8Array {
  chapter.sort(([one], [other]) => one - other);
  const bytes = [0, 8, 16, 24].map((shift) => chapter.length >> shift);
  for (const [, { sum, risk }] of chapter)
    bytes.push(Math.round(Math.sqrt(1 - (1 - risk) / (1 - leastRisks[sum])) * riskSteps));
  for (const [board, [key]] of chapter.entries()) {
    let step = key - (board > 0 ? chapter[board - 1][0] : 0);
    for (; step >= 128; step = Math.floor(step / 128)) bytes.push(128 + (step % 128));
    bytes.push(step);
  }
  return Uint8Array.from(bytes);
}

/** A chapter for each anchor. */
export function makeBook(): Uint8Array[] {
  const entries = [...visitedBoards(new PerfectPlay(lastAnchor, 80), 600_000)];
  // A board that is not in the book costs less before there is a 256, as there is more room to recover.
  const book = entries.filter(([, { anchor, visits }]) => visits >= (anchor > firstLarge ? 4 : 8));
  const leastRisks = new Float64Array(2 ** (lastAnchor + 2)).fill(1);
  for (const [, { sum, risk }] of book) leastRisks[sum] = Math.min(leastRisks[sum], risk);
  return Array.from({ length: lastAnchor + 1 }, (_, anchor) => {
    const chapter = book.filter(([, entry]) => entry.anchor === anchor);
    return pack(chapter, leastRisks);
  });
}
