import { statusOf } from '../../engine/recording';
import type { Timeline } from '../../engine/timeline';
import type { KeyEvent, Leaving } from '../../ui/hooks/use-scene';
import { type Destination, type StudyRoute, wayOut } from '../../ui/routes';

export type Playback = Leaving & {
  readonly step: number;
  readonly isPlaying: boolean;
  /** A place in `replaySpeeds`. */
  readonly speed: number;
  /** Whether the last change was one step forward, which is animated. */
  readonly hasStepped: boolean;
  /** Where the player wants to go, while being asked whether to unrank the game for it. */
  readonly asking?: Destination;
};

export type PlaybackEvent = KeyEvent | { readonly type: 'tick' };

/** Moves a second. */
export const replaySpeeds = [1, 2, 4, 8, 16, 50, 250, 1000];
const mostTicksPerSecond = 25;

export function tickMsOf({ speed }: Playback): number {
  return 1000 / Math.min(replaySpeeds[speed], mostTicksPerSecond);
}

/** `isAtStake` when the game is still being played for a rank. */
export type Watched = {
  readonly route: StudyRoute;
  readonly timeline: Timeline;
  readonly isAtStake: boolean;
};

export function updatePlayback(
  model: Playback,
  event: PlaybackEvent,
  { route, timeline, isAtStake }: Watched,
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
  if (model.asking) {
    if (name === 'y') return { ...model, leave: model.asking };
    return ['n', 'escape'].includes(name)
      ? { ...model, asking: undefined }
      : { ...model, leave: wayOut(event.key) };
  }
  const study = (leave: Destination): Playback =>
    isAtStake ? { ...model, asking: leave, isPlaying: false } : { ...model, leave };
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
    case 'p': {
      // From a game's very end there is nothing to play, so that means from just before it.
      const isOver = statusOf(timeline.at(step)) !== 'playing';
      return study({
        scene: 'branch',
        from: timeline.at(Math.max(0, step - Number(isOver))),
        of: route.recording,
      });
    }
    case 'v':
      return study({ ...route, scene: 'review' });
    default:
      return { ...model, leave: wayOut(event.key, route.back) };
  }
}
