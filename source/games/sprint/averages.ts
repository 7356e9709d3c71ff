/**
 * The mean of the latest `count` times without the best and the worst. Times come newest first, and a solve
 * that was given up is Infinity, so a second one spoils the average.
 */
export function averageOf(count: number, times: readonly number[]): number | undefined {
  if (times.length < count) return undefined;
  const middle = times
    .slice(0, count)
    .sort((a, b) => (a === b ? 0 : a - b))
    .slice(1, -1);
  return middle.reduce((sum, time) => sum + time) / middle.length;
}
