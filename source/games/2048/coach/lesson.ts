import type { Board } from '../../../engine/board';
import type { PlayedMove, Review } from '../../../engine/coach';
import type { HabitId } from '../habits';
import { highestTile, shiftTiles } from '../tiles';
import { isCornered } from './reasons/outcome';
import { chancesOfBeingStuck } from './safety';

/** The board before a mistake, and the habit that its reason is about. */
export type Slip = { readonly board: Board; readonly habit?: HabitId };

const lessons: Record<HabitId, (highest: number) => string> = {
  corner: (tile) => `Your ${tile} strayed: keep your biggest tile in one corner all game.`,
  'full-row': () => 'Your big tiles slipped: keep the row with your corner tile full.',
  order: () => 'Your big tiles got mixed up: keep them side by side, in order of size.',
  pairs: () => 'Equal tiles drifted apart: pick moves that join them or line them up.',
  room: () => 'You ran out of room: on a crowded board, join all the pairs you can.',
  'way-out': () => 'You ran into a dead end: when cells run low, leave a pair to join.',
};

/** A player whose highest tile was in a corner for this share of the game already knows to keep it there. */
const cornerPlayersShare = 0.8;

/** A small tile is never what stands in the way. */
function isAdrift(board: Board): boolean {
  return highestTile(board) >= 32 && !isCornered(board);
}

/** From the commonest cause among the mistakes, which come worst first. A tie goes to the cause of the worse. */
export function lessonOf(
  turns: readonly PlayedMove[],
  slips: readonly Slip[],
  twos: number,
): Review['lesson'] {
  const last = turns.at(-1);
  if (!last) return undefined;
  const knowsCorner =
    turns.filter(({ board }) => isCornered(board)).length >= cornerPlayersShare * turns.length;
  // With the highest tile out of its corner every move is hard, so that is the cause, whatever the move did wrong.
  const causeOf = ({ board, habit }: Slip): HabitId | undefined =>
    !isAdrift(board) ? habit : knowsCorner ? 'full-row' : 'corner';
  const countOf = (slip: Slip): number => slips.filter((other) => causeOf(other) === causeOf(slip)).length;

  const after = shiftTiles(last.board, last.played).board;
  // Such a game can be lost a little at a time, without a mistake that is worth listing.
  const isLostAdrift = chancesOfBeingStuck(after, twos, 1)[0] > 0 && isAdrift(after);
  const slip = isLostAdrift
    ? { board: after }
    : slips
        .filter(causeOf)
        .sort((one, other) => countOf(other) - countOf(one))
        .at(0);
  const page = slip && causeOf(slip);
  return page && { text: lessons[page](highestTile(slip.board)), page };
}
