// The review of a game of 2048. Everything in it is worked out from the chance of each move.
import type { Board, Direction } from '../../../../engine/board';
import type { Host, Mistake, PlayedMove, Review } from '../../../../engine/coach';
import type { HabitId } from '../../habits';
import { type Rules, victoryTile } from '../../rules';
import { canMove, highestTile } from '../../tiles';
import { exactChances, loadSolver, usualGoal, whyNotExact } from '../exact';
import type { Chances } from '../grades';
import { isSameMeasure, type Measure, percentOf } from '../measure';
import { estimateChances, quickChances, rateMoves, usualEffort } from '../ratings';
import type { Effort } from '../sort-moves';
import { verdictsOn } from '../training/find-the-move';
import {
  accuracyOf,
  costliestMoves,
  fallBy,
  isMistake,
  type TurningPoint,
  turningPointOf,
  type WeighedMove,
  weighMoves,
} from './course';
import { findingsOf } from './findings';
import { habitOf, lessonOf } from './lesson';
import { lineLength, type LineMove, typicalLine } from './line';
import { avoidableRiskOf, capitalize, deedOf, luckOf, sequelOf, storyOfLoss, storySoFar } from './story';

export type Mistake2048 = Mistake & { readonly topic?: HabitId };

/** A fall in the chance that is worth a look. Chances run from 0 to 1. */
export type Moment = Pick<TurningPoint, 'cause' | 'before' | 'after'> & {
  readonly number: number;
  readonly step: number;
  readonly measure: Measure;
  /** What caused it, and what came of it. */
  readonly reason: string;
  readonly sequel: string;
  /** The game from this move on. */
  readonly line: readonly LineMove[];
  /** Present where the cause is the move. `line` starts with the better one. */
  readonly better?: {
    readonly mistake: Mistake2048;
    readonly reason: string;
    readonly line: readonly LineMove[];
  };
};

export type Review2048 = Review & {
  /** The chance after each move. */
  readonly curve: readonly number[];
  /** Those that the curve has, in turn. */
  readonly measures: readonly Measure[];
  /** Each new highest tile, with the move that made it. */
  readonly made: readonly { readonly tile: number; readonly number: number }[];
  readonly story: string;
  /** Where a lost game turned. It is the first moment. */
  readonly turningPoint?: Moment;
  /** The weightiest first. */
  readonly moments: readonly Moment[];
};

const mostSuspects = 30;
const mostMistakes = 10;

/**
 * Takes a quick look at every move, and a closer one at those that seem to have cost most. A small board is judged
 * exactly if its tables are ready within `waitMs`. Gives nothing when it was cancelled.
 */
