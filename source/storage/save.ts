import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import type { Contender } from '../engine/ranking';
import type { Setup, Transcript } from '../engine/recording';
import { formatVariant, type Moment, type Summary } from '../engine/scores';

/** When a game was played. Orders are times that never run backwards, whatever the clock does. */
type Dates = Moment & Pick<Contender, 'order' | 'since'>;

/** What a game's file holds. The summary only saves lists from playing the log. */
export type Save = Transcript & { readonly id: string; readonly dates: Dates; readonly summary: Summary };

/** A game in a list. `file` is its path in the data folder, made up if it is not written yet. */
export type Entry = Contender & Moment & { readonly file: string; readonly accuracy?: number };

export function currentMoment(): Moment {
  const now = new Date();
  return { time: now.getTime(), utcOffset: 0 - now.getTimezoneOffset() };
}

/** A short name for a seed. */
export function dealOf({ seed }: Setup): string {
  const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, '0');
  return hex(seed[0]) + hex(seed[1]);
}

/** A log without waits and unranking, in which two copies of one game can differ. */
export function stepsOf(log: string): string {
  return log.replace(/[\dh]+/g, '');
}

export function digestOf({ setup, log }: Transcript): string {
  const start = crc32(`${formatVariant(setup)} ${String(setup.board?.cells)}`);
  return dealOf(setup) + crc32(stepsOf(log), start).toString(16);
}

export function entryOf(save: Save, file: string): Entry {
  const { summary, dates, id, setup } = save;
  return { ...summary, ...dates, id, file, deal: dealOf(setup), digest: digestOf(save) };
}

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const count = whole(0, Number.MAX_SAFE_INTEGER);

/** The fields that several formats have. */
export const fields = {
  count,
  board: v.object({ columns: count, rows: count, cells: v.array(count) }),
  seed: v.pipe(v.array(whole(-(2 ** 31), 2 ** 31 - 1)), v.length(4)),
  log: v.pipe(v.string(), v.regex(/^[\da-zLRUD()]*$/)),
  // Up to the year 9999, so that it always makes a date.
  time: whole(-1e12, 2.5e14),
  utcOffset: v.pipe(v.number(), v.minValue(-1440), v.maxValue(1440)),
  summary: {
    status: v.picklist(['playing', 'won', 'lost']),
    abandoned: v.boolean(),
    ranked: v.boolean(),
    score: v.number(),
    points: v.optional(v.number()),
    moves: v.number(),
    splits: v.optional(v.record(v.string(), v.number())),
    rowSplits: v.optional(v.record(v.string(), v.number())),
    reached: v.number(),
    isChallenge: v.optional(v.boolean()),
    isOutside: v.optional(v.boolean()),
  },
};
