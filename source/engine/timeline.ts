import { type Action, actionsOf, isStep, move } from './action';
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
  const times = stepTimes(actionsOf(log));
  // The text of each step, with the waits and the unranking before it.
  const steps = log.match(/[\dh]*[^\dhx](\(\d+\))?/gy) ?? [];
  const play = (from: Recording, start: number, end: number): Recording => {
    const text = steps.slice(start, end).join('');
    return { ...actionsOf(text).reduce(apply, from), log: from.log + text };
  };
  const checkpoints = [startRecording(setup)];
  for (let step = checkpointEvery; step <= steps.length; step += checkpointEvery)
    checkpoints.push(play(checkpoints[checkpoints.length - 1], step - checkpointEvery, step));
  return {
    length: steps.length,
    msAt: (step) => times[Math.min(step, steps.length)],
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
