// What a game teaches: the habit that each mistake broke, the lesson, and the findings that training builds on.
import { type Board, type Direction, directionNames } from '../../../../engine/board';
import type { PlayedMove, Review } from '../../../../engine/coach';
import type { Exercise, Findings } from '../../../../engine/exercise';
import type { HabitId } from '../../habits';
import type { Rules } from '../../rules';
import { highestTile, shiftTiles } from '../../tiles';
import { rateMoves } from '../ratings';
import { explain } from '../reasons';
import { isCornered, survey } from '../reasons/outcome';
import { clearAnswers, findTheMove, flagsOf } from '../training/find-the-move';
import { costliestMoves, isMistake, type WeighedMove } from './course';
import { againstBest } from './line';

/** A player whose highest tile was in a corner for this share of the game already knows to keep it there. */
const cornerPlayersShare = 0.6;

/** A small tile is never what stands in the way. */
function isAdrift(board: Board): boolean {
  return highestTile(board) >= 32 && !isCornered(board);
}

/** The habit that a mistake broke. With the highest tile adrift every move is hard, so that is the cause, whatever the move did. */
export function habitOf(board: Board, played: Direction, reasonsHabit?: HabitId): HabitId | undefined {
  const { home } = survey(board);
  const after = shiftTiles(board, played).board;
  if (reasonsHabit === 'way-out') return reasonsHabit;
  if (isAdrift(board)) return 'corner';
  // A corner tile that slides along its own row had a gap to slide into.
  const slidAlong =
    home && isAdrift(after) && home.away !== played && home.cells.some((cell) => board.cells[cell] === 0);
  return slidAlong ? 'full-row' : reasonsHabit;
}

function adviceOn(habit: HabitId, { board, played }: PlayedMove): string {
  const { highest, home } = survey(board);
  const after = shiftTiles(board, played).board;
  const keepCorner =
    home?.away === played
      ? `With your big tiles on the ${home.name}, play ${directionNames[played]} only when you must.`
      : `Keep your ${highest} in its corner while any move allows it.`;
  return {
    corner: isCornered(board) ? keepCorner : `Bring your ${highest} to a corner, and keep it there.`,
    'full-row': home?.cells.some((cell) => after.cells[cell] === 0)
      ? `Fill the ${home.name} before you play along it.`
      : `Leave yourself a move that keeps your ${highest} in its corner.`,
    order: 'Keep big tiles side by side, with no small one between them.',
    pairs: 'Before each move, find your biggest pair: join it, or line it up.',
    room: 'When the board fills up, pick the move that joins the most pairs.',
    'way-out': 'With few cells free, picture the new tile and leave a pair to join.',
  }[habit];
}

/** From the mistake that the review tells of, if any. A player who never kept a corner has that to learn first. */
export function lessonOf(
  course: readonly PlayedMove[],
  mistake?: PlayedMove & { readonly topic?: HabitId },
): Review['lesson'] {
  const grown = course.filter(({ board }) => highestTile(board) >= 32);
  if (grown.filter(({ board }) => isCornered(board)).length < cornerPlayersShare * grown.length)
    return { text: 'Pick a corner, and keep your biggest tile there all game.', topic: 'corner' };
  return mistake?.topic && { text: adviceOn(mistake.topic, mistake), topic: mistake.topic };
}

const mostWeighed = 40;

/** The habit that a mistake broke, by the reason that sets it against the best move. */
function habitAt(rules: Rules, move: WeighedMove): HabitId | undefined {
  return habitOf(move.board, move.played, explain(move.board, rules.twos, againstBest(move), 3)[1].habit);
}

/** Training knows only the games that have a person's chances. `worst` are the review's mistakes, the turning point first. */
export function findingsOf(
  rules: Rules,
  course: readonly WeighedMove[],
  worst: readonly WeighedMove[],
): Findings {
  const human = course.filter(({ chances }) => chances.measure.kind === 'human');
  if (human.length === 0) return {};
  const costs: Partial<Record<HabitId, number>> = {};
  const mistakes = costliestMoves(course).filter((move) => isMistake(move) && human.includes(move));
  // A short game would make one slip look like a habit.
  const moves = Math.max(human.length, 300);
  for (const move of mistakes.slice(0, mostWeighed)) {
    const habit = habitAt(rules, move);
    if (habit) costs[habit] = (costs[habit] ?? 0) + (1e5 * (move.before - move.afterMove)) / moves;
  }
  const { after } = course.findLast((move) => highestTile(move.after) > highestTile(move.board)) ?? human[0];
  return { costs, sample: { board: after, flags: flagsOf(rules) }, exercise: exerciseFrom(rules, worst) };
}

/** Of the first mistake that has clear answers, and a reason that can be said. */
function exerciseFrom(rules: Rules, worst: readonly WeighedMove[]): Exercise | undefined {
  for (const move of worst) {
    const { board, played, chances } = move;
    const [answers, topic] = [clearAnswers(chances), habitAt(rules, move)];
    if (topic && answers.length > 0 && !answers.includes(played) && chances.measure.kind === 'human')
      return findTheMove(rules, rateMoves(rules, board, chances), answers, { board, topic, source: 'own' });
  }
  return undefined;
}
