/** Tells what share of the time allowed is used: 0 at the start, 1 or more when it is time to stop. */
export type Spent = () => number;

/** A clock that starts now and runs out when `spent` reaches `end`. */
export function until(spent: Spent, end: number): Spent {
  const start = spent();
  return start < end ? () => (spent() - start) / (end - start) : () => Infinity;
}

/** A clock that starts now and has a share of the time that `spent` has left. */
export function shareOfRest(spent: Spent, share: number): Spent {
  const rest = until(spent, 1);
  return () => rest() / Math.min(share, 1);
}
