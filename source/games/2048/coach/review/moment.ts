import type { Mistake } from '../../../../engine/coach';
import { capitalize } from '../../../../engine/words';
import type { HabitId } from '../../habits';
import type { Rules } from '../../rules';
import { percentOf } from '../grades';
import { rateMoves } from '../ratings';
import { withoutRival } from '../reasons/contrast';
import { verdictsOn } from '../training/find-the-move';
import type { Fall, WeighedMove } from './course';
import { habitOf } from './lesson';
import { againstBest, type LineMove, typicalLine } from './line';
import { luckOf, sequelOf } from './story';

/** A fall in the chance that is worth a look. Chances run from 0 to 1. */
export type Moment = Pick<Fall, 'cause' | 'before' | 'after'> & {
  readonly number: number;
  readonly step: number;
  /** What caused it, without naming a better move, and what came of it. */
  readonly reason: string;
  readonly sequel: string;
  /** The game from this move on. */
  readonly line: readonly LineMove[];
  /** Present where the cause is the move. Its `line` starts with the better move. */
  readonly better?: {
    readonly mistake: Mistake & { readonly topic?: HabitId };
    readonly reason: string;
    readonly line: readonly LineMove[];
  };
};

const lineLength = 8;

export function momentOf(fall: Fall, course: readonly WeighedMove[], rules: Rules): Moment {
  const { move, ...figures } = fall;
  const { board, played, after, number, step, chances } = move;
  const line = course
    .slice(number - 1, number - 1 + lineLength)
    .map((each) => ({ ...each, chance: each.afterTile }));
  const moment = { ...figures, number, step, line, sequel: sequelOf(fall, course) };
  if (fall.cause === 'tile') return { ...moment, reason: `${capitalize(luckOf(move))}.` };

  const [best, { reason, habit }] = rateMoves(rules, board, { ...chances, moves: againstBest(move) }).moves;
  const mistake = {
    ...{ board, played, after, step, number, reason },
    best: best.move,
    cost: percentOf(fall.before) - percentOf(fall.after),
    exact: true,
    topic: habitOf(board, played, habit),
    verdicts: verdictsOn(rules, board, rateMoves(rules, board, chances)),
  };
  const better = {
    mistake,
    reason: best.reason,
    line: typicalLine(board, best.move, rules, lineLength).line,
  };
  return { ...moment, reason: withoutRival(reason), better };
}
