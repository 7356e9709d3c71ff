import { record, startRecording } from '../../../game/record/recording';
import { isClockRunning, type SprintState } from '../../../game/sprint/reducer';
import type { Settings } from '../../../storage/settings';
import type { Press } from '../../input-router';
import { isInPlay, type Play, type PlayEvent } from '../model';
import { pressPuzzleKey } from '../puzzle-keys';
import { updatePlay } from '../update';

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

export function updateSprint(model: PlaySprint, event: PlayEvent, settings: Settings): PlaySprint {
  const timed =
    event.type === 'answer' ? model : countTime(model, event.type === 'key' ? event.key.at : event.at);
  if (event.type === 'tick' && event.isHidden) return { ...timed, isPaused: true };
  if (event.type === 'step' && timed.isPaused) return timed;
  return updatePlay(timed, event, (current, key) => pressKey(current, key, settings));
}

function countTime(model: PlaySprint, at: number): PlaySprint {
  const countedTo = Math.round(at);
  const ms = isTicking(model) ? countedTo - (model.countedTo ?? countedTo) : 0;
  if (ms > longestSilenceMs) return { ...model, countedTo, isPaused: true };
  return { ...model, countedTo, recording: record(model.recording, { type: 'wait', ms }) };
}

function pressKey(model: PlaySprint, key: Press, settings: Settings): PlaySprint | undefined {
  if (!isInPlay(model)) {
    if (key.name !== 'r') return undefined;
    const { rules, seed, board } = model.recording.setup;
    return {
      ...model,
      leave: { scene: 'play', recording: startRecording({ rules, seed, board, fair: false }) },
    };
  }
  if (key.name === ' ') return { ...model, isPaused: !model.isPaused };
  if (key.name === 'suspend') return { ...model, isPaused: isClockRunning(model.recording.state) };
  if (model.isPaused) return ['t', 'p'].includes(key.name) ? model : undefined;
  return pressPuzzleKey(model, key, settings);
}
