// A game's file, in formats 2 and 3, is a line as in lines.ts with its set-up, and then a line for each later save:
//
//   {"version":2,"checksum":…,"data":{"id":…,"setup":…,"from":0,"log":"L120U","dates":…,"summary":…}}
//   {"version":2,"checksum":…,"data":{"from":5,"log":"95R","dates":…,"summary":…}}
//
// The `id` lasts for the life of the game, and the file's name means nothing. `setup` is a `Setup`, with its game and
// rules as one text. `log` (see engine/action.ts) replaces the game's log from the character `from` on; only a wait at
// the end is ever replaced. `dates` are a `Save`'s, and `summary` may be missing. Format 3 adds `isOutside`,
// `laterBoards`, given tiles in the log, and a rival with a code of format 3.
//
// The random generator, `hashText`, the order of draws, the scoring and the text of each game's rules are part of
// every format, also of codes. The shape of a state is not. To change a format, raise `newestFormat` or add to the
// `readers` of engine/code.ts, keep reading the old one by the old rules, and add a folder to test/fixtures.

import * as v from 'valibot';
import { hasSteps, tokensOf } from '../engine/action';
import { Budget } from '../engine/budget';
import { needsFormat3 } from '../engine/code-format-3';
import type { Game } from '../engine/game';
import { refuse } from '../engine/input-error';
import { isValidSetup, type Recording, replay } from '../engine/recording';
import { formatVariant, parseVariant, summarize } from '../engine/scores';
import type { Fault } from './data-folder';
import { dataOf, formatLine, type Line, parseLines } from './lines';
import { fields, type Save } from './save';
import { readFormat1 } from './save-format-1';

const newestFormat = 3;

const setupSchema = v.object({
  variant: v.string(),
  seed: fields.seed,
  board: v.optional(fields.board),
  laterBoards: v.optional(v.pipe(v.array(fields.board), v.nonEmpty())),
  fair: v.boolean(),
  isOutside: v.optional(v.literal(true)),
  daily: v.optional(v.string()),
  rival: v.optional(v.string()),
  rivalName: v.optional(v.string()),
});
const startSchema = v.object({ id: v.pipe(v.string(), v.regex(/^[\da-z-]{1,64}$/)), setup: setupSchema });
const summarySchema = v.object(fields.summary);
const progressSchema = v.object({
  from: fields.count,
  log: fields.log,
  dates: v.object({ time: fields.time, utcOffset: fields.utcOffset, order: fields.time, since: fields.time }),
  summary: v.optional(v.unknown()),
});

/** The game in a file's good `lines`, if even the first is good, and what is wrong after them. */
type Contents = { readonly save?: Save; readonly lines: number; readonly fault?: Fault };

/** The line for a save's log from this place on. With no place it is a whole file. */
export function formatSave({ id, setup, log, dates, summary }: Save, from?: number): string {
  const start = { id, setup: v.parse(setupSchema, { ...setup, variant: formatVariant(setup) }) };
  const progress = { from: from ?? 0, log: log.slice(from), dates, summary: v.parse(summarySchema, summary) };
  // The oldest format that will do, so that as many releases as possible can read it.
  const format = needsFormat3(setup) || setup.rival?.startsWith('slide3-') ? 3 : 2;
  return formatLine(format, from === undefined ? { ...start, ...progress } : progress);
}

/** False for an older format, and for a file that an editor has laid out anew. */
export function canAppendTo(text: string): boolean {
  return /^\{"version":[23],/.test(text) && text.endsWith('}\n');
}

export function parseSave(text: string, name: string, games: readonly Game[]): Contents {
  const lines = parseLines(text);
  const first = lines.at(0);
  if (first && first.version > newestFormat) return { lines: 0, fault: 'newer' };
  const read: Contents =
    first?.version === 1 ? { save: readFormat1(first, name, games), lines: 1 } : readLines(lines, games);
  const save = read.save && isValidSetup(read.save.setup) ? read.save : undefined;
  if (read.fault || (save && read.lines === lines.length)) return read;
  return { save, lines: read.lines, fault: lines.at(-1) ? 'damaged' : 'cut' };
}

function readLines(lines: readonly (Line | undefined)[], games: readonly Game[]): Contents {
  const good: v.InferOutput<typeof progressSchema>[] = [];
  for (const line of lines) {
    const data = dataOf(line, lines[0]?.version === 3 ? 3 : 2);
    const { from, log } = good.at(-1) ?? { from: 0, log: '' };
    if (!v.is(progressSchema, data) || data.from < from || data.from > from + log.length) break;
    good.push(data);
  }

  const { success, output: start } = v.safeParse(startSchema, good.at(0));
  if (!success) return { lines: 0 };
  const { variant: name, ...deal } = start.setup;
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
  if (fault === 'newer') refuse('this game is from a newer Slidekick; upgrade to open it');
  if (!save) refuse('this is no saved game, or a damaged one');
  if (fault) refuse(`this saved game is damaged from line ${lines + 1} on`);
  new Budget().spend('actions', tokensOf(save.log).length);
  return replay(save) ?? refuse('this saved game is damaged: it holds no game that the rules allow');
}
