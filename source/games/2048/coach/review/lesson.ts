import { type Board, type Direction, directionNames } from '../../../../engine/board';
import type { PlayedMove, Review } from '../../../../engine/coach';
import type { HabitId } from '../../habits';
import { highestTile, shiftTiles } from '../../tiles';
import { isCornered, survey } from '../reasons/outcome';

/** A player whose highest tile was in a corner for this share of the game already knows to keep it there. */
const cornerPlayersShare = 0.6;

/** A small tile is never what stands in the way. */
function isAdrift(board: Board): boolean {
  return highestTile(board) >= 32 && !isCornered(board);
}

/** The habit that a mistake broke. With the highest tile adrift every move is hard, so that is the cause, whatever the move did. */
export function habitOf(
  board: Board,
  played: Direction,
  reasonsHabit: HabitId | undefined,
): HabitId | undefined {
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
  switch (habit) {
    case 'corner':
      if (!isCornered(board)) return `Bring your ${highest} to a corner, and keep it there.`;
      return home?.away === played
        ? `With your big tiles on the ${home.name}, play ${directionNames[played]} only when you must.`
        : `Keep your ${highest} in its corner while any move allows it.`;
    case 'full-row':
      return home?.cells.some((cell) => after.cells[cell] === 0)
        ? `Fill the ${home.name} before you play along it.`
        : `Leave yourself a move that keeps your ${highest} in its corner.`;
    case 'order':
      return 'Keep big tiles side by side, with no small one between them.';
    case 'pairs':
      return 'Before each move, find your biggest pair: join it, or line it up.';
    case 'room':
      return 'When the board fills up, pick the move that joins the most pairs.';
    case 'way-out':
      return 'With few cells free, picture the new tile and leave a pair to join.';
  }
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
