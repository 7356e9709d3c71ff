import { existsSync } from 'node:fs';
import { InputError, orError, quote, refuse } from '../engine/input-error';
import type { Recording } from '../engine/recording';
import { lastPlayed } from '../engine/scores';
import { games } from '../games';
import { formats } from '../games/formats';
import { boards as puzzles } from '../games/sliding/notation';
import { writtenSolve } from '../games/sprint/solution';
import { parseMoves } from '../notation/moves';
import { playOutside } from '../notation/outside-game';
import { parseBoard } from '../notation/read-boards';
import { type GameReading, readGames } from '../notation/read-games';
import { decodeText } from '../notation/text';
import { readSavedGame } from '../storage/save-format';
import { type Invocation, readFlag, UsageError } from './flags';
import { nameOf, readInput } from './input';
import { warn } from './output';
import { store } from './player-data';

/** `text` is what they were read from. */
type Found = { readonly readings: GameReading[]; readonly text?: string };

/** The games that `<code|file|last>` names, or `--board` with `--moves`. Some may be damaged. */
async function readNamed({ words, flags }: Invocation): Promise<Found> {
  const name = words.join(' ');
  const options = { gapMoves: flags['gap-moves'] };
  if (flags.board !== undefined) {
    const { board: text, moves: played } = flags;
    if (name !== '' || played === undefined)
      throw new UsageError('give a game, or else --board with --moves');
    const board = readFlag('board', () => parseBoard(text, puzzles));
    const moves = readFlag('moves', () => parseMoves(played));
    return { readings: [playOutside(writtenSolve(board, moves, options))] };
  }
  if (name === '') throw new UsageError('name a game: a replay code, a link, a file that holds one, or last');
  if (name.toLowerCase() === 'last') return { readings: [lastGame()] };

  const gamesIn = (bytes: Buffer): GameReading[] => readGames(bytes, games, formats, options);
  const isFile = name === '-' || existsSync(name) || /^\S+\.(txt|vrs)$/i.test(name);
  const found = isFile ? [] : gamesIn(Buffer.from(name));
  if (found.length > 0) return { readings: found, text: name };
  if (!isFile && /^[\w-]{40,}$|^https?:/.test(name)) refuse(`that ${noGame}`);
  const bytes = await readInput(name);
  const text = decodeText(bytes);
  if (text.trim() === '') refuse(`${nameOf(name)} is empty`);
  const inFile = /^\s*\{\s*"version"/.test(text) ? [savedGame(text, name)] : gamesIn(bytes);
  return inFile.length > 0 ? { readings: inFile, text } : refuse(`${nameOf(name)} ${noGame}`);
}

const noGame =
  'is not a replay code, a 2048verse replay, a slidysim link or a scramble with its solution; hint and solve take boards';

/** Also gives the first game that is whole, and throws if none is. */
export async function findGames(invocation: Invocation): Promise<Found & { first: Recording }> {
  const { readings, text } = await readNamed(invocation);
  const first = readings.find((reading): reading is Recording => !(reading instanceof InputError));
  if (first) return { first, readings, text };
  const errors = readings.filter((reading) => reading instanceof InputError);
  if (errors.length === 1) throw errors[0];
  for (const [index, { message }] of errors.entries()) warn(`game ${index + 1}: ${message}`);
  return refuse(`none of the ${errors.length} games can be read`);
}

function lastGame(): Recording {
  const latest = lastPlayed(store.highlights());
  if (!latest) refuse('no game has been played yet; start one with: slidekick 2048');
  return store.load(latest) ?? refuse('the last game cannot be read');
}

function savedGame(text: string, path: string): Recording {
  const game = orError(() => readSavedGame(text, games));
  return game instanceof InputError ? refuse(`${quote(path, 200)}: ${game.message}`) : game;
}
