// The links of slidysim. Parameter `r` is base64 of zlib of a JSON array, in one of two forms:
//
//   [moves, moves a second × 1000, board, times]   one solve, finished or not
//   [details, solves, …]                           ten items. The solves are text, packed in the same way
//
// The long form also holds the player's name, which is never read.

import { inflateSync } from 'node:zlib';
import * as v from 'valibot';
import { mostGames } from '../../engine/action';
import { type Board, type Direction, opposite, type Shape, square } from '../../engine/board';
import { checkSides } from '../../engine/board-kind';
import { quote, refuse } from '../../engine/input-error';
import { parseMoves } from '../../notation/moves';
import type { GameFormat, OutsideGame, OutsideMove } from '../../notation/outside-game';
import { parseBoard } from '../../notation/read-boards';
import { boards } from '../sliding/notation';
import { isSolved, slideTile, solvedBoard } from '../sliding/tiles';
import { sprint } from '.';
import { boardCount, type Rules, shapeAt } from './rules';
import { solveOf } from './solution';

/** Four times what a marathon of a hundred 10x10 boards takes. */
const mostBytes = 4 * 2 ** 20;

const whole = v.pipe(v.number(), v.integer());
const shortForm = v.looseTuple([v.string(), v.unknown(), v.string(), v.optional(v.unknown())]);
const longForm = v.looseTuple([
  v.object({ width: whole, height: whole, gameMode: v.string(), avglen: whole }),
  v.string(),
]);

const damaged = 'this slidysim link is damaged or cut short; copy it again';

/** Runs a step of decoding, any of which throws for damage. */
function decoded<Value>(decode: () => Value): Value {
  try {
    return decode();
  } catch (error) {
    const isLarge = (error as { code?: string }).code === 'ERR_BUFFER_TOO_LARGE';
    return refuse(isLarge ? 'this slidysim link unpacks to more than 4 MB' : damaged);
  }
}

const inflate = (base64: string): string =>
  inflateSync(Buffer.from(base64, 'base64'), { maxOutputLength: mostBytes }).toString();

function splitLink(parameter: string): Iterable<() => OutsideGame> {
  const items = decoded((): unknown => JSON.parse(inflate(decodeURIComponent(parameter))));
  if (v.is(longForm, items))
    return splitSolves(
      items[0],
      decoded(() => inflate(items[1])),
    );
  if (!v.is(shortForm, items)) refuse('this link holds no slidysim replay');
  const [text, pace, board, times] = items;
  const moves = parseMoves(text);
  const ms = typeof pace === 'number' ? (moves.length * 1e6) / pace : 0;
  return [() => solveOf(parseBoard(board, boards), timed(moves, Array.isArray(times) ? times : [], ms))];
}

/** The text is `MOVES,…;SECONDS,…;…[TIMES;…]`, with an item for each solve in each list. */
function splitSolves(
  { width: columns, height: rows, gameMode, avglen }: v.InferOutput<typeof longForm>[0],
  text: string,
): Iterable<() => OutsideGame> {
  const [before, inside = '', after = ''] = text.split(/[[\]]/, 3);
  const [solutions, seconds = []] = (before + after)
    .split(';', 2)
    .map((list) => list.split(',', mostGames + 1));
  // A few characters can name many moves, so all of them are held to the limit before any is played.
  parseMoves(
    solutions
      .join()
      .match(/[LRUD]\d*/gi)
      ?.join('') ?? '',
  );
  const times = inside.split(';', solutions.length);
  const solveAt = (index: number, shape: Shape): OutsideGame => {
    const moves = parseMoves(solutions[index]);
    const own = times.at(index)?.split(',').map(Number) ?? [];
    return solveOf(
      boardSolvedBy(moves, shape, `solve ${index + 1}`),
      timed(moves, own, 1000 * Number(seconds[index])),
    );
  };
  const size = { columns, rows };
  if (!/^(Standard|Marathon \d+|2-N relay)$/.test(gameMode))
    refuse(`slidysim's ${quote(gameMode)} is no game here; of its relays, only "2-N relay" is`);
  const marathon = avglen > 1 ? 1 : Number(/\d+$/.exec(gameMode)?.[0] ?? 1);
  if (marathon > 100) refuse('a marathon has at most 100 boards');
  const rules: Rules =
    gameMode === '2-N relay'
      ? { size: square(Math.min(columns, rows)), relay: true }
      : { size, ...(marathon > 1 && { marathon }) };
  checkSides(rules.size, boards);

  const count = boardCount(rules);
  const gameFrom = (first: number): OutsideGame => {
    if (first + count > solutions.length) refuse(`this link lacks some of its game's ${count} boards`);
    const solves = Array.from({ length: count }, (_, stage) => solveAt(first + stage, shapeAt(rules, stage)));
    const [board, ...later] = solves.map((solve) => solve.board);
    const moves = solves.flatMap((solve) => solve.moves);
    return { game: sprint, rules, board, laterBoards: count > 1 ? later : undefined, moves };
  };
  return Array.from(
    { length: Math.ceil(solutions.length / count) },
    (_, game) => () => gameFrom(game * count),
  );
}

/** The long form holds no board, so the moves are undone from the solved one. */
function boardSolvedBy(moves: readonly Direction[], shape: Shape, name: string): Board {
  if (moves.length === 0) refuse(`${name} has no moves`);
  return moves.reduceRight((after, move, index) => {
    const before = slideTile(after, opposite[move]);
    if (before && !isSolved(before)) return before;
    return refuse(`move ${index + 1} (${move}) of ${name} ${before ? 'comes after its end' : 'is blocked'}`);
  }, solvedBoard(shape));
}

/** `times` are since the start, one for each move. Without them, the moves share the solve's time evenly. */
function timed(moves: readonly Direction[], times: readonly unknown[], total: number): OutsideMove[] {
  if (times.length > 1 && times.length !== moves.length)
    refuse(`this solve has ${moves.length} moves, but times for ${times.length}`);
  const even = total > 0 && total < Infinity ? total : 0;
  let last = 0;
  return moves.map((direction, index) => {
    const time = times.length > 1 ? times[index] : even * (moves.length > 1 ? index / (moves.length - 1) : 1);
    if (typeof time !== 'number' || !(time < 2 ** 40)) refuse(`move ${index + 1} has a damaged time`);
    const ms = Math.max(0, Math.round(time) - last);
    last += ms;
    return { direction, ms };
  });
}

export const slidysim: GameFormat = {
  // A mail or a terminal may have wrapped the link over lines.
  pattern: /[?&;]r=([\w%+/=]{16}[\w%+/=]*(?:\r?\n[\w%+/=]+(?=\)?$)){0,9999})/gm,
  split: ([, parameter]) => splitLink(parameter.replace(/\s/g, '')),
};
