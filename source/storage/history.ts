// Gathers what training knows of a player. The findings of reviews can be worked out again, so they are only cached.

import type { Review } from '../engine/coach';
import type { Findings, Training } from '../engine/exercise';
import { isFinished } from '../engine/scores';
import { type History, studiedGames } from '../engine/training';
import { readAttempts } from './attempts';
import { readCache, writeCache } from './cache';
import type { DataFolder } from './data-folder';
import type { Entry } from './save';

export type StudiedEntry = Entry & { readonly findings?: Findings };
export type StoredHistory = Omit<History, 'games'> & { readonly games: readonly StudiedEntry[] };

/** The number goes up when findings change in form or meaning. */
const cacheName = 'findings-1';
const mostCached = 1000;

/** By the digest of the reviewed game, oldest first. */
function readFindings({ cache }: DataFolder): Map<string, Findings> {
  return new Map(JSON.parse(new TextDecoder().decode(readCache(cache, cacheName)) || '[]') as []);
}

export function cacheFindings(folder: DataFolder, digest: string, { findings, accuracy }: Review): void {
  const kept = [...readFindings(folder).set(digest, { ...findings, accuracy })].slice(-mostCached);
  writeCache(folder.cache, cacheName, Buffer.from(JSON.stringify(kept)));
}

/** The finished games, newest first. A look at a deal that is still being played would help with it, so those are left out. */
export function studiedEntries(folder: DataFolder, entries: readonly Entry[]): StudiedEntry[] {
  const cached = readFindings(folder);
  const running = new Set(entries.filter(({ status }) => status === 'playing').map(({ deal }) => deal));
  return entries
    .filter((entry) => isFinished(entry) && !running.has(entry.deal))
    .map((entry) => ({ ...entry, findings: cached.get(entry.digest) }));
}

/** The games that are worth a review unasked, and have had none. A very long one would keep the coach too busy. */
export function unreviewed(games: readonly StudiedEntry[]): StudiedEntry[] {
  return games.filter(
    ({ game, rules, findings, moves }) => game.training.isStudied?.(rules) && !findings && moves <= 10_000,
  );
}

export function readHistory(folder: DataFolder, entries: readonly Entry[], { id }: Training): StoredHistory {
  const games = studiedEntries(folder, entries).filter(({ game }) => game.training.id === id);
  const attempts = readAttempts(folder).filter(({ exercise }) => exercise.training === id);
  // Twice as many as count, for how things stood a week ago.
  return { games: games.slice(0, 2 * studiedGames), attempts };
}
