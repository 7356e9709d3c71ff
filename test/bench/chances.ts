import type { Board, Direction } from '../../source/engine/board';
import type { PlayedMove } from '../../source/engine/coach';
import { meanOf } from '../../source/engine/scores';
import { humanChances, nextTile } from '../../source/games/2048/coach/human/chances';
import { type Player, Simulation } from '../../source/games/2048/coach/human/simulation';
import { highestTile, shiftTiles } from '../../source/games/2048/tiles';
import { legalMoves, playTo, recordTo, review } from '../games/2048/coach/players';
import { msSince, printRow } from './coach-2048';
import { heldOutPlayers } from './held-out-players';

const plans = {
  quick: { positions: 20, playOuts: 100, slips: 5 },
  full: { positions: 150, playOuts: 400, slips: 60 },
};
type Plan = typeof plans.quick;

/** A simulation, and who plays it. */
type Seat = { game: Simulation; player: Player };

/** A move is bad if it really costs this much, and is shown as fine if it seems to cost less than that. */
const [badCost, fineCost] = [0.25, 0.1];

export async function benchChances({ full }: { full: boolean }): Promise<void> {
  const plan = full ? plans.full : plans.quick;
  console.log(
    'The chance of the next tile, against play-outs by simulated players that it did not learn from',
  );
  console.log(
    'Targets: 10 points for 2048 and 15 for 4096, a correlation of 0.88, and 10% of bad moves shown as fine',
  );
  const cases = Object.keys(heldOutPlayers).flatMap((name) => [90, 60].map((twos) => ({ name, twos })));
  printRow('player', 'twos', 'goal', 'distance', 'r', 'bad', 'as fine');
  for (const { name, twos } of cases) for (const goal of [2048, 4096]) benchPositions(name, twos, goal, plan);
  console.log(
    'Games lost after a planted slip. Targets: first in 45%, top three in 70%, 5% vague, and 600 ms for 1,000 moves',
  );
  printRow('player', 'twos', 'games', 'first', 'top 3', 'vague', 'ms');
  for (const { name, twos } of cases) await benchSlips(name, twos, plan);
}

/** A new game, up to some move on the way to the goal. */
function playSome({ game, player }: Seat, goal: number): PlayedMove[] {
  for (;;) {
    game.deal();
    const turns = recordTo(game, goal, player);
    // Drawing from a fixed range makes every move of every game equally likely.
    const length = 1 + game.roll(2200);
    if (length <= turns.length && nextTile(turns[length - 1].board) === goal) return turns.slice(0, length);
  }
}

function realChance({ game, player }: Seat, board: Board, move: Direction, playOuts: number): number {
  const after = shiftTiles(board, move).board;
  let made = 0;
  for (let count = 0; count < playOuts; count++) {
    game.board = after;
    if (playTo(game, nextTile(board), player)) made++;
  }
  return made / playOuts;
}

function benchPositions(name: string, twos: number, goal: number, { positions, playOuts }: Plan): void {
  const seat = { game: new Simulation(`positions ${goal}`, twos), player: heldOutPlayers[name] };
  const moves = Array.from({ length: positions }, () => playSome(seat, goal).at(-1)!).flatMap(({ board }) => {
    const chances = Object.fromEntries(humanChances(board, twos).map(({ move, chance }) => [move, chance]));
    const legal = legalMoves(board);
    const reals = legal.map((move) => realChance(seat, board, move, playOuts));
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
    name,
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
function plantSlip(seat: Seat, playOuts: number): { turns: PlayedMove[]; slip: number } {
  const { game, player } = seat;
  for (;;) {
    const turns = playSome(seat, 2048);
    const { board, played } = turns.pop()!;
    const others = legalMoves(board).filter((move) => move !== played);
    const slip = others.at(game.roll(others.length));
    if (!slip) continue;
    const seemsBad = (count: number): boolean =>
      realChance(seat, board, played, count) - realChance(seat, board, slip, count) >= badCost;
    // A few play-outs turn most moves down cheaply.
    if (![8, 24, playOuts].every(seemsBad)) continue;
    for (;;) {
      game.board = shiftTiles(board, slip).board;
      const rest = recordTo(game, 2048, player);
      if (highestTile(game.board) < 2048)
        return { turns: [...turns, { board, played: slip }, ...rest], slip: turns.length };
    }
  }
}

async function benchSlips(name: string, twos: number, { slips, playOuts }: Plan): Promise<void> {
  const seat = { game: new Simulation('slips', twos), player: heldOutPlayers[name] };
  const places: number[] = [];
  const reasons: string[] = [];
  let [ms, moves] = [0, 0];
  while (places.length < slips) {
    const { turns, slip } = plantSlip(seat, playOuts);
    const played = turns.map((turn, step) => ({
      ...turn,
      step,
      after: turns[step + 1]?.board ?? seat.game.board,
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
    name,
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
