// Reads the games in a text: replay codes, and then those of other programs in their order. A damaged game gets an
// error, and the rest go on.
import type { ReadOptions } from '../engine/board-kind';
import { Budget, mostGames } from '../engine/budget';
import { findCodes, playCode, unpackCode } from '../engine/code';
import type { Game } from '../engine/game';
import { InputError, orError } from '../engine/input-error';
import type { Recording, Transcript } from '../engine/recording';
import { type GameFormat, type OutsideGame, playOutside } from './outside-game';
import { decodeText } from './text';

export type GameReading = Recording | InputError;
type Reader = () => Transcript | OutsideGame | InputError;

/** Throws if the text as a whole is past its `Budget`, and then no game has been played. */
export function readGames(
  bytes: Buffer,
  games: readonly Game[],
  formats: readonly GameFormat[],
  options: ReadOptions = {},
): GameReading[] {
  const [text, budget] = [decodeText(bytes), new Budget()];
  const readers: Reader[] = findCodes(text).map((code) => () => unpackCode(code, games, budget));
  budget.spend('games', readers.length);
  const pieces = [];
  for (const { pattern, split, decode } of formats)
    for (const piece of (decode?.(bytes) ?? text).matchAll(pattern))
      if (pieces.push({ piece, split }) > mostGames) break;
  for (const { piece, split } of pieces.sort((a, b) => a.piece.index - b.piece.index)) {
    const found = orError(() => split(piece, budget, options));
    const more = found instanceof InputError ? [() => found] : found;
    budget.spend('games', more.length);
    readers.push(...more);
  }
  return readers.map(orError).map((game) => {
    if (game instanceof InputError) return game;
    return orError(() => ('log' in game ? playCode(game) : playOutside(game)));
  });
}