export async function review2048(
  rules: Rules,
  turns: readonly PlayedMove[],
  host: Host,
  waitMs: number,
): Promise<Review2048 | undefined> {
  const last = turns.at(-1);
  if (!last)
    return {
      accuracy: 100,
      moves: 0,
      mistakes: [],
      curve: [],
      measures: [],
      made: [],
      story: 'No move was made.',
      moments: [],
    };
  const firstGoal = usualGoal(rules, highestTile(turns[0].board));
  const isExact = (await loadSolver(rules, host, waitMs, firstGoal)) !== undefined;
  // A game may go on to further goals, each with tables of its own.
  for (let goal = 2 * firstGoal; isExact && goal <= usualGoal(rules, highestTile(last.after)); goal *= 2)
    await loadSolver(rules, host, waitMs, goal);
  const chancesOf: ChancesOf = (board, effort, only) =>
    exactChances(rules, board, usualGoal(rules, highestTile(board))) ??
    estimateChances(rules, board, effort, { only });

  const chances: Chances[] = [];
  for (const { board, played } of [...turns, { board: last.after, played: undefined }]) {
    if (host.isCancelled()) return undefined;
    host.onProgress((0.8 * chances.length) / turns.length);
    chances.push(chancesOf(board, 1, played));
  }
  const suspects = [
    ...costliestMoves(weighMoves(turns, chances))
      .filter(({ played, chances: { choice } }) => played !== choice)
      .slice(0, mostSuspects),
    { ...last, number: turns.length },
  ];
  for (const { board, number } of suspects) {
    if (host.isCancelled()) return undefined;
    chances[number - 1] = chancesOf(board, usualEffort);
  }
  const course = weighMoves(turns, chances);

  const final = course[course.length - 1];
  const isLost =
    !canMove(last.after) && highestTile(last.after) < (final.chances.measure.goal ?? victoryTile(rules));
  const turn = isLost ? turningPointOf(course) : undefined;
  const tookRisk = final.afterMove < final.before && avoidableRiskOf(final, rules.twos) !== undefined;
  const worst = costliestMoves(course)
    .filter(isMistake)
    .slice(0, mostMistakes - 2);
  const bad = new Set([
    ...worst,
    ...(turn?.cause === 'move' ? [turn.move] : []),
    ...(tookRisk ? [final] : []),
  ]);
  const falls = [...bad].map((move) =>
    move === turn?.move && turn.cause === 'move' ? turn : fallBy('move', move),
  );
  const moments = new Map<TurningPoint, Moment>();
  for (const fall of new Set([turn ?? [], falls].flat()))
    moments.set(fall, momentOf(fall, course, rules, chancesOf));
  host.onProgress(1);

  const told = turn ?? falls.at(0);
  const moment = told && moments.get(told);
  const event = told &&
    moment && {
      ...told,
      event: told.cause === 'tile' ? luckOf(told.move) : deedOf(told.move, moment.reason),
    };
  return {
    accuracy: accuracyOf(course),
    moves: turns.length,
    mistakes: falls.flatMap((fall) => moments.get(fall)?.better?.mistake ?? []),
    lesson: turn?.cause === 'tile' ? undefined : lessonOf(course, moment?.better?.mistake),
    curve: course.map(({ afterMove }) => afterMove),
    measures: course
      .map(({ chances: { measure } }) => measure)
      .filter((measure, index, all) => index === 0 || !isSameMeasure(measure, all[index - 1])),
    made: course.flatMap(({ board, after, number }) =>
      highestTile(after) > highestTile(board) ? { tile: highestTile(after), number } : [],
    ),
    story: isLost ? storyOfLoss(course, turn && event, rules.twos) : storySoFar(course, event, rules),
    turningPoint: turn && moment,
    moments: [...moments.values()],
    findings: findingsOf(rules, course, [
      ...new Set([turn?.cause === 'move' ? turn.move : [], worst].flat()),
    ]),
    isDraft: !isExact && waitMs === 0 && !whyNotExact(rules.size, firstGoal),
  };
}

type ChancesOf = (board: Board, effort: Effort, only?: Direction) => Chances;

function momentOf(
  fall: TurningPoint,
  course: readonly WeighedMove[],
  rules: Rules,
  chancesOf: ChancesOf,
): Moment {
  const { move, cause, before, after } = fall;
  const { board, played, number, step, chances } = move;
  const line = course
    .slice(number - 1, number - 1 + lineLength)
    .map((each) => ({ board: each.board, played: each.played, after: each.after, chance: each.afterTile }));
  const moment = {
    cause,
    before,
    after,
    number,
    step,
    line,
    measure: chances.measure,
    sequel: sequelOf(fall, course),
  };
  if (cause === 'tile') return { ...moment, reason: `${capitalize(luckOf(move))}.` };

  // Rated by themselves, the two moves are set against each other.
  const [best, own] = rateMoves(rules, board, {
    ...chances,
    moves: chances.moves.filter((each, place) => place === 0 || each.move === played),
  }).moves;
  const mistake = {
    ...{ board, played, after: move.after, step, number },
    best: best.move,
    cost: percentOf(before) - percentOf(after),
    exact: true,
    reason: own.reason,
    topic: habitOf(board, played, own.habit),
    verdicts: verdictsOn(rules, board, rateMoves(rules, board, chances)),
  };
  return {
    ...moment,
    reason: own.reason,
    better: {
      mistake,
      reason: best.reason,
      line: typicalLine(board, best.move, rules.twos, (next) =>
        chances.measure.kind === 'exact' ? chancesOf(next, 1) : quickChances(rules, next),
      ).line,
    },
  };
}
