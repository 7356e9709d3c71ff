/** What a piece of the coach's work gets from whoever runs it. */
export type Context = {
  readonly isCancelled: () => boolean;
  readonly onProgress: (share: number) => void;
  /** The pattern tables for 4×4, once there are any. */
  readonly tables?: Uint8Array;
};

/** Starts a clock. The function that it returns tells the share of the time that is spent. */
export function startClock(ms: number, isCancelled?: () => boolean): () => number {
  const started = performance.now();
  return () => (isCancelled?.() ? Infinity : (performance.now() - started) / ms);
}
