import { record } from '../../../engine/recording';
import type { Press } from '../../../ui/input';
import { isInPlay, type PlayEvent, updatePlay } from '../../../ui/play/model';
import type { PuzzleRules } from '../../sliding';
import { pressPuzzleKey, type Puzzle } from '../../sliding/view/play';
import { isClockRunning, type State } from '../rules';

export type PlaySprint = Puzzle<PuzzleRules, State> & {
  readonly isPaused: boolean;
  /** The time of the last event, up to which the clock has been counted. */
  readonly countedTo?: number;
};

/** A running clock ticks far more often than this, so a longer silence means that the process was asleep. */
const longestSilenceMs = 2000;

/** Times are shown to this, and replay codes are shorter for storing no more. */
const resolutionMs = 10;

export function isTicking({ recording, isPaused, dialog }: PlaySprint): boolean {
  return isClockRunning(recording.state) && !isPaused && dialog !== 'help';
}

export function update(model: PlaySprint, event: PlayEvent): PlaySprint {
  const at = event.type === 'key' ? event.key.at : 'at' in event ? event.at : undefined;
  const timed = at === undefined ? model : countTime(model, at);
  if (event.type === 'tick' && event.isHidden) return { ...timed, isPaused: true };
  if (event.type === 'step' && timed.isPaused) return timed;
  return updatePlay(timed, event, pressKey);
}

function countTime(model: PlaySprint, at: number): PlaySprint {
  const countedTo = Math.round(at / resolutionMs) * resolutionMs;
  const ms = isTicking(model) ? countedTo - (model.countedTo ?? countedTo) : 0;
  if (ms > longestSilenceMs) return { ...model, countedTo, isPaused: true };
  return { ...model, countedTo, recording: record(model.recording, { type: 'wait', ms }) };
}

function pressKey(model: PlaySprint, key: Press): PlaySprint | undefined {
  if (!isInPlay(model)) return pressPuzzleKey(model, key);
  if (key.name === ' ') return { ...model, isPaused: !model.isPaused, line: undefined };
  if (key.name === 'suspend') return { ...model, isPaused: isClockRunning(model.recording.state) };
  if (model.isPaused) return ['t', 'p'].includes(key.name) ? model : undefined;
  return pressPuzzleKey(model, key);
}
