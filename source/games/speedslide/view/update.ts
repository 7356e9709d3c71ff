import type { Command } from '../../../engine/action';
import { quote } from '../../../engine/input-error';
import type { Recording } from '../../../engine/recording';
import type { SpeedSlideState } from '../reducer';
import type { Settings } from '../../../storage/settings';
import type { Press } from '../../../ui/input-router';
import { act, type Play, type PlayEvent, refuse, startPlay } from '../../../ui/play/model';
import { editLine, pressPuzzleKey } from '../../sliding/view/keys';
import { startCoach, updatePlay } from '../../../ui/play/update';

/** A show that runs by itself, and that any key skips. */
export type Interlude = 'card' | 'shuffle' | 'count-up';

export type PlaySpeedSlide = Play<SpeedSlideState> & { readonly interlude?: Interlude };

/** A level that is resumed in the middle needs no introduction. */
export function startSpeedSlidePlay(
  recording: Recording<SpeedSlideState>,
  settings: Settings,
  isAnimated: boolean,
): PlaySpeedSlide {
  const { phase, level } = recording.state;
  const isFresh = phase === 'playing' && level.attempt.moves === 0;
  return { ...startPlay(recording, settings), interlude: isAnimated && isFresh ? 'card' : undefined };
}

export function updateSpeedSlide(
  model: PlaySpeedSlide,
  event: PlayEvent,
  isAnimated: boolean,
): PlaySpeedSlide {
  if (model.interlude && event.type === 'key') return { ...model, interlude: undefined };
  if (event.type === 'tick')
    return { ...model, interlude: model.interlude === 'card' ? 'shuffle' : undefined };

  const next = updatePlay(model, event, pressKey);
  const { phase } = next.recording.state;
  if (phase === model.recording.state.phase) return next;
  const interlude = ({ playing: 'card', summary: 'count-up', over: undefined } as const)[phase];
  return {
    ...next,
    before: undefined,
    coaching: 'off',
    plan: undefined,
    interlude: isAnimated ? interlude : undefined,
  };
}

function pressKey(model: PlaySpeedSlide, key: Press): PlaySpeedSlide | undefined {
  const { phase } = model.recording.state;
  if (phase !== 'playing')
    return ['enter', ' ', 'c'].includes(key.name) ? act(model, { type: 'continue' }) : undefined;
  if (model.line?.startsWith('/')) {
    if (key.name === 'enter')
      return runCommand({ ...model, line: undefined }, model.line.trim().toLowerCase());
    return key.name === 'escape' ? { ...model, line: undefined } : editLine(model, key);
  }
  if (key.text?.startsWith('/')) return editLine({ ...model, line: undefined, coaching: 'off' }, key);
  return pressPuzzleKey(model, key);
}

const debugCommands: Partial<Record<string, Command>> = {
  '/pass-b': 'pass-below',
  '/pass-a': 'pass-above',
  '/fail': 'stop',
};

function runCommand(model: PlaySpeedSlide, command: string): PlaySpeedSlide {
  if (command === '/quit') return { ...model, leave: { scene: 'menu' } };
  if (command === '/surrender') return act(model, { type: 'stop' });
  if (command === '/give-up?' || command === '/give-up') return startCoach(model, 'solution');
  const type = debugCommands[command];
  if (!type) return refuse(model, `Unknown command ${quote(command, 16)}.`);
  return model.recording.state.debug
    ? act(model, { type })
    : refuse(model, `${command} needs a run with --debug.`);
}
