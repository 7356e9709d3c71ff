import type { Board, Direction } from './board';
import { attemptOf, standingOf } from '../games/index';
import { slideFor } from '../games/sliding/attempt';
import { actionsOf } from './action-log';
import { record, type Recording, startRecording } from './recording';
import { isStep } from './timeline';

/** A move that counted, with the board before it and that board's step on the timeline. */
export type PlayedMove = { readonly board: Board; readonly played: Direction; readonly step: number };

/** A game's moves: one list for 2048 or Sprint, and one a level for SpeedSlide. What 2048 undid is left out. */
export function playedMovesOf(whole: Recording): PlayedMove[][] {
  const stages: PlayedMove[][] = [[]];
  let before = startRecording(whole.setup);
  let step = 0;
  for (const action of actionsOf(whole.log)) {
    const after = record(before, action);
    const moves = stages[stages.length - 1];
    const { board, moves: count } = standingOf(before.state);
    const change = standingOf(after.state).moves - count;
    const played =
      after.state.game === '2048'
        ? after.state.turn?.direction
        : before.state.game !== '2048' && slideFor(attemptOf(before.state), action);
    if (change < 0) moves.pop();
    if (change > 0 && played) moves.push({ board, played, step });
    if (after.state.game === 'speedslide' && action.type === 'continue') stages.push([]);
    if (isStep(action)) step++;
    before = after;
  }
  return stages.filter((moves) => moves.length > 0);
}
