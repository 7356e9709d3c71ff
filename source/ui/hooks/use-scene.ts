import { useEffectEvent, useLayoutEffect, useReducer } from 'react';
import type { Press } from '../input-router';
import { fits, smallestWindow } from '../look/geometry';
import { type Destination, wayOut } from '../routes';
import { useStage } from '../stage';

/** A scene ends by naming where to go. */
export type Leaving = { readonly leave?: Destination };

export type KeyEvent = { readonly type: 'key'; readonly key: Press };

type State<Model> = { readonly model: Model; readonly unread: readonly Press[] };

/**
 * Runs a scene from a pure `update`. Keys go through the reducer, so each one of a burst meets the state that the
 * last one left; those that come after the scene has decided to leave are passed on to the next.
 */
export function useScene<Model extends Leaving, Event extends { readonly type: string } = never>(
  update: (model: Model, event: KeyEvent | Event) => Model,
  start: () => Model,
): [Model, (event: Event) => void] {
  const { input, go, size } = useStage();
  const [{ model, unread }, dispatch] = useReducer(
    (state: State<Model>, event: KeyEvent | Event): State<Model> => {
      if (state.model.leave)
        return 'key' in event ? { ...state, unread: [...state.unread, event.key] } : state;
      // Behind the note that the window is too small, nothing may happen unseen.
      const isUnseen = 'key' in event && !fits(smallestWindow, size);
      const next = isUnseen ? { ...state.model, leave: wayOut(event.key) } : update(state.model, event);
      return next === state.model ? state : { ...state, model: next };
    },
    undefined,
    () => ({ model: start(), unread: [] }),
  );

  useLayoutEffect(() => input.attach((key) => dispatch({ type: 'key', key })), [input]);

  const leave = useEffectEvent((destination: Destination) => {
    input.detach(unread);
    go(destination);
  });
  useLayoutEffect(() => {
    if (model.leave) leave(model.leave);
  }, [model.leave]);

  return [model, dispatch];
}
