// Makes source/games/2048/coach/endgame/weights.json, the same on any machine. Run it with `npm run train`.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import { fillRowTables, listEmpty } from '../source/games/2048/coach/bitboards';
import {
  anchorOf,
  anchorRanks,
  goalRankOf,
  lockedTiles,
  makeLockedMoves,
  networkNumberOf,
  patternCount,
  Patterns,
  riskFrom,
  riskOfUnlocking,
  weightUnit,
} from '../source/games/2048/coach/endgame/network';

/** The lowest network's games go on into the next one's, so that is trained with it. */
const schedule = [
  { anchorRank: 5, moves: 100e6 },
  { anchorRank: 7, moves: 120e6 },
  { anchorRank: 8, moves: 350e6 },
  { anchorRank: 9, moves: 600e6 },
];
const twos = 90;
/** The share of its moves that each network plays again, to count how often its weights are read. */
const shareToCount = 1 / 40;
/** The square of the step to which a weight is rounded if it is never read. */
const coarseness = 2000;
/** The learning rate falls from this to nothing. */
const firstRate = 3;
/** The share of a board's target that is the next board's target, and not the next board's own estimate. */
const lambda = 0.6;
/** More moves than the free cells have room for. */
const longestGame = 4000;
/** Where the largest free tiles do best, in falling order. Left to itself, training may settle on worse. */
const chainCells = [3, 7, 10, 9, 8];

const networks = anchorRanks.map((rank) => {
  const patterns = new Patterns(rank);
  return {
    patterns,
    weights: new Float32Array(patterns.weightCount),
    reads: new Uint32Array(patterns.weightCount),
  };
});

const boards = new Int32Array(8);
const cells = new Uint8Array(16);
const candidates = new Int32Array(4 * patternCount);
/** For each move of the game in hand, its network and the places of its weights. */
const playedNetworks = new Uint8Array(longestGame);
const playedPlaces = new Int32Array(longestGame * patternCount);
const random = new Int32Array(1);

/** A xorshift: the game's own generator would cost more than a move does. */
function roll(sides: number): number {
  let bits = random[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  random[0] = bits ^= bits << 5;
  return ((bits >>> 12) * sides) >> 20;
}

function sumAt(weights: Float32Array, places: Int32Array, at: number): number {
  let sum = 0;
  for (let place = at; place < at + patternCount; place++) sum += weights[places[place]];
  return sum;
}

function addTile(rank: number): void {
  putTile(cells[roll(listEmpty(boards[0], boards[1], cells))], rank);
}

function putTile(cell: number, rank: number): void {
  boards[cell >> 3] |= rank << ((cell & 7) * 4);
}

/** Besides fresh starts there are games under way, and untidy boards such as the general search hands over. */
function deal(anchorRank: number): void {
  boards[0] = lockedTiles | ((anchorRank === anchorRanks[0] ? roll(anchorRank + 1) : anchorRank) << 24);
  boards[1] = 0;
  const kind = roll(100);
  const highest = Math.max(anchorRank, 7) - 1;
  const middling = kind < 40 ? 1 + roll(highest - 3) : kind < 60 ? 1 + roll(3) : 0;
  for (let tile = 0; tile < middling; tile++) {
    if (kind < 40) putTile(chainCells[tile], highest - tile);
    else addTile(4 + roll(highest - 3));
  }
  for (let small = roll(9 - middling); small >= 0; small--) addTile(1 + roll(3));
}

/**
 * Plays the moves that look safest until the task is done or failed, and learns from that. Returns the number
 * of moves. At a rate of 0 it only counts how often each weight is read.
 */
function playAndLearn(anchorRank: number, rate: number): number {
  deal(anchorRank);
  for (let moves = 0; ; moves++) {
    addTile(roll(100) < twos ? 1 : 2);
    const top = boards[0];
    const bottom = boards[1];
    const allowed = makeLockedMoves(top, bottom, boards, 0);
    if (allowed === 0) return learn(moves, riskOfUnlocking(top, listEmpty(top, bottom, cells)), rate);

    let best = 0;
    let lowest = Infinity;
    for (let move = 0; move < 4; move++) {
      if (!(allowed & (1 << move))) continue;
      if (anchorOf(boards[move * 2]) >= goalRankOf(anchorRank)) return learn(moves, 0, rate);
      const { patterns, weights, reads } = networks[networkNumberOf(boards[move * 2])];
      patterns.locate(boards[move * 2], boards[move * 2 + 1], candidates, move * patternCount);
      if (rate === 0)
        for (let pattern = 0; pattern < patternCount; pattern++)
          reads[candidates[move * patternCount + pattern]]++;
      const sum = sumAt(weights, candidates, move * patternCount);
      if (sum < lowest) {
        lowest = sum;
        best = move;
      }
    }
    boards[0] = boards[best * 2];
    boards[1] = boards[best * 2 + 1];
    playedNetworks[moves] = networkNumberOf(boards[0]);
    for (let pattern = 0; pattern < patternCount; pattern++)
      playedPlaces[moves * patternCount + pattern] = candidates[best * patternCount + pattern];
  }
}

/** Temporal-difference learning, from the last move back to the first. */
function learn(moves: number, outcome: number, rate: number): number {
  let target = outcome;
  for (let move = moves - 1; move >= 0; move--) {
    const { weights } = networks[playedNetworks[move]];
    const at = move * patternCount;
    const sum = sumAt(weights, playedPlaces, at);
    const step = rate * (target - riskFrom(sum));
    for (let place = at; place < at + patternCount; place++) weights[playedPlaces[place]] += step;
    target = lambda * target + (1 - lambda) * riskFrom(sum + patternCount * step);
  }
  return moves;
}

/** A weight that is seldom read is rounded coarsely, often to 0. That saves two thirds of the file, at little cost. */
function pack(weights: Float32Array, reads: Uint32Array): string {
  const stored = Int16Array.from(weights, (weight, place) => {
    let step = 1;
    while (step * step * (reads[place] + 1) < coarseness) step *= 2;
    return step * Math.round(weight / weightUnit / step);
  });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 10 };
  return brotliCompressSync(stored, { params }).toString('base64');
}

function playMany(anchorRank: number, moves: number, rate: number): void {
  random[0] = 2048;
  for (let played = 0; played < moves;) played += playAndLearn(anchorRank, rate * (1 - played / moves));
}

fillRowTables();
for (const { anchorRank, moves } of schedule) {
  console.log(`Playing ${moves / 1e6} million moves with an anchor of ${2 ** anchorRank}`);
  playMany(anchorRank, moves, firstRate);
}
for (const { anchorRank, moves } of schedule) playMany(anchorRank, moves * shareToCount, 0);
const packed = networks.map(({ weights, reads }) => pack(weights, reads));
writeFileSync('source/games/2048/coach/endgame/weights.json', `${JSON.stringify(packed, undefined, 2)}\n`);
