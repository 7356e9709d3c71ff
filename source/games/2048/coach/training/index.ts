// Makes up exercises from seeded play by simulated players, at the player's level and in their corner.
import type { Board, Direction } from '../../../../engine/board';
import { boardOf, directions, isSameBoard, square } from '../../../../engine/board';
import type { Exercise, Wish } from '../../../../engine/exercise';
import { hashText, seedFrom } from '../../../../engine/random';
import { type DrillId, drills } from '../../drills';
import { type HabitId, habits, training } from '../../habits';
import { modes, type Rules, rulesFor } from '../../rules';
import { advance, canMove, highestTile, orientations, type Position, shiftTiles, sumOf } from '../../tiles';
import type { MoveChance } from '../grades';
import { humanChances } from '../human/chances';
import { turnToCorner } from '../human/corner';
import { cornerPlayers } from '../human/players';
import { bitboardOf, type Player, randomPlayer, Simulation } from '../human/simulation';
import { isLateGame } from '../late-game';
import { quickChances, rateMoves } from '../ratings';
import { explain } from '../reasons';
import { isCornered } from '../reasons/outcome';
import { habitOf } from '../review/lesson';
import { sortMoves } from '../sort-moves';
import { clearAnswers, clearGap, findTheMove, flagsOf, ideaOf } from './find-the-move';

/** Work is counted in moves and not in time, so that a wish gives the same exercises on any machine. */
const mostMoves = 20_000;
/** A habit can hardly be worth 15 points while the tiles are small, so one that is not found there is sought on the way to 2048. */
const richestLevel = 1024;
/** Boards of one spell of a game are much alike. */
const movesBetween = 25;
const movesPerSlip = 100;
/** The chances are estimates, so a made-up board keeps a margin. */
const wantedGap = clearGap + 0.015;
/** The lead that the coach's own search must also give the answers, in the units of its evaluation. */
const searchLead = 10_000;
/** A drill starts between so many moves before a simulated player has done it. */
const drillLength = { least: 4, most: 12 };

/** Whom the exercises are for. `level` is their usual highest tile, and `turn` takes a board to their corner. */
type Learner = Readonly<{ rules: Rules; level: number; seed: string; turn: (board: Board) => Board }>;

/**
 * Boards on which a simulated player is to move, from the crowded stretch in which the tile above `level` is made.
 * The player's corner is the top left, and one move in `slips` is random, unless that is 0.
 */
function* boardsAt(level: number, game: Simulation, slips: number, budget = mostMoves): Generator<Board> {
  const movesTo = (sum: number): number => sum / (4 - game.twos / 50);
  for (let spent = 0; spent < budget;) {
    const player = cornerPlayers[game.roll(cornerPlayers.length)];
    let [moves, board] = [0, undefined as Board | undefined];
    const watched: Player = () => {
      board = moves >= movesTo(1.4 * level) ? game.board : undefined;
      return (board && slips > 0 && game.roll(slips) === 0 ? randomPlayer : player)(game);
    };
    game.deal();
    for (; moves < movesTo(2 * level + 120) && game.step(watched); moves++) if (board) yield board;
    spent += moves;
  }
}

/** The best move and the best wrong one, where one or two are right and about equal. With three, a guess would do. */
function splitOf(moves: readonly MoveChance[]): [right: MoveChance, wrong: MoveChance] | undefined {
  const { length } = clearAnswers({ moves }, wantedGap);
  const isFair = length > 0 && length <= 2 && moves[0].chance - moves[length - 1].chance < 0.04;
  return isFair && moves[length].chance > 0 ? [moves[0], moves[length]] : undefined;
}

/** The network has blind spots, which the search does not share. From 2048 on the search's values are risks. */
function searchAgrees(board: Board, twos: number, answers: readonly Direction[]): boolean {
  const moves = sortMoves(board, twos, 1);
  const wrong = moves.find(({ move }) => !answers.includes(move));
  return wrong !== moves[0] && (isLateGame(board) || moves[0].value - (wrong?.value ?? 0) >= searchLead);
}

function* boardsFrom(level: number, game: Simulation): Generator<Board> {
  yield* boardsAt(level, game, movesPerSlip, mostMoves / 4);
  yield* boardsAt(richestLevel, game, movesPerSlip);
}

