import { groupBy } from '../engine/scores';
import { type Entry, stepsOf } from './save';

/**
 * Copies, sync services and merges leave any number of files for one game. This finds those that hold no step which
 * another lacks, each with that other. The files that remain under one id are forks.
 */
export function findOutdated(
  entries: readonly Entry[],
  logOf: (entry: Entry) => string | undefined,
): Map<Entry, Entry> {
  const outdated = new Map<Entry, Entry>();
  // Plain copies need no reading.
  for (const copies of groupBy(entries, ({ digest, order }) => `${digest} ${order}`)) {
    for (const copy of copies.sort(originalFirst).slice(1)) outdated.set(copy, copies[0]);
  }
  const distinct = entries.filter((entry) => !outdated.has(entry));
  for (const versions of groupBy(distinct, ({ id }) => id).filter(({ length }) => length > 1)) {
    const longestFirst = versions
      .flatMap((entry) => {
        const log = logOf(entry);
        return log === undefined ? [] : { entry, steps: stepsOf(log) };
      })
      .sort((a, b) => b.steps.length - a.steps.length || b.entry.order - a.entry.order);
    for (const { entry, steps } of longestFirst) {
      const holder = longestFirst.find((other) => other.steps.startsWith(steps))?.entry;
      if (holder && holder !== entry) outdated.set(entry, holder);
    }
  }
  return outdated;
}

/** A copy that has lost its id goes by its digest. `finished/` sorts before `open/`. */
function originalFirst(a: Entry, b: Entry): number {
  return (
    Number(a.id === a.digest) - Number(b.id === b.digest) || a.since - b.since || (a.file < b.file ? -1 : 1)
  );
}
