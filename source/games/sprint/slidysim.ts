// The links of slidysim. Parameter `r` is base64 of zlib of a JSON array, in one of two forms:
//
//   [moves, moves a second × 1000, board, times]   one solve, finished or not
//   [details, solves, …]                           ten items. The solves are text, packed in the same way
//
// The long form also holds the player's name, which is never read.

import { inflateSync } from 'node:zlib';
import * as v from 'valibot';
import { type Board, type Direction, opposite, type Shape, square } from '../../engine/board';
import { checkSides } from '../../engine/board-kind';
import { type Budget, mostGames } from '../../engine/budget';
import { InputError, quote, refuse } from '../../engine/input-error';
import { parseMoves } from '../../notation/moves';
import type { GameFormat, OutsideGame, OutsideMove } from '../../notation/outside-game';
import { parseBoard } from '../../notation/read-boards';
import { boards } from '../sliding/notation';
import { isSolved, slideTile, solvedBoard } from '../sliding/tiles';
import { boardCount, type Rules, shapeAt } from './rules';
import { solveOf } from './solution';

/** Four times what a marathon of a hundred 10x10 boards takes. */
const mostBytes = 4 * 2 ** 20;

const whole = v.pipe(v.number(), v.integer());
const details = v.object({ width: whole, height: whole, gameMode: v.string(), avglen: whole });
const longForm = v.looseTuple([details, v.string()]);
const shortForm = v.looseTuple([v.string(), v.unknown(), v.string(), v.optional(v.unknown())]);

/** zlib does not tell how far it came before a fault, so the room grows in steps, and each that is filled is paid for. */
function inflate(bytes: Buffer, budget: Budget, paid = 0): Buffer {
  const maxOutputLength = 4 * (paid || 2 ** 12);
  try {
    const unpacked = inflateSync(bytes, { maxOutputLength });
    budget.spend('bytes', unpacked.length - paid);
    return unpacked;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    budget.spend('bytes', maxOutputLength - paid);
    if (maxOutputLength >= mostBytes) refuse('this slidysim link unpacks to more than 4 MB');
    return inflate(bytes, budget, maxOutputLength);
  }
}

function unpack<Value>(packed: string, budget: Budget, parse: (text: string) => Value): Value {
  try {
    return parse(inflate(Buffer.from(decodeURIComponent(packed), 'base64'), budget).toString());
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse('this slidysim link is damaged or cut short');
  }
}

function splitLink(parameter: string, budget: Budget): (() => OutsideGame)[] {
  const items = unpack<unknown>(parameter, budget, JSON.parse);
  if (v.is(longForm, items)) return splitSolves(rulesOf(items[0]), unpack(items[1], budget, String), budget);
  if (!v.is(shortForm, items)) refuse('this link holds no slidysim replay');
  const [text, pace, board, times] = items;
  const moves = parseMoves(text, budget);
  const ms = (moves.length * 1e6) / Number(pace);
  return [() => solveOf(parseBoard(board, boards), timed(moves, Array.isArray(times) ? times : [], ms))];
}

function rulesOf({ width, height, gameMode, avglen }: v.InferOutput<typeof details>): Rules {
  if (gameMode === '2-N relay') return { size: square(Math.min(width, height)), relay: true };
  if (!/^(Standard|Marathon \d+)$/.test(gameMode))
    refuse(`slidysim's ${quote(gameMode)} is no game here; of its relays, only "2-N relay" is`);
  // Each solve of an average is a game of its own.
  const marathon = avglen > 1 ? 1 : Number(gameMode.replace(/\D/g, ''));
  if (marathon > 100) refuse('a marathon has at most 100 boards');
  return { size: { columns: width, rows: height }, ...(marathon > 1 && { marathon }) };
}

/** The text is `MOVES,…;SECONDS,…;…[TIMES;…]`, with an item for each solve in each list. */
function splitSolves(rules: Rules, text: string, budget: Budget): (() => OutsideGame)[] {
  checkSides(rules.size, boards);
  const [before, inside = '', after = ''] = text.split(/[[\]]/, 3);
  const lists = (before + after).split(';', 2);
  const [solutions, seconds = []] = lists.map((list) => list.split(',', mostGames + 1));
  const times = inside.split(';', solutions.length);
  const count = boardCount(rules);

  const solveAt = (index: number): OutsideGame => {
    const written = solutions.at(index) ?? refuse(`this link lacks some of its ${count} boards`);
    const moves = parseMoves(written, budget);
    const board = boardSolvedBy(moves, shapeAt(rules, index % count), `solve ${index + 1}`);
    const own = times.at(index)?.split(',').map(Number) ?? [];
    return solveOf(board, timed(moves, own, 1000 * Number(seconds[index])));
  };
  return Array.from({ length: Math.ceil(solutions.length / count) }, (_, game) => () => {
    const [first, ...later] = Array.from({ length: count }, (_, stage) => solveAt(game * count + stage));
    const laterBoards = count > 1 ? later.map(({ board }) => board) : undefined;
    return { ...first, rules, laterBoards, moves: [first, ...later].flatMap(({ moves }) => moves) };
  });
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
  split: ([, parameter], budget) => splitLink(parameter.replace(/\s/g, ''), budget),
};
