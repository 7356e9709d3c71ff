// Plays the games that the network of human chances learns from.
import { boardOf, square } from '../source/engine/board';
import { seedFrom } from '../source/engine/random';
import { makeMoves } from '../source/games/2048/coach/bitboards';
import { turnToCorner } from '../source/games/2048/coach/human/corner';
import { cornerPlayers } from '../source/games/2048/coach/human/players';
import {
  bitboardOf,
  holdsExponent,
  type Player,
  randomPlayer,
  Simulation,
} from '../source/games/2048/coach/human/simulation';
import { sortMoves } from '../source/games/2048/coach/sort-moves';
import { advance, dealPosition, highestTile } from '../source/games/2048/tiles';
import { orderlyPlayers } from './orderly-players';

/** A stretch of play towards one tile. */
export type Run = {
  /** Some of its boards, each just after a move, in order. A board is two words. */
  readonly boards: Int32Array;
  readonly twos: number;
  /** Whether the tile was made. A run that was cut off has no outcome. */
  readonly outcome?: 0 | 1;
};

type Words = [top: number, bottom: number];

const players = [...cornerPlayers, ...orderlyPlayers];
const boardsPerSlip = 20;
const movesPerCoachGame = 2e6;
/** Percentages of twos, mostly classic's and standard's. */
const odds = [50, 60, 60, 60, 75, 90, 90, 90, 90, 90, 90, 100];
const turned = new Int32Array(2);
const moved = new Int32Array(8);

const alwaysDown: Player = ({ top, bottom }) => {
  const legal = makeMoves(top, bottom, moved, 0);
  return [3, 0, 1, 2].find((move) => legal & (1 << move)) ?? -1;
};
const beginners = [randomPlayer, alwaysDown];

class Recorder {
  readonly runs: Run[] = [];
  moves = 0;
  private readonly game = new Simulation('training', 90);
  private readonly coachBoards: Words[];

  constructor(coachGames: number) {
    this.coachBoards = Array.from({ length: coachGames }, (_, seed) => boardsOfCoach(`${seed}`)).flat();
  }

  /** One game by a corner player, and short runs from boards that it would seldom reach by itself. */
  playRound(): void {
    const player = this.pick(players);
    this.game.twos = this.pick(odds);
    this.game.deal();
    const seen: Words[] = [];
    if (this.record(player, Infinity, seen) === 1) this.record(player, Infinity, seen);
    for (let count = 0; count < seen.length; count += boardsPerSlip) this.playSlip(player, seen);
    this.playStrangeBoards(player, seen);
  }

  private playSlip(player: Player, seen: readonly Words[]): void {
    const { game } = this;
    [game.top, game.bottom] = this.pick(seen);
    if (this.stray(randomPlayer, 1)) this.record(player, 1 + game.roll(game.roll(4) === 0 ? 150 : 30));
  }

  /** After a spell of careless moves, with tiles out of place, from a beginner's game, and from the coach's. */
  private playStrangeBoards(player: Player, seen: readonly Words[]): void {
    const { game } = this;
    [game.top, game.bottom] = this.pick(seen);
    if (this.stray(this.pick(beginners), 2 + game.roll(20))) this.takeOver(player);

    [game.top, game.bottom] = this.pick(seen);
    this.swapCells();
    this.takeOver(player);

    game.deal();
    const beginner = this.pick(beginners);
    if (this.stray(beginner, game.roll(beginner === alwaysDown ? 300 : 150))) this.takeOver(player);

    [game.top, game.bottom] = this.pick(this.coachBoards);
    if (this.stray(randomPlayer, game.roll(2))) this.takeOver(player);
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[this.game.roll(items.length)];
  }

  /** Tells whether the game goes on. */
  private stray(player: Player, moves: number): boolean {
    const { game } = this;
    for (let move = 0; move < moves; move++) if (!game.step(player)) return false;
    return !holdsExponent(game.top, game.bottom, 12);
  }

  /** Swaps tiles of the top row, where the large ones are, with any others. */
  private swapCells(): void {
    const { game } = this;
    const cells = [...game.board.cells];
    for (let swaps = this.pick([1, 1, 2, 8]); swaps > 0; swaps--) {
      const [one, other] = [game.roll(4), game.roll(16)];
      [cells[one], cells[other]] = [cells[other], cells[one]];
    }
    game.board = boardOf(square(4), cells);
  }

  /** The player takes the corner that suits the board. */
  private takeOver(player: Player): void {
    turnToCorner(this.game.top, this.game.bottom, turned);
    [this.game.top, this.game.bottom] = turned;
    this.record(player, 1 + this.game.roll(150));
  }

  /** Boards that follow each other teach much the same, so only one in three is kept. */
  private record(player: Player, mostMoves: number, seen: Words[] = []): Run['outcome'] {
    const { game } = this;
    const goalExponent = holdsExponent(game.top, game.bottom, 11) ? 12 : 11;
    const boards: number[] = [];
    let outcome: Run['outcome'];
    for (let move = 0; outcome === undefined; move++, this.moves++) {
      if (move === 0 || move === mostMoves || game.roll(3) === 0) {
        boards.push(game.top, game.bottom);
        seen.push([game.top, game.bottom]);
      }
      if (move === mostMoves) break;
      if (!game.step(player)) outcome = 0;
      else if (holdsExponent(game.top, game.bottom, goalExponent)) outcome = 1;
    }
    this.runs.push({ boards: Int32Array.from(boards), twos: game.twos, outcome });
    return outcome;
  }
}

/** Each just after a move, on the way to 4096. */
function boardsOfCoach(seed: string): Words[] {
  const boards: Words[] = [];
  for (let now = dealPosition(square(4), 90, seedFrom(seed)); ;) {
    const best = sortMoves(now.board, 90, 1).at(0);
    const step = best && advance(now, best.move, 90);
    if (!step || highestTile(step.position.board) === 4096) return boards;
    boards.push(bitboardOf(step.turn.shift.board));
    now = step.position;
  }
}

export function playRuns(moves: number): Run[] {
  const recorder = new Recorder(Math.ceil(moves / movesPerCoachGame));
  while (recorder.moves < moves) recorder.playRound();
  return recorder.runs;
}
