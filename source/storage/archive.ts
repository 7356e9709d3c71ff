import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { Game } from '../engine/game';
import { type Recording, replay, statusOf, type Transcript } from '../engine/recording';
import { highlightsOf } from '../engine/records';
import { formatVariant, parseVariant, type Variant } from '../engine/scores';
import type { DataFolder } from './data-folder';
import { holdsMoreThan, statsOf } from './files';
import type { GameFile, GameFiles } from './game-files';
import { IndexFile } from './index-file';
import { digestOf, type Entry, entryOf, type Save } from './save';

/** An entry as JSON can hold it. */
type Indexed = Omit<Entry, keyof Variant> & { readonly variant: string };

/** All of the index that a game in play needs. */
type Head = {
  /** The stamp of `finished` for which the index is true. Empty while a file is unusable, as that may mend in place. */
  readonly stamp?: string;
  readonly count: number;
  /** The games that may still change. */
  readonly ids: readonly string[];
  /** All the finished files of those, and the highlights of the rest. */
  readonly highlights: readonly Indexed[];
  /** What playing the log gives, for the long ones among them. */
  readonly states: readonly { id: string; key: string; played: Omit<Recording, keyof Transcript> }[];
};

/** Raise it when `Head`, `Entry` or `highlightsOf` changes. Any other upgrade keeps the index. */
const indexFormat = 1;
const emptyHead: Head = { count: 0, ids: [], highlights: [], states: [] };

/** So many files take about a millisecond to list. */
const quickToList = 500;
/** So many take a few milliseconds to read. */
const batchSize = 100;
/** A log of this length takes a few milliseconds to play. */
const shortLog = 500;

/** It differs between any two builds, as the shape of a state may. */
const stateKey = (game: Transcript): string =>
  [statsOf(import.meta.filename)?.ctimeMs, digestOf(game), game.setup.fair, crc32(game.log)].join();

/** The finished games, behind an index: an entry for each file, and a head whose size does not grow with them. */
export class Archive {
  /** Present once an index has had to be made in the background, and settled when it is done. */
  indexing?: Promise<void>;
  readonly #path: string;
  readonly #index: IndexFile<readonly Indexed[], Head>;
  readonly #variants = new Map<string, Variant | undefined>();

  constructor(
    private readonly folder: DataFolder,
    private readonly files: GameFiles,
    private readonly games: readonly Game[],
    /** Makes games of files. An entry that stands as it is stays the same object. */
    private readonly gamesOf: (entries: readonly Entry[]) => Entry[],
  ) {
    this.#path = folder.pathOf('finished');
    this.#index = new IndexFile(join(folder.cache, `index-${crc32(folder.root)}-${indexFormat}.bin`));
  }

