import { useCallback, useEffectEvent, useLayoutEffect, useReducer, useRef } from 'react';
import type { Attempt } from '../engine/exercise';
import type { Recording } from '../engine/recording';
import { saveAttempt } from '../storage/attempts';
import type { Entry } from '../storage/save';
import type { Settings } from '../storage/settings';
import { useElapsed, useTimer } from './animation';
import { fits, smallestWindow } from './geometry';
import { isPick, moveCursor, type Press } from './input';
import { copyChallenge, exportCode } from './share';
import { type Destination, type Stage, useStage, wayOut } from './stage';

/** What an update asks of the world outside. */
export type Effect =
  /** `letterAt` is the time of the menu letter that chose it. */
  | { readonly type: 'go'; readonly to: Destination; readonly letterAt?: number }
  | { readonly type: 'bell' }
  /** Copies a line that challenges a friend to this game, and keeps it for the farewell. */
  | { readonly type: 'copy'; readonly game: Recording | Entry }
  | { readonly type: 'export'; readonly game: Entry }
  | { readonly type: 'strike'; readonly game: Entry; readonly isStruck: boolean }
  | { readonly type: 'settings'; readonly change: Partial<Settings> }
  | { readonly type: 'attempt'; readonly attempt: Omit<Attempt, 'time'> }
  /** Unranks the games in play that have this one's deal. */
  | { readonly type: 'unrank'; readonly recording: Recording };

/** An update returns its effects on the model. They are taken off before the next. */
export type Model = { readonly effects?: readonly Effect[]; readonly listsKeys?: boolean };

export type KeyEvent = { readonly type: 'key'; readonly key: Press };

export function emit<Scene extends object>(model: Scene & Model, effect: Effect): Scene {
  return { ...model, effects: [...(model.effects ?? []), effect] };
}

export function leave<Scene extends object>(model: Scene, to: Destination | undefined): Scene {
  return to ? emit(model, { type: 'go', to }) : model;
}

/** `effects` are all that the scene has asked for. `unread` is present once it is leaving. */
type State<Scene> = { readonly model: Scene; readonly effects: readonly Effect[]; readonly unread?: Press[] };

/**
 * Runs a scene from a pure `update`. Keys go through the reducer, so each one of a burst meets the state that the
 * last one left; those that come after the scene has decided to leave are passed on to the next.
 * `onChange` is called with each model that is shown, before its effects.
 */
export function useModel<Scene extends Model, Event extends { readonly type: string } = never>(
  update: (model: Scene, event: KeyEvent | Event) => Scene,
  start: () => Scene,
  onChange?: (model: Scene) => void,
): [Scene, (event: Event) => void] {
  const stage = useStage();
  const { input, keymap, size } = stage;

  const press = (model: Scene, typed: Press): Scene => {
    const key = { ...typed, name: keymap.read(typed.name) };
    // Behind the note that the window is too small, nothing may happen unseen.
    return fits(smallestWindow, size) ? update(model, { type: 'key', key }) : leave(model, wayOut(key));
  };
  const reduce = (state: State<Scene>, message: { key: Press } | { event: Event }): State<Scene> => {
    if (state.unread) return 'key' in message ? { ...state, unread: [...state.unread, message.key] } : state;
    const next = 'key' in message ? press(state.model, message.key) : update(state.model, message.event);
    if (!next.effects) return next === state.model ? state : { ...state, model: next };
    return {
      model: { ...next, effects: undefined },
      effects: [...state.effects, ...next.effects],
      unread: next.effects.some(({ type }) => type === 'go') ? [] : undefined,
    };
  };
  const [{ model, effects, unread }, dispatch] = useReducer(reduce, 0, () => ({
    model: start(),
    effects: [],
  }));
  useLayoutEffect(() => input.attach((key) => dispatch({ key })), [input]);

  const report = useEffectEvent((shown: Scene) => onChange?.(shown));
  useLayoutEffect(() => report(model), [model]);

  const done = useRef(0);
  const run = useEffectEvent((effect: Effect) => perform(effect, stage, unread ?? []));
  useLayoutEffect(() => {
    while (done.current < effects.length) run(effects[done.current++]);
  }, [effects]);

  return [model, useCallback((event: Event) => dispatch({ event }), [])];
}

/**
 * `useModel` for a scene without a help of its own: `?` lists its keys. Esc or `?` closes the list, and any other key
 * closes it and acts.
 */
export function useScene<Scene extends Model, Event extends { readonly type: string } = never>(
  update: (model: Scene, event: KeyEvent | Event) => Scene,
  start: () => Scene,
): [Scene, (event: Event) => void] {
  const { listKeys } = useStage();
  const withList = (model: Scene, event: KeyEvent | Event): Scene => {
    if (!('key' in event)) return update(model, event);
    const { name } = event.key;
    if (name === '?' || (name === 'escape' && model.listsKeys))
      return { ...model, listsKeys: !model.listsKeys };
    return update({ ...model, listsKeys: false }, event);
  };
  return useModel(withList, start, (model) => listKeys(model.listsKeys ?? false));
}

function perform(effect: Effect, stage: Stage, unread: readonly Press[]): void {
  const { input, go, settings, changeSettings, services } = stage;
  switch (effect.type) {
    case 'go':
      input.detach(unread, effect.letterAt);
      return go(effect.to);
    case 'bell':
      return settings.bell ? services.terminal.bell() : undefined;
    case 'copy':
      return void copyChallenge(effect.game, stage);
    case 'export':
      return exportCode(effect.game, stage);
    case 'strike':
      services.farewell.strike(effect.game.id, effect.isStruck);
      return services.store.strike(effect.game, effect.isStruck);
    case 'attempt':
      return saveAttempt(services.folder, { time: services.now().time, ...effect.attempt });
    case 'settings':
      return changeSettings(effect.change);
    case 'unrank':
      return services.store.unrankDeal(effect.recording);
  }
}

/** Runs a scene that nothing but keys can change. */
export function useKeys<Scene extends object>(
  first: Scene,
  press: (model: Scene & Model, key: Press) => Scene & Model,
): Scene {
  const update = (model: Scene & Model, { key }: KeyEvent): Scene & Model => press(model, key);
  return useScene(update, () => first)[0];
}

/** Runs a scene that is a list of places to go. Gives the cursor. */
export function useList(destinations: readonly (Destination | undefined)[], first = 0): number {
  return useKeys({ cursor: first }, (model, key) => {
    const cursor = moveCursor(model.cursor, destinations.length, key);
    return leave({ ...model, cursor }, isPick(key) ? destinations.at(cursor) : wayOut(key));
  }).cursor;
}

/** Runs a scene that is only an animation: it leaves when its time is up, or at any key. Gives the time so far. */
export function useAnimatedScene(ms: number, then: Destination): number {
  const [, dispatch] = useModel<Model, { type: 'end' }>(
    (model) => leave(model, then),
    () => ({}),
  );
  useTimer(ms, () => dispatch({ type: 'end' }));
  return useElapsed(true, ms);
}
