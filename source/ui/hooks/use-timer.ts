import { useEffect, useEffectEvent } from 'react';

/** Calls back every `ms`, for as long as `ms` is given. */
export function useTimer(ms: number | undefined, onTime: () => void): void {
  const fire = useEffectEvent(onTime);
  useEffect(() => {
    if (ms === undefined) return undefined;
    const timer = setInterval(() => fire(), ms);
    return () => clearInterval(timer);
  }, [ms]);
}