  /** An entry for each file. Only those that the index lacks are read. */
  all(): Entry[] {
    const entries: Entry[] = [];
    Array.from(this.#scan(entries));
    return entries;
  }

  /** Enough entries for bests, averages and the open games. */
  highlights(head = this.#head()): Entry[] {
    return this.#isCurrent(head) ? this.#entriesOf(head.highlights) : this.all();
  }

  /** The highlights, or none while a large archive is indexed for the first time, which a game need not wait for. */
  atHand(): Entry[] {
    const head = this.#head();
    if (head.stamp !== undefined || !holdsMoreThan(quickToList, this.#path)) return this.highlights(head);
    this.indexing ??= this.#scanSlowly();
    return [];
  }

  /** A game that has just got its id has no finished files, so nobody need look for them. */
  admit(id: string): void {
    const head = this.#head();
    if (this.#isCurrent(head))
      this.#writeHead(head, this.#entriesOf(head.highlights), [id, ...this.#openIds()]);
  }

  add(save: Save): GameFile {
    const head = this.#head();
    const wasCurrent = this.#isCurrent(head) && head.ids.includes(save.id);
    const file = this.files.create('finished', save);
    const added = [toIndexed(entryOf(save, file.name))];
    const highlights = [...added, ...head.highlights];
    if (wasCurrent)
      this.#index.write({ ...head, stamp: this.#stamp(), count: head.count + 1, highlights }, added);
    return file;
  }

  /** Gives nothing for a log that the rules do not allow. */
  play({ setup, log }: Save): Recording | undefined {
    const key = log.length > shortLog && stateKey({ setup, log });
    const kept = key && this.#head().states.find((each) => each.key === key);
    return kept ? { ...kept.played, setup, log } : replay({ setup, log });
  }

  /** Spares a long unfinished game from being played all over when it is resumed. */
  keepState(id: string, recording: Recording): void {
    const { setup, log, ...played } = recording;
    if (log.length <= shortLog || statusOf(recording) !== 'playing') return;
    const head = this.#head();
    const kept = { id, key: stateKey({ setup, log }), played };
    this.#index.write({ ...head, states: [kept, ...head.states.filter((each) => each.id !== id)] });
  }

  /** Gathers every entry, and brings the index up to date. It pauses after each batch. */
  *#scan(entries: Entry[] = []): Generator {
    const stamp = this.#stamp();
    const unread = new Set(this.files.list('finished'));
    if (stamp === undefined) return;
    const count = unread.size;
    for (const indexed of this.#index.batches())
      yield entries.push(...this.#entriesOf(indexed.filter(({ file }) => unread.delete(file))));
    for (const names = [...unread]; names.length > 0;) {
      const batch = names.splice(-batchSize).flatMap((name) => {
        const file = this.files.read(name);
        return file?.name === name && !file.isPartial ? entryOf(file.save, name) : [];
      });
      if (batch.length > 0) this.#index.write(this.#head(), batch.map(toIndexed));
      yield entries.push(...batch);
    }
    const head = this.#head();
    if (head.count === entries.length && this.#isCurrent(head)) return;
    this.#writeHead({ ...head, stamp: entries.length < count ? '' : stamp, count }, entries, this.#openIds());
  }

  async #scanSlowly(): Promise<void> {
    const scan = this.#scan();
    // By then the first screen is up.
    await delay(300, undefined, { ref: false });
    while (this.#head().stamp === undefined && !scan.next().done) await delay(0, undefined, { ref: false });
  }

  /** Files and marks from another machine can concern a game that the head took for settled. */
  #isCurrent({ stamp, count, ids, highlights }: Head): boolean {
    if (stamp === undefined || stamp !== this.#stamp()) return false;
    const settled = new Set(this.#entriesOf(highlights.filter(({ id }) => !ids.includes(id))));
    return (
      // Some file systems keep coarse times for a folder, or none.
      (count > quickToList || count === this.files.list('finished').length) &&
      this.#openIds().every((id) => ids.includes(id)) &&
      this.gamesOf([...settled]).every((game) => settled.has(game))
    );
  }

  #writeHead(head: Head, entries: readonly Entry[], ids: readonly string[]): void {
    const changing = new Set(ids);
    const settled = this.gamesOf(entries.filter(({ id }) => !changing.has(id)));
    const highlights = [...entries.filter(({ id }) => changing.has(id)), ...highlightsOf(settled)].map(
      toIndexed,
    );
    this.#index.write({ ...head, ids, highlights, states: head.states.filter(({ id }) => changing.has(id)) });
  }

  #head(): Head {
    return this.#index.head() ?? emptyHead;
  }

  /** Changes with each strike, and each file that enters or leaves `finished`. A copy can bring its `mtime` along, but no `ctime`. */
  #stamp(): string | undefined {
    const stats = statsOf(this.#path);
    return stats && [stats.ino, stats.ctimeMs, stats.mtimeMs, this.folder.list('struck').length].join();
  }

  #openIds(): string[] {
    return this.files.readOpen().map(({ save }) => save.id);
  }

  #entriesOf(indexed: readonly Indexed[]): Entry[] {
    return indexed.flatMap(({ variant: text, ...rest }) => {
      if (!this.#variants.has(text)) this.#variants.set(text, parseVariant(text, this.games));
      const variant = this.#variants.get(text);
      return variant ? Object.assign(rest, variant) : [];
    });
  }
}

function toIndexed({ game, rules, ...rest }: Entry): Indexed {
  return Object.assign(rest, { variant: formatVariant({ game, rules }) });
}
