import type { Destination } from '../routes';
import { useElapsed } from './use-elapsed';
import { type Leaving, useScene } from './use-scene';
import { useTimer } from './use-timer';

/** Runs a scene that is only an animation: it leaves when its time is up, or at any key. Gives the time so far. */
export function useShow(ms: number, then: Destination): number {
  const [, dispatch] = useScene<Leaving, { type: 'end' }>(
    () => ({ leave: then }),
    () => ({}),
  );
  useTimer(ms, () => dispatch({ type: 'end' }));
  return useElapsed(true, ms);
}
