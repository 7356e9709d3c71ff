// A file of format 1 is one line, as in lines.ts, but its checksum is `hashText`, and its id is its name. The state
// that it also holds is ignored, as are the `index.json` and `highlights.json` beside it. It is read where it lies,
// and replaced when its game is played on. Each resume gave a game a new id, so its old copies stay separate games.

import * as v from 'valibot';
import { hasSteps } from '../engine/action';
import { fromFormat1 } from '../engine/code-format-1';
import type { Game } from '../engine/game';
import { hashText } from '../engine/random';
import type { Line } from './lines';
import { digestOf, fields, type Save } from './save';

const rulesSchema = v.variant('game', [
  v.object({ game: v.literal('2048'), mode: v.string(), size: fields.count, twos: fields.count }),
  v.object({ game: v.literal('speedslide'), debug: v.boolean() }),
  v.object({ game: v.literal('sprint'), size: fields.count }),
]);

function variantName(rules: v.InferOutput<typeof rulesSchema>): string {
  if (rules.game === '2048') return `2048 ${rules.mode} ${rules.size} ${rules.twos}`;
  if (rules.game === 'sprint') return `sprint ${rules.size}`;
  return rules.debug ? 'speedslide debug' : 'speedslide';
}

const setupSchema = v.object({
  rules: rulesSchema,
  seed: fields.seed,
  board: v.optional(v.array(fields.count)),
  fair: v.boolean(),
  daily: v.optional(v.string()),
});
const schema = v.object({
  summary: v.object({ ...fields.summary, time: fields.time, utcOffset: fields.utcOffset }),
  recording: v.object({ setup: setupSchema, log: fields.log }),
});

/** Gives nothing for a damaged file. */
export function readFormat1(line: Line, name: string, games: readonly Game[]): Save | undefined {
  const { checksum, data, json } = line;
  if (!v.is(schema, data) || checksum !== hashText(json)) return undefined;
  const { setup, log } = data.recording;
  const transcript = fromFormat1(variantName(setup.rules), setup, log, games);
  if (!transcript) return undefined;
  const { game, rules, daily } = transcript.setup;
  const { status, abandoned, ranked, score, moves, reached: side, time, utcOffset } = data.summary;
  // For `reached`, the puzzles gave the board's side.
  const reached = game.id === 'sprint' ? 0 : game.id === 'speedslide' ? side - 2 : side;
  const isBegun = hasSteps(transcript.log);
  return {
    ...transcript,
    // The id was only in the name, to which a sync service may have added something.
    id: /\b[\da-z]{8}-[\da-z]{6,8}\b/.exec(name)?.[0] ?? digestOf(transcript),
    dates: { time, utcOffset, order: time, since: time },
    summary: { game, rules, daily, status, abandoned, ranked, score, moves, reached, isBegun },
  };
}
