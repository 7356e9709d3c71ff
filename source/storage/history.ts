import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Review } from '../engine/coach';
import type { Findings, Training } from '../engine/exercise';
import { isFinished } from '../engine/scores';
import { type History, studiedGames } from '../engine/training';
import { readAttempts } from './attempts';
import { DataFolder } from './data-folder';
import { ifPossible, writeAtomically } from './files';
import { dataOf, formatLine, parseLines } from './lines';
import type { Entry } from './save';
// Gathers what training knows of a player. The findings of reviews can be worked out again, so they are only cached.

/** The number goes up when findings change in form or meaning. */
const cacheName = 'findings-1.json';
const mostCached = 1000;

type Cached = Record<string, Findings | undefined>;

function readCache({ cache }: DataFolder): Cached {
  const line = ifPossible(() => parseLines(readFileSync(join(cache, cacheName), 'utf8')).at(0));
  return (dataOf(line, 1) ?? {}) as Cached;
}

/** `digest` is the reviewed game's. The `#` keeps one of only digits in its place among the keys. */
export function cacheFindings(folder: DataFolder, digest: string, { findings, accuracy }: Review): void {
  const kept = Object.entries({ ...readCache(folder), [`#${digest}`]: { ...findings, accuracy } }).slice(
    -mostCached,
  );
  ifPossible(() => writeAtomically(join(folder.cache, cacheName), formatLine(1, Object.fromEntries(kept))));
}

export type StudiedEntry = Entry & { readonly findings?: Findings };

/** The finished games, newest first. A look at a deal that is still being played would help with it, so those are left out. */
export function studiedEntries(folder: DataFolder, entries: readonly Entry[]): StudiedEntry[] {
  const cached = readCache(folder);
  const running = new Set(entries.filter(({ status }) => status === 'playing').map(({ deal }) => deal));
  return entries
    .filter((entry) => isFinished(entry) && !running.has(entry.deal))
    .map((entry) => ({ ...entry, findings: cached[`#${entry.digest}`] }));
}

/** The games that are worth a review unasked, and have had none. A very long one would keep the coach too busy. */
export function unreviewed(games: readonly StudiedEntry[]): StudiedEntry[] {
  return games.filter(
    ({ game, rules, findings, moves }) => game.training.isStudied?.(rules) && !findings && moves <= 10_000,
  );
}

export type StoredHistory = Omit<History, 'games'> & { readonly games: readonly StudiedEntry[] };

export function readHistory(folder: DataFolder, entries: readonly Entry[], { id }: Training): StoredHistory {
  return {
    // Twice as many as count, for how things stood a week ago.
    games: studiedEntries(folder, entries)
      .filter(({ game }) => game.training.id === id)
      .slice(0, 2 * studiedGames),
    attempts: readAttempts(folder).filter(({ exercise }) => exercise.training === id),
  };
}
