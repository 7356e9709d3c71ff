// The review of a game of 2048. Everything in it is worked out from the chance of each move.
import type { Board, Direction } from '../../../../engine/board';
import type { Host, PlayedMove, Review } from '../../../../engine/coach';
import { meanOf } from '../../../../engine/scores';
import { type Rules, victoryTile } from '../../rules';
import { canMove, highestTile } from '../../tiles';
import { exactChances, loadSolver, usualGoal, whyNotExact } from '../exact';
import { type Chances, isSameMeasure, type Measure, percentOf } from '../grades';
import { estimateChances, usualEffort } from '../ratings';
import type { Effort } from '../sort-moves';
import { costliestMoves, decisiveFalls, fallBy, isMistake, type WeighedMove, weighMoves } from './course';
import { findingsOf, lessonOf } from './lesson';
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

const noMoves = { accuracy: 100, moves: 0, mistakes: [], curve: [], measures: [], made: [], moments: [] };

/** A small board is judged exactly if its tables are ready within `waitMs`. Gives nothing when it was cancelled. */
export async function review2048(
  rules: Rules,
  turns: readonly PlayedMove[],
  host: Host,
  waitMs: number,
): Promise<Review2048 | undefined> {
  if (turns.length === 0) return { ...noMoves, story: 'No move was made.' };
  // A game may go on to further goals, each with tables of its own.
  const goals = [...new Set(turns.map(({ board }) => usualGoal(rules, highestTile(board))))];
  const exact = goals.filter((goal) => !whyNotExact(rules.size, goal));
  const solvers = await Promise.all(exact.map((goal) => loadSolver(rules, host, waitMs, goal)));

  const course = courseOf(rules, turns, host);
  if (!course) return undefined;
  const last = course[course.length - 1];
  const isLost =
    !canMove(last.after) && highestTile(last.after) < (last.chances.measure.goal ?? victoryTile(rules));
  const decisive = isLost ? decisiveFalls(course) : [];
  const turn = decisive.at(0);
  const worst = costliestMoves(course).filter(isMistake).slice(0, mostMistakes);
  const tookRisk = last.afterMove < last.before && avoidableRiskOf(last, rules.twos) !== undefined;
  // Each move once, and the turning point first.
  const bad = [
    ...new Set([...(turn?.cause === 'move' ? [turn.move] : []), ...worst, ...(tookRisk ? [last] : [])]),
  ];
  const others = turn?.cause === 'move' ? bad.slice(1) : bad;
  const falls = [...decisive, ...others.map((move) => fallBy('move', move))];
  const moments = falls.map((fall) => momentOf(fall, course, rules));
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

/** A move that seems to cost less than this may cost nothing, as the figures are estimates. */
const noise = { human: 0.01, coach: 0.01, exact: 0, trials: 0.06 };
/** Without it, every trifle in a lost game would be a large share of what is left. */
const leastStake = 0.25;

/**
 * Sets the chance that the player gave away against what random moves would have given away on the same boards, so that
 * easy moves earn nothing. The cube spreads out the players who keep a corner, who give away a tenth or less.
 */
function accuracyOf(course: readonly WeighedMove[]): number {
  let [given, atRandom] = [0, 0];
  for (const { chances, played, before, afterMove } of course) {
    const shareOf = (chance: number): number =>
      Math.max(0, before - chance - noise[chances.measure.kind]) / Math.max(before, leastStake);
    if (played !== chances.choice) given += shareOf(afterMove);
    atRandom += meanOf(chances.moves.map(({ chance }) => shareOf(chance))) ?? 0;
  }
  return given === 0 ? 100 : percentOf(Math.max(0, 1 - given / atRandom) ** 3);
}

/** Takes a quick look at every move, and a closer one at the last and at those that seem to have cost most. */
function courseOf(rules: Rules, turns: readonly PlayedMove[], host: Host): WeighedMove[] | undefined {
  const chancesOf = (board: Board, effort: Effort, only?: Direction): Chances =>
    exactChances(rules, board) ?? estimateChances(rules, board, effort, { only });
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
