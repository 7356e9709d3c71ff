import { actionsOf, formatAction, isStep } from './action';
import type { PlayedMove } from './coach';
import { apply, type Recording, standingOf, startRecording } from './recording';

/** A game that can be looked at after any number of steps. A step is an action that shows on the board. */
export type Timeline = {
  readonly length: number;
  readonly at: (step: number) => Recording;
  /** The time on the game's clock. */
  readonly msAt: (step: number) => number;
};

const checkpointEvery = 128;

export function timelineOf({ setup, log }: Recording): Timeline {
  const actions = actionsOf(log);
  // Where each step ends: in the actions, and in the log's text.
  const ends = [{ action: 0, text: 0, ms: 0 }];
  let [text, ms] = [0, 0];
  for (const [index, action] of actions.entries()) {
    text += formatAction(action).length;
    if (action.type === 'wait') ms += action.ms;
    if (isStep(action)) ends.push({ action: index + 1, text, ms });
  }
  const length = ends.length - 1;
  const play = (from: Recording, start: number, end: number): Recording => ({
    ...actions.slice(ends[start].action, ends[end].action).reduce(apply, from),
    log: log.slice(0, ends[end].text),
  });

  const checkpoints = [startRecording(setup)];
  for (let step = checkpointEvery; step <= length; step += checkpointEvery) {
    checkpoints.push(play(checkpoints[checkpoints.length - 1], step - checkpointEvery, step));
  }

  return {
    length,
    msAt: (step) => ends[Math.min(step, length)].ms,
    at(step) {
      const nearest = Math.floor(step / checkpointEvery);
      return play(checkpoints[nearest], nearest * checkpointEvery, step);
    },
  };
}

/** A game's moves, in one list for each board that was dealt. A move that undo took off the count is left out. */
export function playedMovesOf({ setup, log }: Recording): PlayedMove[][] {
  const stages: PlayedMove[][] = [[]];
  let recording = startRecording(setup);
  let step = 0;
  let ms = 0;
  for (const action of actionsOf(log)) {
    const before = standingOf(recording);
    recording = apply(recording, action);
    const { board, moves, lastMove } = standingOf(recording);
    const stage = stages[stages.length - 1];
    if (moves < before.moves) stage.pop();
    else if (moves > before.moves && lastMove)
      stage.push({ board: before.board, played: lastMove, step, ms, hidden: before.hidden });
    else if (board !== before.board) stages.push([]);
    if (isStep(action)) step++;
    else if (action.type === 'wait') ms += action.ms;
  }
  return stages.filter((moves) => moves.length > 0);
}
