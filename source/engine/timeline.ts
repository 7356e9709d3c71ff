import type { Action } from './action';
import { actionsOf } from './action-log';
import { record, type Recording, startRecording } from './recording';

/** A game that can be looked at after any number of steps. A step is an action that shows on the board. */
export type Timeline = { readonly length: number; readonly at: (step: number) => Recording };

const checkpointEvery = 128;

export function isStep({ type }: Action): boolean {
  return type !== 'wait' && type !== 'unrank' && type !== 'abandon';
}

export function timelineOf(whole: Recording): Timeline {
  const actions = actionsOf(whole.log);
  const ends = [0, ...actions.flatMap((action, index) => (isStep(action) ? [index + 1] : []))];
  const length = ends.length - 1;
  const fold = (from: Recording, start: number, end: number): Recording =>
    actions.slice(ends[start], ends[end]).reduce(record, from);

  const checkpoints = [startRecording(whole.setup)];
  for (let step = checkpointEvery; step <= length; step += checkpointEvery) {
    checkpoints.push(fold(checkpoints[checkpoints.length - 1], step - checkpointEvery, step));
  }

  return {
    length,
    at(step) {
      const nearest = Math.floor(step / checkpointEvery);
      return fold(checkpoints[nearest], nearest * checkpointEvery, step);
    },
  };
}
