import { isPasted } from '../../engine/ranking';
import { record, type Recording, standingOf } from '../../engine/recording';
import { type Clock, isInPlay, type Play, type PlayEvent } from './model';

export type Timing<Scene> = {
  readonly isRunning: (model: Scene) => boolean;
  /** A race shows its clock, can be paused, and is ranked by it. */
  readonly isRace: (model: Scene) => boolean;
  /** Whether the time must be logged before the change from one to the other. Codes grow with each entry. */
  readonly logsBefore: (from: Scene, to: Scene) => boolean;
};

export const tickMs = 100;

/** Times are shown to this, and replay codes are shorter for storing no more. */
const resolutionMs = 10;
/** A race's clock ticks far more often than this, so a longer silence means that the process was asleep. */
const longestSilenceMs = 2000;
/** Outside a race, a longer wait is a break. */
const longestWaitMs = 30_000;
/** The rest of a paste arrives within this. */
const pasteMs = 1000;

export const newClock: Clock = { isPaused: false, unloggedMs: 0, pressTimes: [] };

export function setClock<Scene extends Play>(model: Scene, change: Partial<Clock>): Scene {
  return { ...model, clock: { ...model.clock, ...change } };
}

export function isTicking<Scene extends Play>(model: Scene, timing: Timing<Scene>): boolean {
  return timing.isRunning(model) && !model.clock.isPaused && model.dialog !== 'help';
}

/** The game with all its time in the log. */
export function withTimeLogged({ recording, clock }: Play): Recording {
  return record(recording, { type: 'wait', ms: clock.unloggedMs });
}

/** Runs a game's own `update` with a clock. */
export function updateTimed<Scene extends Play>(
  model: Scene,
  event: PlayEvent,
  timing: Timing<Scene>,
  update: (model: Scene, event: PlayEvent) => Scene,
): Scene {
  if (!('key' in event || 'at' in event)) return update(model, event);
  const counted = countTime(model, 'key' in event ? event.key.at : event.at, timing);
  const apply = (from: Scene): Scene => {
    if (event.type === 'tick' && event.isHidden) return setClock(from, { isPaused: true });
    if (event.type === 'step' && from.clock.isPaused) return from;
    return (event.type === 'key' && pressClockKey(from, event.key.name, timing)) || update(from, event);
  };
  const next = apply(counted);
  const isBreak =
    next.effects?.some(({ type }) => type === 'go') ||
    !isTicking(next, timing) ||
    timing.logsBefore(counted, next);
  const logged =
    isBreak && counted.clock.unloggedMs > 0
      ? apply(setClock({ ...counted, recording: withTimeLogged(counted) }, { unloggedMs: 0 }))
      : next;
  const hasMoved = standingOf(logged.recording).moves > standingOf(model.recording).moves;
  return event.type === 'key' && hasMoved && timing.isRace(model) ? checkPace(logged, event.key.at) : logged;
}

/** The keys of a race's clock. While it is paused, it takes all but those that lead away. */
function pressClockKey<Scene extends Play>(model: Scene, name: string, timing: Timing<Scene>): Scene | false {
  if (model.dialog || !timing.isRace(model) || !isInPlay(model)) return false;
  if (name === ' ') return setClock(model, { isPaused: !model.clock.isPaused });
  if (name === 'suspend') return setClock(model, { isPaused: timing.isRunning(model) });
  return model.clock.isPaused && !['n', 'g', 'q', 'escape', '?'].includes(name) && model;
}

function countTime<Scene extends Play>(model: Scene, at: number, timing: Timing<Scene>): Scene {
  const countedTo = Math.round(at / resolutionMs) * resolutionMs;
  const ms = isTicking(model, timing) ? countedTo - (model.clock.countedTo ?? countedTo) : 0;
  if (timing.isRace(model) && ms > longestSilenceMs) return setClock(model, { countedTo, isPaused: true });
  return setClock(model, { countedTo, unloggedMs: model.clock.unloggedMs + Math.min(ms, longestWaitMs) });
}

function checkPace<Scene extends Play>(model: Scene, at: number): Scene {
  const { recording, clock } = model;
  const pressTimes = recording.ranked ? [...clock.pressTimes, at] : clock.pressTimes;
  // Each key clears the message, so it is given again for the rest of the paste.
  const isTooFast = recording.ranked
    ? isPasted(recording, pressTimes)
    : clock.isTooFast && at - (pressTimes.at(-1) ?? 0) < pasteMs;
  const next = setClock(model, { pressTimes, isTooFast });
  if (!isTooFast) return next;
  const message = 'Faster than hands can play: unranked.';
  return { ...next, recording: record(recording, { type: 'unrank' }), message };
}