/** One for each of the `wanted` habits. Where a habit is not found in time, another takes its place. */
function movesFor(wanted: readonly HabitId[], { level, rules, seed, turn }: Learner): Exercise[] {
  const found: { board: Board; topic: HabitId }[] = [];
  const lacking = [...wanted];
  const spare: typeof found = [];
  let wait = 0;
  for (const board of boardsFrom(level, new Simulation(seed, rules.twos))) {
    if (lacking.length === 0) break;
    if (wait-- > 0 || highestTile(board) > 2048) continue;
    if (isCornered(board) && board.cells[0] < highestTile(board)) continue;
    if (!splitOf(humanChances(board, rules.twos, true))) continue;
    const moves = humanChances(board, rules.twos);
    const pair = splitOf(moves);
    if (!pair) continue;
    // Most bad moves leave the corner, which is much quicker to see than a reason is to find.
    const isCornerSpare = !lacking.includes('corner') && spare.length >= wanted.length;
    if (isCornerSpare && !isCornered(shiftTiles(board, pair[1].move).board) && !lacking.includes('full-row'))
      continue;
    const { habit } = explain(board, rules.twos, pair, 2)[1];
    const topic = habit && habitOf(board, pair[1].move, habit);
    if (!topic || (!lacking.includes(topic) && spare.length >= wanted.length)) continue;
    if (!searchAgrees(board, rules.twos, clearAnswers({ moves }, wantedGap))) continue;
    if (lacking.includes(topic)) found.push({ board, topic: lacking.splice(lacking.indexOf(topic), 1)[0] });
    else spare.push({ board, topic });
    wait = movesBetween;
  }
  const place = ({ topic }: (typeof found)[number]): number => wanted.indexOf(topic);
  return [...found.sort((one, other) => place(one) - place(other)), ...spare]
    .slice(0, wanted.length)
    .map(({ board: found, topic }) => {
      const board = turn(found);
      const ratings = rateMoves(rules, board, quickChances(rules, board));
      return findTheMove(rules, ratings, clearAnswers(ratings, wantedGap), { board, topic, source: 'new' });
    });
}

/** The coach's own play, from a simulated player's board whose two largest tiles are made larger. */
function* lateBoards(game: Simulation): Generator<Board> {
  for (const early of boardsAt(1024, game, 0)) {
    const large = new Set(early.cells.filter((tile) => tile >= 64));
    if (large.size < 5 || early.cells[0] < 1024) continue;
    const cells = early.cells.map((tile) => tile * (tile >= 512 ? 4 : tile >= 64 ? 2 : 1));
    const board = boardOf(early, cells);
    let now: Position | undefined = { board, random: seedFrom(String(cells)), score: 0, moves: 0 };
    while (now && now.moves < 60 && canMove(now.board)) {
      yield now.board;
      now = advance(now, sortMoves(now.board, game.twos, 1)[0].move, game.twos)?.position;
    }
  }
}

/** A board some moves before a simulated player did the drill, from which it is not a matter of one move. */
function playoutOf(id: DrillId, { level, rules, seed, turn }: Learner): Exercise | undefined {
  const { isDone, task, topic } = drills[id];
  const game = new Simulation(`${seed} ${id}`, rules.twos);
  const [from, slips] = id === 'chain' ? [1024, 0] : [Math.min(level, richestLevel), 40];
  const isStart = (board: Board): boolean =>
    (id === 'corner' || isCornered(board)) &&
    directions.every((move) => !isDone(shiftTiles(board, move).board));
  let undone: Board[] = [];
  for (const board of id === 'block' ? lateBoards(game) : boardsAt(from, game, slips)) {
    // A smaller sum means that another game has begun.
    if (sumOf(board) < sumOf(undone.at(-1) ?? board)) undone = [];
    else if (!isDone(board)) undone.push(board);
    else {
      const start = undone.slice(-drillLength.most, 1 - drillLength.least).find(isStart);
      if (start)
        return {
          kind: 'playout',
          source: 'new',
          ...{ training: training.id, topic, goal: id, flags: flagsOf(rules), idea: ideaOf(topic) },
          board: turn(start),
          task: task(start),
          mostMoves: 2 * drillLength.most,
        };
      undone = [];
    }
  }
  return undefined;
}

/** What turns a board with its corner at the top left the way round that this one is. */
function turnLike(sample: Board): (board: Board) => Board {
  const turned = new Int32Array(2);
  const game = new Simulation('', 90);
  turnToCorner(...bitboardOf(sample), turned);
  [game.top, game.bottom] = turned;
  return orientations.find((turn) => isSameBoard(turn(game.board), sample)) ?? orientations[0];
}

export function exercises({ seed, count, topic, skills, samples }: Wish): Exercise[] {
  const latest = samples.slice(0, 5);
  const highests = latest.map(({ board }) => highestTile(board)).sort((one, other) => one - other);
  const reached = highests.at(highests.length >> 1) ?? 512;
  const level = Math.min(Math.max(reached, 256), 2048);
  const twos = Number(latest.at(0)?.flags?.difficulty ?? modes.standard.twos);
  const cornered = latest.find(({ board }) => isCornered(board) && highestTile(board) <= 32768);
  const turn = cornered ? turnLike(cornered.board) : orientations[0];
  const learner = { rules: rulesFor('classic', square(4), twos), level, seed, turn };

  const ids = habits.map(({ id }) => id);
  const [weakest, second, third] = ids.toSorted((a, b) => (skills[a] ?? 0.5) - (skills[b] ?? 0.5));
  const asked = ids.find((id) => id === topic);
  const isNew = ids.every((id) => skills[id] === undefined);
  const order = asked ? [asked] : isNew ? ids : [weakest, weakest, second, weakest, third];
  const kinds: DrillId[] =
    reached >= 4096 ? ['block', 'free', 'block', 'corner'] : ['free', 'corner', 'chain'];
  const playouts = Array.from(
    { length: asked ? 0 : count >= 6 ? 2 : 1 },
    (_, place) => kinds[(hashText(seed) + place) % kinds.length],
  ).flatMap((id) => playoutOf(id, learner) ?? []);
  const wanted = Array.from({ length: count - playouts.length }, (_, place) => order[place % order.length]);
  return [...movesFor(wanted, learner), ...playouts];
}
