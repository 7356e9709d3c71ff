// A game's course: its chance from move to move. Each change is either the player's move or the new tile.
import type { PlayedMove } from '../../../../engine/coach';
import { isGood } from '../../../../engine/exercise';
import { highestTile } from '../../tiles';
import { type Chances, gradeMove, isSameMeasure, percentOf } from '../grades';

/** The move gave away `before - afterMove`, and the new tile brought `afterTile - afterMove`. */
export type WeighedMove = PlayedMove & {
  /** Counts moves from 1. */
  readonly number: number;
  readonly chances: Chances;
  /** The chance with the best move. */
  readonly before: number;
  readonly afterMove: number;
  readonly afterTile: number;
};

/** `chances` are of the board before each move, and of the last board. */
export function weighMoves(turns: readonly PlayedMove[], chances: readonly Chances[]): WeighedMove[] {
  const bestOf = ({ moves }: Chances): number => moves.at(0)?.chance ?? 0;
  return turns.map((turn, index) => {
    const { measure, moves } = chances[index];
    const afterMove = moves.find(({ move }) => move === turn.played)?.chance ?? 0;
    const isOver = highestTile(turn.after) >= (measure.goal ?? Infinity);
    return {
      number: index + 1,
      chances: chances[index],
      before: bestOf(chances[index]),
      afterMove,
      afterTile: isOver ? afterMove : bestOf(chances[index + 1]),
      // With this first, V8 gives each move a hidden class of its own, which is 90 MB in a very long game.
      ...turn,
    };
  });
}

/**
 * The moves that did most to lose the game, worst first. A move counts for what it lost of the chance that the player
 * had before the last tile, so wasting a lucky tile counts for nothing. It counts for more the better the game stood,
 * which puts a slip ahead of the flailing that follows it.
 */
export function costliestMoves(course: readonly WeighedMove[]): WeighedMove[] {
  const weightOf = ({ number, before, afterMove }: WeighedMove): number => {
    const held = Math.min(before, course[Math.max(0, number - 2)][number > 1 ? 'afterMove' : 'before']);
    return (held - afterMove) * held;
  };
  return course.filter((move) => weightOf(move) > 0).sort((one, other) => weightOf(other) - weightOf(one));
}

/** The moves since the last tile that the chance was for. */
function lastStage(course: readonly WeighedMove[]): WeighedMove[] {
  const { measure } = course[course.length - 1].chances;
  return course.slice(course.findLastIndex(({ chances }) => !isSameMeasure(chances.measure, measure)) + 1);
}

export function isMistake({ chances, played }: WeighedMove): boolean {
  return !isGood(gradeMove(chances, played) ?? 'good');
}

export type Fall = Readonly<{ move: WeighedMove; cause: 'move' | 'tile'; before: number; after: number }>;

export function fallBy(cause: Fall['cause'], move: WeighedMove): Fall {
  const [before, after] = cause === 'move' ? [move.before, move.afterMove] : [move.afterMove, move.afterTile];
  return { move, cause, before, after };
}

/** A mistake that costs this much is named, whatever the tiles did later. */
const decisiveCost = 0.15;
const leastFall = 0.1;

/**
 * Where a lost game turned: the weightiest fall of its last stage that was never made good. A mistake is preferred to
 * a new tile of up to twice its cost, as only the mistake can be learnt from. A game that slipped away has none.
 * A tile that cost much and left the game going follows the mistake, or the chart would have a cliff with no cause.
 */
export function decisiveFalls(course: readonly WeighedMove[]): Fall[] {
  const stage = lastStage(course);
  const peaks = stage.map(() => 0);
  for (let index = stage.length - 2; index >= 0; index--)
    peaks[index] = Math.max(peaks[index + 1], stage[index + 1].afterMove);
  const depthOf = (fall?: Fall): number => (fall ? fall.before - fall.after : 0);
  const falls = stage
    .map((move) => fallBy(isMistake(move) ? 'move' : 'tile', move))
    .filter(({ before }, index) => before > peaks[index])
    .sort((one, other) => depthOf(other) * other.before - depthOf(one) * one.before);
  const [mistake, luck] = (['move', 'tile'] as const).map((wanted) =>
    falls.find(({ cause }) => cause === wanted),
  );
  if (mistake && depthOf(mistake) >= Math.min(decisiveCost, depthOf(luck) / 2))
    return luck && luck.after > 0 && depthOf(luck) >= decisiveCost ? [mistake, luck] : [mistake];
  return luck && depthOf(luck) >= Math.min(leastFall, luck.before / 2) && percentOf(luck.before) > 0
    ? [luck]
    : [];
}
