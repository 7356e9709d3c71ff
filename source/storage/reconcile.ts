import type { Note } from './notes';
import { type Entry, stepsOf } from './save';

// Copies, sync services and merges leave any number of files for one game. These rules make games of them. They
// look only at what the files hold, so every machine that has the same files comes to the same games and ranks.

/** What is known beside the entries. */
export type Evidence = {
  readonly logOf: (entry: Entry) => string | undefined;
  /** The deals that the player has had help with. */
  readonly unranked: ReadonlyMap<string, readonly Note[]>;
};

/** One entry for each game, newest first, and ranked only where it may be. */
export function reconcile(entries: readonly Entry[], evidence: Evidence): Entry[] {
  const outdated = findOutdated(entries, evidence);
  const games = entries.filter((entry) => !outdated.has(entry));
  const losers = new Set(
    groupsOf(
      games.filter(({ ranked }) => ranked),
      ({ daily, deal, id }) => (daily === undefined ? id : deal),
    ).flatMap((rivals) => rivals.sort(firstAttemptFirst).slice(1)),
  );
  return games
    .map((game) => (losers.has(game) || wasHelped(game, evidence) ? { ...game, ranked: false } : game))
    .sort((a, b) => b.order - a.order || compareText(a.digest, b.digest));
}

/** Help with a deal unranks its games that were not over by then. */
export function wasHelped({ ranked, deal, status, order }: Entry, { unranked }: Evidence): boolean {
  const first = unranked.get(deal)?.at(0);
  return ranked && first !== undefined && (status === 'playing' || order > first.order);
}

/** The files that hold no step which another file of the same game lacks, each with that other file. */
export function findOutdated(entries: readonly Entry[], { logOf }: Evidence): Map<Entry, Entry> {
  const outdated = new Map<Entry, Entry>();
  // Plain copies need no reading. One of format 1 that was renamed has its digest for an id.
  for (const copies of groupsOf(entries, ({ digest, order }) => `${digest} ${order}`)) {
    const [original, ...others] = copies.sort(bestCopyFirst);
    for (const copy of others) if ([original.id, copy.digest].includes(copy.id)) outdated.set(copy, original);
  }
  const distinct = entries.filter((entry) => !outdated.has(entry));
  for (const versions of groupsOf(distinct, ({ id }) => id)) {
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

/** `finished/` sorts before `open/`, and the name that format 1 gave, which is an id, before a digest. */
function bestCopyFirst(a: Entry, b: Entry): number {
  return (
    Number(a.id === a.digest) - Number(b.id === b.digest) || a.since - b.since || compareText(a.file, b.file)
  );
}

/** Forks on two machines began at the same moment. Then it is the first to end, or else the further one. */
function firstAttemptFirst(a: Entry, b: Entry): number {
  const endOf = ({ status, order }: Entry): number => (status === 'playing' ? Number.MAX_VALUE : order);
  return (
    Number(b.isBegun) - Number(a.isBegun) ||
    a.since - b.since ||
    endOf(a) - endOf(b) ||
    b.moves - a.moves ||
    compareText(a.digest, b.digest)
  );
}

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** The groups of two or more entries with one key. */
function groupsOf(entries: readonly Entry[], keyOf: (entry: Entry) => string): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
