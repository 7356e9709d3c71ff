// Reads the games in a text: replay codes, and then those of other programs in their order. A damaged game gets an
// error, and the rest go on.
import { mostActions, mostGames } from '../engine/action';
import type { ReadOptions } from '../engine/board-kind';
import { findCodes, parseCode } from '../engine/code';
import type { Game } from '../engine/game';
import { InputError, refuse } from '../engine/input-error';
import { type Recording, standingOf } from '../engine/recording';
import { type GameFormat, type OutsideGame, playOutside } from './outside-game';
import { decodeText } from './text';

export type GameReading = Recording | InputError;

/** Throws an `InputError` once the text as a whole is past a limit. */
export function* readGames(
  bytes: Buffer,
  games: readonly Game[],
  formats: readonly GameFormat[],
  options: ReadOptions = {},
): Generator<GameReading, void> {
  let [count, moves] = [0, 0];
  for (const read of readersOf(bytes, games, formats, options)) {
    const found = orError(read);
    // A small link can hold a long game, so these limits bound the work and the memory.
    if (!(found instanceof InputError))
      moves += 'log' in found ? standingOf(found).moves : found.moves.length;
    if (moves > mostActions) refuse('that is more than a million moves');
    if (++count > mostGames) refuse('that is more than 10,000 games');
    yield 'moves' in found ? orError(() => playOutside(found)) : found;
  }
}

function* readersOf(
  bytes: Buffer,
  games: readonly Game[],
  formats: readonly GameFormat[],
  options: ReadOptions,
): Generator<() => GameReading | OutsideGame, void> {
  const text = decodeText(bytes);
  for (const code of findCodes(text)) yield () => parseCode(code, games);
  const pieces = [];
  for (const { pattern, split, decode } of formats)
    for (const piece of (decode?.(bytes) ?? text).matchAll(pattern))
      if (pieces.push({ piece, split }) > mostGames) break;
  for (const { piece, split } of pieces.sort((a, b) => a.piece.index - b.piece.index)) {
    const readers = orError(() => split(piece, options));
    yield* readers instanceof InputError ? [() => readers] : readers;
  }
}

function orError<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
