import type { Board, Direction } from '../../source/engine/board';
import type { PlayedMove } from '../../source/engine/coach';
import { meanOf } from '../../source/engine/scores';
import { humanChances, nextTile } from '../../source/games/2048/coach/human/chances';
import { Simulation } from '../../source/games/2048/coach/human/simulation';
import { highestTile, shiftTiles } from '../../source/games/2048/tiles';
import { legalMoves, playTo, recordTo, review } from '../games/2048/coach/players';
import { msSince, printRow } from './coach-2048';
import { heldOutPlayer } from './held-out-player';

const plans = {
  quick: { positions: 25, playOuts: 100, slips: 10 },
  full: { positions: 150, playOuts: 400, slips: 100 },
};
type Plan = typeof plans.quick;

/** A move is bad if it really costs this much, and is shown as fine if it seems to cost less than that. */
const [badCost, fineCost] = [0.25, 0.1];

export async function benchChances({ full }: { full: boolean }): Promise<void> {
  const plan = full ? plans.full : plans.quick;
  console.log(
    'The chance of the next tile, against play-outs by a simulated player that it did not learn from',
  );
  console.log(
    'Targets: 10 points for 2048 and 15 for 4096, a correlation of 0.88, and 10% of bad moves shown as fine',
  );
  printRow('twos', 'goal', 'distance', 'r', 'bad', 'as fine');
  for (const twos of [90, 60]) for (const goal of [2048, 4096]) benchPositions(twos, goal, plan);
  console.log(
    'Games lost after a planted slip. Targets: first in 45%, top three in 70%, 5% vague, and 600 ms for 1,000 moves',
  );
  printRow('twos', 'games', 'first', 'top three', 'vague', 'ms');
  for (const twos of [90, 60]) await benchSlips(twos, plan);
}

/** A new game, up to some move on the way to the goal. */
function playSome(game: Simulation, goal: number): PlayedMove[] {
  for (;;) {
    game.deal();
    const turns = recordTo(game, goal, heldOutPlayer);
    // Drawing from a fixed range makes every move of every game equally likely.
    const length = 1 + game.roll(2200);
    if (length <= turns.length && nextTile(turns[length - 1].board) === goal) return turns.slice(0, length);
  }
}

function realChance(game: Simulation, board: Board, move: Direction, playOuts: number): number {
  const after = shiftTiles(board, move).board;
  let made = 0;
  for (let count = 0; count < playOuts; count++) {
    game.board = after;
    if (playTo(game, nextTile(board), heldOutPlayer)) made++;
  }
  return made / playOuts;
}

function benchPositions(twos: number, goal: number, { positions, playOuts }: Plan): void {
  const game = new Simulation(`positions ${goal}`, twos);
  const moves = Array.from({ length: positions }, () => playSome(game, goal).at(-1)!).flatMap(({ board }) => {
    const chances = Object.fromEntries(humanChances(board, twos).map(({ move, chance }) => [move, chance]));
    const legal = legalMoves(board);
    const reals = legal.map((move) => realChance(game, board, move, playOuts));
    return legal.map((move, place) => ({
      shown: chances[move]!,
      real: reals[place],
      isBad: Math.max(...reals) - reals[place] >= badCost,
      seemsFine: Math.max(...Object.values(chances)) - chances[move]! < fineCost,
    }));
  });
  const distance = 100 * meanOf(moves.map(({ shown, real }) => Math.abs(shown - real)))!;
  const r = correlation(
    moves.map(({ shown }) => shown),
    moves.map(({ real }) => real),
  );
  const bad = moves.filter(({ isBad }) => isBad);
  printRow(
    twos,
    goal,
    distance.toFixed(1),
    r.toFixed(2),
    bad.length,
    bad.filter(({ seemsFine }) => seemsFine).length,
  );
}

function correlation(xs: readonly number[], ys: readonly number[]): number {
  const covariance = (one: readonly number[], other: readonly number[]): number =>
    meanOf(one.map((value, place) => value * other[place]))! - meanOf(one)! * meanOf(other)!;
  return covariance(xs, ys) / Math.sqrt(covariance(xs, xs) * covariance(ys, ys));
}

/** A game that is lost after one of its moves was replaced by a bad one. Play-outs alone decide what is bad. */
function plantSlip(game: Simulation, playOuts: number): { turns: PlayedMove[]; slip: number } {
  for (;;) {
    const turns = playSome(game, 2048);
    const { board, played } = turns.pop()!;
    const others = legalMoves(board).filter((move) => move !== played);
    const slip = others.at(game.roll(others.length));
    if (!slip) continue;
    const seemsBad = (count: number): boolean =>
      realChance(game, board, played, count) - realChance(game, board, slip, count) >= badCost;
    // A few play-outs turn most moves down cheaply.
    if (![8, 24, playOuts].every(seemsBad)) continue;
    for (;;) {
      game.board = shiftTiles(board, slip).board;
      const rest = recordTo(game, 2048, heldOutPlayer);
      if (highestTile(game.board) < 2048)
        return { turns: [...turns, { board, played: slip }, ...rest], slip: turns.length };
    }
  }
}

async function benchSlips(twos: number, { slips, playOuts }: Plan): Promise<void> {
  const game = new Simulation('slips', twos);
  const places: number[] = [];
  const reasons: string[] = [];
  let [ms, moves] = [0, 0];
  while (places.length < slips) {
    const { turns, slip } = plantSlip(game, playOuts);
    const played = turns.map((turn, step) => ({
      ...turn,
      step,
      after: turns[step + 1]?.board ?? game.board,
    }));
    const start = process.cpuUsage();
    const mistakes = (await review(played, twos)).mistakes.slice(0, 3);
    [ms, moves] = [ms + msSince(start), moves + turns.length];
    places.push(mistakes.findIndex(({ step }) => step === slip));
    reasons.push(...mistakes.map(({ reason }) => reason));
  }
  const percent = (part: unknown[], whole: unknown[]): string =>
    `${((100 * part.length) / whole.length).toFixed(0)}%`;
  printRow(
    twos,
    slips,
    percent(
      places.filter((place) => place === 0),
      places,
    ),
    percent(
      places.filter((place) => place >= 0),
      places,
    ),
    percent(
      reasons.filter((reason) => /harder board|about as good/.test(reason)),
      reasons,
    ),
    ((1000 * ms) / moves).toFixed(0),
  );
}
