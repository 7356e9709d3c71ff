import { existsSync } from 'node:fs';
import { findCode, holdsCode, parseCode } from '../engine/code';
import { InputError, quote } from '../engine/input-error';
import type { Recording } from '../engine/recording';
import { lastPlayed } from '../engine/scores';
import { games } from '../games';
import { readSavedGame } from '../storage/game-store';
import { UsageError } from './flags';
import { readInput } from './input';
import { store } from './player-data';

/** The game that `<code|file|last>` names. */
export async function findGame(words: readonly string[]): Promise<Recording> {
  const name = words.join(' ');
  if (name === '') throw new UsageError('name a game: a replay code, a file that holds one, or last');
  if (name.toLowerCase() === 'last') return lastGame();
  const isCode = holdsCode(name) || /^[\w-]{40,}$/.test(name);
  return isCode && !existsSync(name)
    ? parseCode(findCode(name), games)
    : gameInText(await readInput(name), name);
}

function lastGame(): Recording {
  const latest = lastPlayed(store.highlights());
  if (!latest) throw new InputError('no game has been played yet; start one with: slidekick 2048');
  const recording = store.load(latest);
  if (!recording) throw new InputError('the last game cannot be read');
  return recording;
}

/** A file is a saved game, or else has a code somewhere in it, as a message or our JSON has. */
function gameInText(text: string, path: string): Recording {
  if (!/^\s*\{\s*"version"/.test(text)) return parseCode(findCode(text), games);
  try {
    return readSavedGame(text, games);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${quote(path, 200)}: ${error.message}`) : error;
  }
}
