// Each attempt at an exercise is a file in `training/` that never changes, so windows and merged folders cannot clash.
// Its name starts with its time, and it has one line, as in lines.ts, with the `Attempt` as its data.

import * as v from 'valibot';
import { directions } from '../engine/board';
import { type Attempt, keyOf } from '../engine/exercise';
import { groupBy } from '../engine/scores';
import type { DataFolder } from './data-folder';
import { randomName } from './files';
import { dataOf, formatLine, parseLines } from './lines';
import { fields } from './save';

const subfolder = 'training';
const version = 2;
/** Older attempts stay on the disk, but would only slow the start of a set. */
const mostRead = 2000;

const text = v.string();
const common = {
  training: text,
  board: fields.board,
  flags: v.optional(v.record(text, text)),
  topic: v.optional(text),
  source: v.picklist(['own', 'new']),
  task: text,
  idea: v.optional(v.array(text)),
};
const verdict = v.object({
  grade: v.picklist(['best', 'good', 'inaccurate', 'blunder']),
  text,
  follows: v.optional(v.object({ seed: text, moves: v.array(v.picklist(directions)) })),
});
const schema = v.object({
  time: fields.time,
  outcome: v.picklist(['right', 'helped', 'wrong']),
  exercise: v.variant('kind', [
    v.object({ ...common, kind: v.literal('move'), verdicts: v.record(v.picklist(directions), verdict) }),
    v.object({ ...common, kind: v.literal('playout'), goal: v.unknown(), mostMoves: fields.count }),
    v.object({ ...common, kind: v.literal('lesson'), goal: v.unknown(), par: v.optional(fields.count) }),
  ]),
});

/** The oldest first. A second copy of a file, as a sync service makes, counts once. */
export function readAttempts(folder: DataFolder): Attempt[] {
  const names = folder.list(subfolder).filter((name) => /^\d.*\.jsonl$/i.test(name));
  const latest = names.sort().slice(-mostRead);
  const attempts = latest.flatMap((name) => readAttempt(folder, `${subfolder}/${name}`) ?? []);
  return groupBy(attempts, ({ time, exercise }) => `${time} ${keyOf(exercise)}`)
    .map(([attempt]) => attempt)
    .sort((a, b) => a.time - b.time);
}

function readAttempt(folder: DataFolder, name: string): Attempt | undefined {
  const contents = folder.readText(name);
  if (contents === undefined) return undefined;
  const line = parseLines(contents).at(0);
  const { success, output } = v.safeParse(schema, dataOf(line, version));
  if (success) return output;
  if (!folder.excuse(name, line && line.version > version ? 'newer' : 'cut')) folder.setAside(name);
  return undefined;
}

export function saveAttempt(folder: DataFolder, attempt: Attempt): void {
  const name = `${subfolder}/${String(attempt.time).padStart(14, '0')}.${randomName()}.jsonl`;
  folder.trySaving('training', () => folder.writeText(name, formatLine(version, attempt)));
}
