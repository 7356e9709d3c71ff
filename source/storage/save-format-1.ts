import * as v from 'valibot';
import { hasSteps } from '../engine/action';
import { fromFormat1 } from '../engine/code-format-1';
import type { Game } from '../engine/game';
import { hashText } from '../engine/random';
import type { Line } from './lines';
import { digestOf, fields, type Save } from './save';

// Files of format 1 are read where they lie. The state that they also hold is ignored.

const rules = v.variant('game', [
  v.object({ game: v.literal('2048'), mode: v.string(), size: fields.count, twos: fields.count }),
  v.object({ game: v.literal('speedslide'), debug: v.boolean() }),
  v.object({ game: v.literal('sprint'), size: fields.count }),
]);

const schema = v.object({
  summary: v.object({ ...fields.summary, time: fields.time, utcOffset: fields.utcOffset }),
  recording: v.object({
    setup: v.object({
      rules,
      seed: fields.seed,
      board: v.optional(v.array(fields.count)),
      fair: v.boolean(),
      daily: v.optional(v.string()),
    }),
    log: fields.log,
  }),
});

/** Gives nothing for a damaged file. */
export function readFormat1(
  { checksum, data, json }: Line,
  name: string,
  games: readonly Game[],
): Save | undefined {
  if (!v.is(schema, data) || checksum !== hashText(json)) return undefined;
  const transcript = fromFormat1(data.recording.setup, data.recording.log, games);
  if (!transcript) return undefined;
  const { game, rules, daily } = transcript.setup;
  const { status, abandoned, ranked, score, moves, time, utcOffset } = data.summary;
  // The puzzles gave the board's side here.
  const side = data.summary.reached;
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
