// The review of a game of 2048. Everything in it is worked out from the chance of each move.
import type { Board, Direction } from '../../../../engine/board';
import type { Host, PlayedMove, Review } from '../../../../engine/coach';
import { type Rules, victoryTile } from '../../rules';
import { canMove, highestTile } from '../../tiles';
import { exactChances, loadSolver, usualGoal, whyNotExact } from '../exact';
import { type Chances, isSameMeasure, type Measure } from '../grades';
import { estimateChances, quickChances, usualEffort } from '../ratings';
import type { Effort } from '../sort-moves';
import {
  accuracyOf,
  costliestMoves,
  fallBy,
  isMistake,
  turningPointOf,
  type WeighedMove,
  weighMoves,
} from './course';
import { findingsOf } from './findings';
import { lessonOf } from './lesson';
import { type Moment, momentOf } from './moment';
import { avoidableRiskOf, storyOfLoss, storySoFar } from './story';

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
const mostMistakes = 8;

const ofNoMoves = {
  accuracy: 100,
  moves: 0,
  story: 'No move was made.',
  mistakes: [],
  curve: [],
  measures: [],
  made: [],
  moments: [],
};

/** A small board is judged exactly if its tables are ready within `waitMs`. Gives nothing when it was cancelled. */
export async function review2048(
  rules: Rules,
  turns: readonly PlayedMove[],
  host: Host,
  waitMs: number,
): Promise<Review2048 | undefined> {
  if (turns.length === 0) return ofNoMoves;
  const goalOn = (board: Board): number => usualGoal(rules, highestTile(board));
  // A game may go on to further goals, each with tables of its own.
  const goals = [...new Set(turns.map(({ board }) => goalOn(board)))].filter(
    (goal) => !whyNotExact(rules.size, goal),
  );
  const solvers = await Promise.all(goals.map((goal) => loadSolver(rules, host, waitMs, goal)));
  const exactly = (board: Board): Chances | undefined => exactChances(rules, board, goalOn(board));

  const course = courseOf(
    turns,
    host,
    (board, effort, only) => exactly(board) ?? estimateChances(rules, board, effort, { only }),
  );
  if (!course) return undefined;
  const last = course[course.length - 1];
  const isLost =
    !canMove(last.after) && highestTile(last.after) < (last.chances.measure.goal ?? victoryTile(rules));
  const turn = isLost ? turningPointOf(course) : undefined;
  const worst = costliestMoves(course).filter(isMistake).slice(0, mostMistakes);
  const tookRisk = last.afterMove < last.before && avoidableRiskOf(last, rules.twos) !== undefined;
  // Each move once, and the turning point first.
  const bad = [
    ...new Set([...(turn?.cause === 'move' ? [turn.move] : []), ...worst, ...(tookRisk ? [last] : [])]),
  ];
  const falls = [...(turn?.cause === 'tile' ? [turn] : []), ...bad.map((move) => fallBy('move', move))];
  const moments = falls.map((fall) =>
    momentOf(fall, course, rules, (board) => exactly(board) ?? quickChances(rules, board)),
  );
  host.onProgress(1);

  const told = falls.length > 0 ? { ...falls[0], reason: moments[0].reason } : undefined;
  const measures = course.map(({ chances }) => chances.measure);
  return {
    accuracy: accuracyOf(course),
    moves: turns.length,
    mistakes: moments.flatMap(({ better }) => better?.mistake ?? []),
    lesson: turn?.cause === 'tile' ? undefined : lessonOf(course, moments.at(0)?.better?.mistake),
    curve: course.map(({ afterMove }) => afterMove),
    measures: measures.filter(
      (measure, index) => index === 0 || !isSameMeasure(measure, measures[index - 1]),
    ),
    made: course.flatMap(({ board, after, number }) =>
      highestTile(after) > highestTile(board) ? { tile: highestTile(after), number } : [],
    ),
    story: isLost ? storyOfLoss(course, turn && told, rules.twos) : storySoFar(course, told, rules),
    turningPoint: turn && moments[0],
    moments,
    findings: findingsOf(rules, course, bad),
    isDraft: waitMs === 0 && solvers.includes(undefined),
  };
}

/** Takes a quick look at every move, and a closer one at the last and at those that seem to have cost most. */
function courseOf(
  turns: readonly PlayedMove[],
  host: Host,
  chancesOf: (board: Board, effort: Effort, only?: Direction) => Chances,
): WeighedMove[] | undefined {
  const last = turns[turns.length - 1];
  const chances: Chances[] = [];
  for (const { board, played } of [...turns, { board: last.after, played: undefined }]) {
    if (host.isCancelled()) return undefined;
    host.onProgress((0.8 * chances.length) / turns.length);
    chances.push(chancesOf(board, 1, played));
  }
  const suspects = costliestMoves(weighMoves(turns, chances)).filter(
    (move) => move.played !== move.chances.choice,
  );
  for (const { board, number } of [...suspects.slice(0, mostSuspects), { ...last, number: turns.length }]) {
    if (host.isCancelled()) return undefined;
    chances[number - 1] = chancesOf(board, usualEffort);
  }
  return weighMoves(turns, chances);
}
