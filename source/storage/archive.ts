import { join } from 'node:path';
import type { Game } from '../engine/game';
import { formatVariant, highlightsOf, parseVariant, type Variant } from '../engine/scores';
import { CacheFile } from './cache';
import type { GameFile, GameFiles } from './game-files';
import { type Evidence, reconcile, wasHelped } from './reconcile';
import { type Entry, entryOf } from './save';

/** An entry as JSON can hold it. */
type Row = Omit<Entry, keyof Variant> & { readonly variant: string };

type Highlights = {
  /** The stamp of `finished`, and the number of its files, for which these are true. */
  readonly stamp?: string;
  readonly count: number;
  /** The games that may still change. All their finished files are among the rows. */
  readonly ids: readonly string[];
  readonly rows: readonly Row[];
};

/** So many files take about a millisecond to list. */
const quickToList = 500;
/** Writing the index costs as much as reading a hundredth of its games. */
const indexSlack = 0.01;
/** Undo can bring back a game that has just been put away. */
const recentIds = 10;

/** The finished games, behind two caches: an index of them all, and the few that a game in play needs. */
export class Archive {
  readonly #index: CacheFile<readonly Row[]>;
  readonly #highlights: CacheFile<Highlights>;
  readonly #variants = new Map<string, Variant | undefined>();

  constructor(
    cacheFolder: string,
    private readonly files: GameFiles,
    private readonly games: readonly Game[],
  ) {
    this.#index = new CacheFile(join(cacheFolder, 'index.bin'));
    this.#highlights = new CacheFile(join(cacheFolder, 'highlights.bin'));
  }

  /** An entry for each file. Only those that the index lacks are read. */
  all(openIds: readonly string[], evidence: Evidence): Entry[] {
    const stamp = this.files.stampOfFinished();
    if (stamp === undefined) return [];
    const indexed = new Map(this.#entriesOf(this.#index.read() ?? []).map((entry) => [entry.file, entry]));
    const names = this.files.list('finished');
    const entries = names.flatMap((name) => indexed.get(name) ?? this.files.readEntry(name) ?? []);
    const unindexed = entries.filter(({ file }) => !indexed.has(file));
    if (unindexed.length > indexSlack * entries.length) this.#index.write(entries.map(rowOf));
    const cached = this.#currentHighlights();
    if (cached?.count !== names.length || !this.#suffice(cached, openIds, evidence))
      this.#writeHighlights({ stamp, count: names.length, ids: openIds }, entries, evidence);
    return entries;
  }

  /** Enough entries for bests, averages and the open games, at a cost that does not grow with the archive. */
  highlights(openIds: readonly string[], evidence: Evidence): Entry[] {
    const cached = this.#currentHighlights();
    return cached && this.#suffice(cached, openIds, evidence)
      ? this.#entriesOf(cached.rows)
      : this.all(openIds, evidence);
  }

  /** A game that has just got its id has no finished files, so nobody need look for them. */
  admit(id: string, evidence: Evidence): void {
    const cached = this.#currentHighlights();
    if (!cached) return;
    const openIds = this.files.readOpen().map(({ save }) => save.id);
    const recent = cached.ids.filter((each, place) => place < recentIds || openIds.includes(each));
    this.#writeHighlights({ ...cached, ids: [id, ...recent] }, this.#entriesOf(cached.rows), evidence);
  }

  /** Moves a file into the archive. */
  add(open: GameFile, evidence: Evidence): GameFile {
    const cached = this.#currentHighlights();
    const file = this.files.rename(open, 'finished');
    const stamp = this.files.stampOfFinished();
    if (cached?.ids.includes(file.save.id)) {
      const entries = [entryOf(file.save, file.name), ...this.#entriesOf(cached.rows)];
      this.#writeHighlights({ ...cached, stamp, count: cached.count + 1 }, entries, evidence);
    }
    return file;
  }

  #currentHighlights(): Highlights | undefined {
    const cached = this.#highlights.read();
    if (!cached || cached.stamp !== this.files.stampOfFinished()) return undefined;
    // Some file systems keep coarse times for a folder, or none.
    return cached.count > quickToList || cached.count === this.files.list('finished').length
      ? cached
      : undefined;
  }

  /** A file or a note from another machine can concern a game that the highlights took for settled. */
  #suffice({ ids, rows }: Highlights, openIds: readonly string[], evidence: Evidence): boolean {
    const settled = this.#entriesOf(rows).filter(({ id }) => !ids.includes(id));
    return openIds.every((id) => ids.includes(id)) && !settled.some((entry) => wasHelped(entry, evidence));
  }

  #writeHighlights(about: Omit<Highlights, 'rows'>, entries: readonly Entry[], evidence: Evidence): void {
    const ids = new Set(about.ids);
    const settled = entries.filter(({ id }) => !ids.has(id));
    const kept = [...entries.filter(({ id }) => ids.has(id)), ...highlightsOf(reconcile(settled, evidence))];
    this.#highlights.write({ ...about, rows: kept.map(rowOf) });
  }

  #entriesOf(rows: readonly Row[]): Entry[] {
    return rows.flatMap(({ variant: text, ...rest }) => {
      if (!this.#variants.has(text)) this.#variants.set(text, parseVariant(text, this.games));
      const variant = this.#variants.get(text);
      return variant ? Object.assign(rest, variant) : [];
    });
  }
}

function rowOf({ game, rules, ...rest }: Entry): Row {
  return Object.assign(rest, { variant: formatVariant({ game, rules }) });
}
