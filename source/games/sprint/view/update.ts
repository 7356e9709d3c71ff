import { record, startRecording, unrankedSetup } from '../../../engine/recording';
import { isClockRunning, type SprintState } from '../reducer';

import type { Press } from '../../../ui/input-router';
import { isInPlay, type Play, type PlayEvent } from '../../../ui/play/model';
import { pressPuzzleKey } from '../../sliding/view/keys';
import { updatePlay } from '../../../ui/play/update';

export type PlaySprint = Play<SprintState> & {
  readonly isPaused: boolean;
  /** The time of the last event, up to which the clock has been counted. */
  readonly countedTo?: number;
};

/** A running clock ticks far more often than this, so a longer silence means that the process was asleep. */
const longestSilenceMs = 2000;

export function isTicking({ recording, isPaused, dialog }: PlaySprint): boolean {
  return isClockRunning(recording.state) && !isPaused && dialog !== 'help';
}

export function updateSprint(model: PlaySprint, event: PlayEvent): PlaySprint {
  const timed =
    event.type === 'answer' ? model : countTime(model, event.type === 'key' ? event.key.at : event.at);
  if (event.type === 'tick' && event.isHidden) return { ...timed, isPaused: true };
  if (event.type === 'step' && timed.isPaused) return timed;
  return updatePlay(timed, event, pressKey);
}

function countTime(model: PlaySprint, at: number): PlaySprint {
  const countedTo = Math.round(at);
  const ms = isTicking(model) ? countedTo - (model.countedTo ?? countedTo) : 0;
  if (ms > longestSilenceMs) return { ...model, countedTo, isPaused: true };
  return { ...model, countedTo, recording: record(model.recording, { type: 'wait', ms }) };
}

function pressKey(model: PlaySprint, key: Press): PlaySprint | undefined {
  if (!isInPlay(model)) {
    if (key.name !== 'r') return undefined;

    return {
      ...model,
      leave: { scene: 'play', recording: startRecording(unrankedSetup(model.recording.setup)) },
    };
  }
  if (key.name === ' ') return { ...model, isPaused: !model.isPaused, line: undefined };
  if (key.name === 'suspend') return { ...model, isPaused: isClockRunning(model.recording.state) };
  if (model.isPaused) return ['t', 'p'].includes(key.name) ? model : undefined;
  return pressPuzzleKey(model, key);
}
