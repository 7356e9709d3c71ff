import { join } from 'node:path';
import type { Recording } from '../engine/recording';
import type { Moment, Played } from '../engine/scores/summary';
import type { DataFolder } from './data-folder';

/** Games that can still change lie in `open`. Those in `finished` never do, so they can be indexed. */
export type Shelf = 'open' | 'finished';

/** The content of a game's file. */
export type SavedGame = { readonly summary: Played; readonly recording: Recording };

/** A line in a list of games. */
export type Entry = Played & { readonly id: string };

const ending = '.json';

export const fileName = (id: string): string => id + ending;

export const placeOf = (shelf: Shelf, id: string): string => join(shelf, fileName(id));

export const newestFirst = (a: Entry, b: Entry): number => b.time - a.time || (a.id < b.id ? 1 : -1);

export function idsOn(folder: DataFolder, shelf: Shelf): string[] {
  return folder.list(shelf).flatMap((name) => (name.endsWith(ending) ? [name.slice(0, -ending.length)] : []));
}

export function readGame(folder: DataFolder, shelf: Shelf, id: string): SavedGame | undefined {
  return folder.readSealed(placeOf(shelf, id)) as SavedGame | undefined;
}

export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

export function currentMoment(): Moment {
  const now = new Date();
  return { time: now.getTime(), utcOffset: 0 - now.getTimezoneOffset() };
}
