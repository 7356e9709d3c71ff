import type { Timeline } from '../../../game/record/timeline';
import type { KeyEvent, Leaving } from '../../hooks/use-scene';
import { type StudyRoute, wayOut } from '../../routes';

export type Playback = Leaving & {
  readonly step: number;
  readonly isPlaying: boolean;
  /** A place in `replaySpeeds`. */
  readonly speed: number;
  /** Whether the last change was one step forward, which is animated. */
  readonly hasStepped: boolean;
};

export type PlaybackEvent = KeyEvent | { readonly type: 'tick' };

/** Moves a second. */
export const replaySpeeds = [1, 2, 4, 8, 16, 50, 250, 1000];
const mostTicksPerSecond = 25;

export function tickMsOf({ speed }: Playback): number {
  return 1000 / Math.min(replaySpeeds[speed], mostTicksPerSecond);
}

export function updatePlayback(
  model: Playback,
  event: PlaybackEvent,
  timeline: Timeline,
  route: StudyRoute,
): Playback {
  const { step, speed } = model;
  const seek = (to: number, isPlaying = false): Playback => {
    const clamped = Math.max(0, Math.min(timeline.length, Math.round(to)));
    return {
      ...model,
      step: clamped,
      isPlaying: isPlaying && clamped < timeline.length,
      hasStepped: clamped === step + 1,
    };
  };
  if (event.type === 'tick')
    return model.isPlaying ? seek(step + (replaySpeeds[speed] * tickMsOf(model)) / 1000, true) : model;

  const { name } = event.key;
  if (/^\d$/.test(name)) return seek((timeline.length * Number(name)) / 10, model.isPlaying);
  switch (name) {
    case ' ':
      return seek(step === timeline.length ? 0 : step, !model.isPlaying);
    case 'left':
    case 'h':
      return seek(step - 1);
    case 'right':
    case 'l':
      return seek(step + 1);
    case 'home':
      return seek(0);
    case 'end':
    case 'e':
      return seek(timeline.length);
    case 'up':
    case '+':
    case '=':
      return { ...model, speed: Math.min(replaySpeeds.length - 1, speed + 1) };
    case 'down':
    case '-':
      return { ...model, speed: Math.max(0, speed - 1) };
    case 'p':
      return { ...model, leave: { scene: 'branch', from: timeline.at(step), of: route.recording } };
    case 'v':
      return { ...model, leave: { ...route, scene: 'review' } };
    default:
      return { ...model, leave: wayOut(event.key, route.back) };
  }
}
