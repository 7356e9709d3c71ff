import { type Action, actionsOf, formatAction, isStep, move } from './action';
import type { Direction } from './board';
import type { PlayedMove } from './coach';
import { apply, record, type Recording, standingOf, startRecording } from './recording';

/** A game that can be looked at after any number of steps. A step is an action that shows on the board. */
export type Timeline = {
  readonly length: number;
  readonly at: (step: number) => Recording;
  /** The time on the game's clock. */
  readonly msAt: (step: number) => number;
};

const checkpointEvery = 128;

/** The time after each number of steps. It is not logged at every step, so a wait is shared among those since the last. */
export function stepTimes(actions: readonly Action[]): number[] {
  const times = [0];
  // The clock starts with the first step.
  let [timed, ms] = [1, 0];
  for (const [index, action] of actions.entries()) {
    if (isStep(action)) times.push(ms);
    if (action.type !== 'wait') continue;
    // A wait ends with the step after it, if there is one.
    const end = times.length - Number(index === actions.length - 1);
    for (let step = timed + 1; step < times.length; step++)
      times[step] = ms + (action.ms * (step - timed)) / (end - timed);
    [timed, ms] = [end, ms + action.ms];
  }
  return times;
}

export function timelineOf({ setup, log }: Recording): Timeline {
  const actions = actionsOf(log);
  // Where each step ends: in the actions, and in the log's text.
  const ends = [{ action: 0, text: 0 }];
  let text = 0;
  for (const [index, action] of actions.entries()) {
    text += formatAction(action).length;
    if (isStep(action)) ends.push({ action: index + 1, text });
  }
  const length = ends.length - 1;
  const times = stepTimes(actions);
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
    msAt: (step) => times[Math.min(step, length)],
    at(step) {
      const nearest = Math.floor(step / checkpointEvery);
      return play(checkpoints[nearest], nearest * checkpointEvery, step);
    },
  };
}

/** A game's moves, in one list for each board that was dealt. A move that undo took off the count is left out. */
export function playedMovesOf({ setup, log }: Recording): PlayedMove[][] {
  const stages: PlayedMove[][] = [];
  let recording = startRecording(setup);
  let step = 0;
  let ms = 0;
  let now = standingOf(recording);
  for (const action of actionsOf(log)) {
    recording = apply(recording, action);
    if (action.type === 'wait') ms += action.ms;
    if (!isStep(action)) continue;
    const before = now;
    const { board, moves, lastMove } = (now = standingOf(recording));
    const stage = (stages[before.stage ?? 0] ??= []);
    if (moves < before.moves) stage.pop();
    else if (moves > before.moves && lastMove)
      stage.push({ board: before.board, played: lastMove, after: board, step, ms, hidden: before.hidden });
    step++;
  }
  return stages.filter((moves) => moves.length > 0);
}

/** Plays a move, on past any pause in the game. A blocked move returns the very same recording. */
export function afterMove(position: Recording, direction: Direction): Recording {
  const ready = record(position, { type: 'continue' });
  const moved = record(ready, move(direction));
  return moved === ready ? position : moved;
}
