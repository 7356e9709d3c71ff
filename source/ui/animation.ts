import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useLook } from './look';

/**
 * The milliseconds for which an animation has run, up to `duration`. It starts again whenever `trigger` changes,
 * and is over at once without a trigger or when graphics are off. No timer outlives it.
 */
export function useElapsed(trigger: unknown, duration: number): number {
  const { frameMs } = useLook();
  const [clock, setClock] = useState<{ trigger?: unknown; elapsed: number }>({ elapsed: 0 });
  const isAnimated = frameMs > 0 && trigger !== undefined;

  useLayoutEffect(() => {
    if (!isAnimated) return undefined;
    const started = performance.now();
    const tick = (): void => {
      // Rounding to frames lets animations that began together draw together.
      const elapsed = Math.min(duration, Math.round((performance.now() - started) / 20) * 20);
      setClock({ trigger, elapsed });
      if (elapsed < duration) timer = setTimeout(tick, Math.min(frameMs, duration - elapsed));
    };
    let timer = setTimeout(tick, Math.min(frameMs, duration));
    return () => clearTimeout(timer);
  }, [isAnimated, trigger, duration, frameMs]);

  if (!isAnimated) return duration;
  return clock.trigger === trigger ? clock.elapsed : 0;
}

/** Calls back every `ms`, for as long as `ms` is given. */
export function useTimer(ms: number | undefined, onTime: (ms: number) => void): void {
  const fire = useEffectEvent(onTime);
  useEffect(() => {
    if (ms === undefined) return undefined;
    const timer = setInterval(() => fire(ms), ms);
    return () => clearInterval(timer);
  }, [ms]);
}

/** How far a part of an animation has come, from 0 to 1. */
export function shareOf(elapsed: number, start: number, duration: number): number {
  return Math.min(1, Math.max(0, (elapsed - start) / duration));
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 2;
}

export const slideMs = 60;

/** How far sliding tiles have come. The first frame is already under way, so that the key is answered at once. */
export function travelAt(elapsed: number): number {
  return easeOut(shareOf(elapsed + 20, 0, slideMs + 20));
}
