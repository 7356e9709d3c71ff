import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { entriesOf, hasSteps, mostActions } from '../engine/action';
import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import { isValidSetup, type Recording, replay, startRecording } from '../engine/recording';
import { formatVariant, parseVariant, summarize } from '../engine/scores';
import { ifPossible } from './files';
import { fields, type Save } from './save';
import { readFormat1 } from './save-format-1';

// A game's file is a line with its set-up, and then a line for each later save. See docs/saved-data.md.

const version = 2;

const envelopeSchema = v.object({
  version: v.number(),
  checksum: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
});

const startSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-z-]{1,64}$/)),
  setup: v.object({
    variant: v.string(),
    seed: fields.seed,
    board: v.optional(v.object({ columns: fields.count, rows: fields.count, cells: v.array(fields.count) })),
    fair: v.boolean(),
    daily: v.optional(v.string()),
    rival: v.optional(v.string()),
  }),
});

const progressSchema = v.object({
  /** Where this text goes in the log. */
  from: fields.count,
  log: fields.log,
  dates: v.object({ time: fields.time, utcOffset: fields.utcOffset, order: fields.time, since: fields.time }),
  summary: v.optional(v.unknown()),
});

const summarySchema = v.object(fields.summary);

export type Parsed = {
  readonly save: Save;
  /** How many lines were good. If `isCut`, a bad one came next. */
  readonly lines: number;
  readonly isCut: boolean;
  /** False for format 1, and for a file that an editor has laid out anew. */
  readonly canAppend: boolean;
};

/** The line for a save's log from this place on. With no place it is a whole file. */
export function formatSave({ id, setup, log, dates, summary }: Save, from?: number): string {
  const { seed, board, fair, daily, rival } = setup;
  const start = { id, setup: { variant: formatVariant(setup), seed, board, fair, daily, rival } };
  const progress = { from: from ?? 0, log: log.slice(from), dates, summary: v.parse(summarySchema, summary) };
  return lineFor(JSON.stringify(from === undefined ? { ...start, ...progress } : progress));
}

function lineFor(json: string): string {
  return `{"version":${version},"checksum":${crc32(json)},"data":${json}}\n`;
}

const parseJson = (text: string): unknown => ifPossible((): unknown => JSON.parse(text));

export function parseSave(text: string, name: string, games: readonly Game[]): Parsed | 'damaged' | 'newer' {
  const whole = parseJson(text);
  const lines = whole === undefined ? (text.match(/\S[^\r\n]*/g) ?? []).map(parseJson) : [whole];
  const [first] = lines;
  if (!v.is(envelopeSchema, first)) return 'damaged';
  if (first.version > version) return 'newer';
  const parsed = first.version === 1 ? parseFormat1(first, name, games) : parseLines(lines, text, games);
  return typeof parsed === 'string' || isValidSetup(parsed.save.setup) ? parsed : 'damaged';
}

function parseFormat1(...file: Parameters<typeof readFormat1>): Parsed | 'damaged' {
  const save = readFormat1(...file);
  return save ? { save, lines: 1, isCut: false, canAppend: false } : 'damaged';
}

function parseLines(lines: unknown[], text: string, games: readonly Game[]): Parsed | 'damaged' | 'newer' {
  const good: v.InferOutput<typeof progressSchema>[] = [];
  let asWritten = '';
  for (const line of lines) {
    if (!v.is(envelopeSchema, line) || !v.is(progressSchema, line.data)) break;
    const json = JSON.stringify(line.data);
    const { from, log } = good.at(-1) ?? { from: 0, log: '' };
    const follows = line.data.from >= from && line.data.from <= from + log.length;
    if (line.version !== version || line.checksum !== crc32(json) || !follows) break;
    good.push(line.data);
    asWritten += lineFor(json);
  }

  const start: unknown = good.at(0);
  if (!v.is(startSchema, start)) return 'damaged';
  const { seed, board, fair, daily, rival } = start.setup;
  const variant = parseVariant(start.setup.variant, games);
  if (!variant) return 'newer';
  const setup = { ...variant, seed, board, fair, daily, rival };
  const log = good
    .map(({ from, log }, at) => log.slice(0, (good.at(at + 1)?.from ?? Infinity) - from))
    .join('');
  const last = v.parse(progressSchema, good.at(-1));
  const noted = v.safeParse(summarySchema, last.summary);
  const played = !noted.success && isValidSetup(setup) && replay(startRecording(setup), log);
  const summary = noted.success
    ? { ...variant, ...noted.output, daily, isBegun: hasSteps(log) }
    : played && summarize(played);
  if (!summary) return 'damaged';
  const save = { id: start.id, setup, log, dates: last.dates, summary };
  return { save, lines: good.length, isCut: good.length < lines.length, canAppend: asWritten === text };
}

/** The game in the text of a save file of any format. */
export function readSavedGame(text: string, games: readonly Game[]): Recording {
  const parsed = parseSave(text, '', games);
  if (parsed === 'newer') throw new InputError('this game is from a newer Slidekick; upgrade to open it');
  if (parsed === 'damaged') throw new InputError('this is no saved game, or a damaged one');
  if (parsed.isCut) throw new InputError(`this saved game is damaged from line ${parsed.lines + 1} on`);
  const { setup, log } = parsed.save;
  if (entriesOf(log).length > mostActions) throw new InputError('that is more than a million actions');
  const recording = replay(startRecording(setup), log);
  if (!recording) throw new InputError('this saved game is damaged: it holds no game that the rules allow');
  return recording;
}
