import * as v from 'valibot';
import { hasSteps, tokensOf } from '../engine/action';
import { Budget } from '../engine/budget';
import { needsFormat3 } from '../engine/code-format-3';
import type { Game } from '../engine/game';
import { InputError } from '../engine/input-error';
import { isValidSetup, type Recording, replay, type Setup } from '../engine/recording';
import { formatVariant, parseVariant, summarize } from '../engine/scores';
import { dataOf, formatLine, type Line, parseLines } from './lines';
import { fields, type Save } from './save';
import { readFormat1 } from './save-format-1';

// A game's file is a line with its set-up, and then a line for each later save. See docs/saved-data.md.

const newestFormat = 3;

/** The oldest format that holds a game and its rival, so that as many releases as possible can read it. */
const formatFor = (setup: Setup): number =>
  needsFormat3(setup) || setup.rival?.startsWith('slide3-') ? 3 : 2;

const boardSchema = v.object({ columns: fields.count, rows: fields.count, cells: v.array(fields.count) });

const startSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-z-]{1,64}$/)),
  setup: v.object({
    variant: v.string(),
    seed: fields.seed,
    board: v.optional(boardSchema),
    laterBoards: v.optional(v.pipe(v.array(boardSchema), v.nonEmpty())),
    fair: v.boolean(),
    isOutside: v.optional(v.literal(true)),
    daily: v.optional(v.string()),
    rival: v.optional(v.string()),
    rivalName: v.optional(v.string()),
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

type Parsed = {
  /** Missing if not even the first line is good. */
  readonly save?: Save;
  /** How many lines were good. */
  readonly lines: number;
  /** What is wrong after them. A file that is `cut` may be one that is still being copied. */
  readonly fault?: 'cut' | 'damaged' | 'newer';
};

/** The line for a save's log from this place on. With no place it is a whole file. */
export function formatSave({ id, setup, log, dates, summary }: Save, from?: number): string {
  const { game, rules, ...deal } = setup;
  const start = {
    id,
    setup: v.parse(startSchema.entries.setup, { variant: formatVariant({ game, rules }), ...deal }),
  };
  const progress = { from: from ?? 0, log: log.slice(from), dates, summary: v.parse(summarySchema, summary) };
  return formatLine(formatFor(setup), from === undefined ? { ...start, ...progress } : progress);
}

/** False for an older format, and for a file that an editor has laid out anew. */
export function canAppendTo(text: string): boolean {
  return /^\{"version":[23],/.test(text) && text.endsWith('}\n');
}

export function parseSave(text: string, name: string, games: readonly Game[]): Parsed {
  const lines = parseLines(text);
  const first = lines.at(0);
  if (first && first.version > newestFormat) return { lines: 0, fault: 'newer' };
  const parsed: Parsed =
    first?.version === 1 ? { save: readFormat1(first, name, games), lines: 1 } : readLines(lines, games);
  if (parsed.fault) return parsed;
  const save = parsed.save && isValidSetup(parsed.save.setup) ? parsed.save : undefined;
  if (save && parsed.lines === lines.length) return parsed;
  return { save, lines: parsed.lines, fault: lines.at(-1) ? 'damaged' : 'cut' };
}

function readLines(lines: readonly (Line | undefined)[], games: readonly Game[]): Parsed {
  const good: v.InferOutput<typeof progressSchema>[] = [];
  for (const line of lines) {
    const data = dataOf(line, lines[0]?.version === 3 ? 3 : 2);
    const { from, log } = good.at(-1) ?? { from: 0, log: '' };
    if (!v.is(progressSchema, data) || data.from < from || data.from > from + log.length) break;
    good.push(data);
  }

  const start: unknown = good.at(0);
  if (!v.is(startSchema, start)) return { lines: 0 };
  const { variant: name, ...deal } = v.parse(startSchema, start).setup;
  const variant = parseVariant(name, games);
  if (!variant) return { lines: 0, fault: 'newer' };
  const setup = { ...variant, ...deal };
  const log = good
    .map(({ from, log }, at) => log.slice(0, (good.at(at + 1)?.from ?? Infinity) - from))
    .join('');
  const last = v.parse(progressSchema, good.at(-1));
  const stored = v.safeParse(summarySchema, last.summary);
  const played = !stored.success && isValidSetup(setup) ? replay({ setup, log }) : undefined;
  const summary = stored.success
    ? { ...variant, ...stored.output, daily: deal.daily, isBegun: hasSteps(log) }
    : played && summarize(played);
  return { save: summary && { id: start.id, setup, log, dates: last.dates, summary }, lines: good.length };
}

/** The game in the text of a save file of any format. */
export function readSavedGame(text: string, games: readonly Game[]): Recording {
  const { save, lines, fault } = parseSave(text, '', games);
  if (fault === 'newer') throw new InputError('this game is from a newer Slidekick; upgrade to open it');
  if (!save) throw new InputError('this is no saved game, or a damaged one');
  if (fault) throw new InputError(`this saved game is damaged from line ${lines + 1} on`);
  new Budget().spend('actions', tokensOf(save.log).length);
  const recording = replay(save);
  if (!recording) throw new InputError('this saved game is damaged: it holds no game that the rules allow');
  return recording;
}
