// The chance, from 0 to 1, that a good human player makes the next tile: 2048, and then 4096. That player is any of
// those in build/human-games.ts, in the corner that suits the board. Ask only about boards and odds for which `hasHumanChance` holds.
import { brotliDecompressSync } from 'node:zlib';
import { type Board, directions } from '../../../../engine/board';
import { highestTile } from '../../tiles';
import { fillRowTables, listEmpty, makeMoves } from '../bitboards';
import { exponentOf } from '../board-store';
import type { MoveChance } from '../grades';
import { turnToCorner } from './corner';
import { Network, weightUnit } from './network';
import { bitboardOf, holdsExponent } from './simulation';
import stored from './weights.json' with { type: 'json' };

export function nextTile(board: Board): number {
  return Math.max(2048, 2 * highestTile(board));
}

/** Whether such a player has almost no chance: from a new 4096, hardly one in a hundred goes on to 8192. */
export function isBeyondHumans(board: Board): boolean {
  return nextTile(board) > 4096;
}

/** Whether the network knows this board's shape and tiles, and this percentage of twos. */
export function hasHumanChance(board: Board, twos: number): boolean {
  return board.columns === 4 && board.rows === 4 && twos >= 50 && !isBeyondHumans(board);
}

const moved = new Int32Array(8);
const turned = new Int32Array(2);
const emptyCells = new Uint8Array(16);

/** With more empty cells than this, looking past the new tile costs most and adds least. */
const crowded = 4;
/** The network cannot tell a dead end, so a board with one empty cell is followed for up to this many more moves. */
const mostDepth = 2;
const scratch = Array.from({ length: mostDepth + 1 }, () => [new Uint8Array(16), new Int32Array(8)] as const);

/**
 * The chance after each legal move, before its new tile, the highest first. A move that makes the next tile has 1.
 * Rough chances are many times quicker on a crowded board.
 */
export function humanChances(board: Board, twos: number, isRough = false): MoveChance[] {
  fillRowTables();
  const [top, bottom] = bitboardOf(board);
  const legal = makeMoves(top, bottom, moved, 0);
  const goal = exponentOf(nextTile(board));
  const judge = isRough || listEmpty(top, bottom, emptyCells) > crowded ? estimate : lookPastTile;
  return directions
    .flatMap((move, place) =>
      legal & (1 << place) ? { move, chance: judge(moved[place * 2], moved[place * 2 + 1], goal, twos) } : [],
    )
    .sort((one, other) => other.chance - one.chance);
}

/** The mean, over every new tile, of the estimate for the best reply. `goal` is an exponent. */
function lookPastTile(high: number, low: number, goal: number, twos: number, depth = mostDepth): number {
  if (holdsExponent(high, low, goal)) return 1;
  // Turning first makes even the rounding of the sum the same in every orientation.
  turnToCorner(high, low, turned);
  const [top, bottom] = turned;
  const [cells, replies] = scratch[depth];
  const count = listEmpty(top, bottom, cells);
  let sum = 0;
  for (let place = 0; place < count; place++) {
    const cell = cells[place];
    for (let exponent = 1; exponent <= 2; exponent++) {
      const tile = exponent << ((cell & 7) * 4);
      const legal = makeMoves(cell < 8 ? top | tile : top, cell < 8 ? bottom : bottom | tile, replies, 0);
      let best = 0;
      for (let move = 0; move < 4; move++) {
        if (!(legal & (1 << move))) continue;
        const upper = replies[move * 2];
        const lower = replies[move * 2 + 1];
        const judge = depth > 0 && listEmpty(upper, lower, emptyCells) === 1 ? lookPastTile : estimate;
        best = Math.max(best, judge(upper, lower, goal, twos, depth - 1));
      }
      sum += best * (exponent === 1 ? twos : 100 - twos);
    }
  }
  return sum / (100 * count);
}

let network: Network | undefined;

/** The network's own figure for a bitboard just after a move. */
function estimate(top: number, bottom: number, goal: number, twos: number): number {
  if (holdsExponent(top, bottom, goal)) return 1;
  network ??= unpack();
  turnToCorner(top, bottom, turned);
  return network.chanceOf(turned[0], turned[1], twos);
}

function unpack(): Network {
  const { buffer, byteOffset, length } = brotliDecompressSync(Buffer.from(stored.weights, 'base64'));
  return new Network(new Int16Array(buffer, byteOffset, length / 2), weightUnit);
}
