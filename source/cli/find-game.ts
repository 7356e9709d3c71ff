import { existsSync } from 'node:fs';
import { InputError, quote } from '../engine/input-error';
import { findCode, formatCode, looksLikeCode, parseCode } from '../engine/code';
import type { Recording } from '../engine/recording';
import { lastPlayed } from '../engine/scores/bests';
import { unseal } from '../storage/data-folder';
import type { SavedGame } from '../storage/saved-game';
import { UsageError } from './flags/usage-error';
import { readInput } from './input';
import { games } from './player-data';

/** The game that `<code|file|last>` names. */
export async function findGame(words: readonly string[]): Promise<Recording> {
  const name = words.join(' ');
  if (name === '') throw new UsageError('name a game: a replay code, a file that holds one, or last');
  if (name.toLowerCase() === 'last') return lastGame();
  const isCode = looksLikeCode(name) || /^[\w-]{40,}$/.test(name);
  return isCode && !existsSync(name) ? parseCode(name) : gameInText(await readInput(name), name);
}

function lastGame(): Recording {
  const latest = lastPlayed(games.highlights());
  if (!latest) throw new InputError('no game has been played yet; start one with: slidekick 2048');
  const loaded = games.load(latest);
  if (!loaded) throw new InputError('the last game cannot be read');
  return loaded.recording;
}

/** A file is a saved game, or else has a code somewhere in it, as a message or our JSON has. */
function gameInText(text: string, path: string): Recording {
  if (!/^\s*\{\s*"version"/.test(text)) return parseCode(findCode(text));
  const file = unseal<Partial<SavedGame>>(text);
  // The file may be anyone's, so it is checked and scored as a code would be.
  if ('data' in file && file.data.recording) return parseCode(formatCode(file.data.recording));
  const isNewer = 'fault' in file && file.fault === 'newer';
  throw new InputError(
    `${quote(path, 200)} ${isNewer ? 'is from a newer Slidekick; upgrade to open it' : 'is damaged, or holds no game'}`,
  );
}
