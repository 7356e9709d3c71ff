import { randomUUID } from 'node:crypto';
import { formatCode } from '../engine/code';
import type { Game } from '../engine/game';
import { type Recording, statusOf } from '../engine/recording';
import { Archive } from './archive';
import { Autosave } from './autosave';
import { Checkpoints } from './cache';
import type { DataFolder } from './data-folder';
import { forceToDisk, ifPossible, removeFile, removeTemporaries } from './files';
import { GameFiles, isOpen } from './game-files';
import { continues, GameWriter } from './game-writer';
import { Notes } from './notes';
import { type Evidence, findOutdated, reconcile } from './reconcile';
import { dealOf, digestOf, type Entry, entryOf, type Save } from './save';

export { currentMoment, type Entry } from './save';
export { readSavedGame } from './save-format';

/** A game in play. */
export type OpenGame = {
  readonly id: string;
  save(recording: Recording): void;
  close(): void;
  /** Calls back when something outside this game has unranked it. Returns a function that stops that. */
  onUnranked(listener: () => void): () => void;
};

/** After this long, no copy is still showing the result of a game. */
const staleMs = 86_400_000;

/** Forks share an id, so lists add `~` and a number to all but one of them. */
const lastingId = (id: string): string => id.replace(/~.*/, '');

/** All the player's games. Lists are newest first, and include what could not be written yet. */
export class GameStore {
  readonly #files: GameFiles;
  readonly #archive: Archive;
  readonly #checkpoints: Checkpoints;
  readonly #autosave: Autosave;
  readonly #unranked: Notes;
  readonly #reviews: Notes;
  /** The games that are not on disk as they stand, under made-up file names. */
  readonly #unwritten = new Map<string, GameWriter>();
  /** For each game in play, a function that looks whether its deal has been unranked. */
  readonly #rankChecks = new Set<() => void>();
  #lastOrder = 0;

  constructor(
    private readonly folder: DataFolder,
    games: readonly Game[],
  ) {
    this.#files = new GameFiles(folder, games);
    this.#archive = new Archive(folder.cache, this.#files, games);
    this.#checkpoints = new Checkpoints(folder.cache);
    this.#autosave = new Autosave(folder);
    this.#unranked = new Notes(folder.pathOf('unranked'));
    this.#reviews = new Notes(folder.pathOf('reviews'));
  }

  all(): Entry[] {
    return this.#list('all');
  }

  /** Enough to know the bests, the averages and the last game, however many there are. */
  highlights(): Entry[] {
    return this.#list('highlights');
  }

  unfinished(): Entry[] {
    return this.highlights().filter(({ status }) => status === 'playing');
  }

  /** Gives nothing when the file has gone or is damaged. */
  load(entry: Entry): Recording | undefined {
    const { save, file } = this.#find(entry) ?? {};
    if (!save || !file) return undefined;
    const recording = this.#checkpoints.play(save.id, save);
    if (!recording) this.folder.setAside(file);
    else if (statusOf(recording) === 'playing') this.#checkpoints.keep(save.id, recording);
    return recording;
  }

  /** Much quicker than `load`, as nothing is played. */
  codeOf(entry: Entry): string | undefined {
    const found = this.#find(entry);
    return found && formatCode(found.save);
  }

  /** Starts to keep a new game, or with an id, a resumed one. Nothing is written before `save`. */
  open(opened: Recording, resumedId?: string): OpenGame {
    const id = resumedId === undefined ? randomUUID() : lastingId(resumedId);
    const writer = this.#writerFor(id, opened);
    const unwrittenName = `unwritten/${randomUUID()}`;
    const listeners = new Set<() => void>();
    let [latest, isNew, isClosed, isUnranked] = [opened, resumedId === undefined, false, false];

    const checkRank = (isContested = false): void => {
      if (!latest.ranked || isUnranked) return;
      isUnranked = isContested
        ? this.highlights().some(({ file, ranked }) => file === writer.file?.name && !ranked)
        : statusOf(latest) === 'playing' && this.#evidence().unranked.has(dealOf(latest.setup));
      if (isUnranked) for (const listener of listeners) listener();
    };

    const job = {
      write: (): void => {
        const evidence = this.#evidence();
        if (isNew) this.#archive.admit(id, this.#openIds(), evidence);
        isNew = false;
        const hasChanged = writer.unwritten !== undefined;
        const isFork = writer.write();
        this.#unwritten.delete(unwrittenName);
        if (!isClosed) return checkRank(isFork || (hasChanged && statusOf(latest) !== 'playing'));
        writer.close();
        if (statusOf(latest) === 'playing') this.#checkpoints.keep(id, latest);
      },
    };

    return {
      id,
      save: (recording) => {
        if (recording.log === latest.log && !(isNew && !writer.unwritten)) return;
        // The player took help here, which other copies of this game must hear of.
        if (latest.ranked && !recording.ranked && !isUnranked) this.#noteHelp(recording);
        [latest, isClosed] = [recording, false];
        writer.update(recording);
        this.#unwritten.set(unwrittenName, writer);
        this.#autosave.add(job);
      },
      close: () => {
        if (isNew && !writer.unwritten) return;
        isClosed = true;
        this.#autosave.add(job);
        this.#autosave.write();
      },
      onUnranked: (listener) => {
        const check = (): void => checkRank();
        listeners.add(listener);
        this.#rankChecks.add(check);
        const stopWatching = latest.ranked ? this.#unranked.watch(check) : undefined;
        if (isUnranked && latest.ranked) listener();
        check();
        return () => {
          listeners.delete(listener);
          this.#rankChecks.delete(check);
          stopWatching?.();
        };
      },
    };
  }

  /** The ranked, unfinished games that studying this one would give away. */
  rankedWithSameDeal({ setup }: Recording): Entry[] {
    return this.unfinished().filter(({ ranked, deal }) => ranked && deal === dealOf(setup));
  }

  /** Unranks every game of this deal that is not over, in every copy, and also one that is yet to start. */
  unrankDeal(recording: Recording): void {
    // Games that have just ended must come before the note.
    this.#autosave.write();
    this.highlights();
    this.#noteHelp(recording);
    this.#autosave.write();
    for (const check of this.#rankChecks) check();
  }

  /** Remembers a review's mark, if the game is a stored one. */
  noteAccuracy(recording: Recording, accuracy: number): void {
    const digest = digestOf(recording);
    const isIt = (entry: Entry): boolean => entry.digest === digest;
    const entry = this.highlights().find(isIt) ?? this.all().find(isIt);
    if (!entry || entry.accuracy === accuracy) return;
    this.#reviews.add(digest, { order: this.#nextOrder(), value: accuracy });
    // A review can be run again, so a folder that cannot be written deserves no warning.
    ifPossible(() => this.#reviews.write());
  }

  flush(): void {
    this.#autosave.flush();
  }

  /** Flushes, and then clears up after merges and after processes that were killed. */
  tidy(): void {
    this.flush();
    const evidence = this.#evidence();
    for (const [{ file }, holder] of findOutdated(this.#entries('highlights', evidence), evidence)) {
      if (isOpen(file) && forceToDisk(this.folder.pathOf(holder.file))) removeFile(this.folder.pathOf(file));
    }
    const open = this.#files.readOpen();
    for (const file of open) {
      const { summary, dates } = file.save;
      if (summary.status !== 'playing' && Date.now() - dates.time > staleMs)
        ifPossible(() => this.#archive.add(file, evidence));
    }
    this.#checkpoints.keepOnly(open.map(({ save }) => save.id));
    removeTemporaries(this.folder.cache);
    for (const name of ['.', 'open', 'exports']) removeTemporaries(this.folder.pathOf(name));
  }

  #writerFor(id: string, { log }: Recording): GameWriter {
    // Listing brings the order up to date.
    this.highlights();
    const origin = this.#files
      .readOpen()
      .filter(({ save }) => save.id === id && continues(log, save.log))
      .sort((a, b) => b.save.log.length - a.save.log.length);
    const context = {
      files: this.#files,
      nextOrder: () => this.#nextOrder(),
      archive: (file: (typeof origin)[number]) => this.#archive.add(file, this.#evidence()),
      force: (file: string, replaced?: string) => this.#autosave.force(file, replaced),
    };
    return new GameWriter(context, id, origin.at(0));
  }

  #noteHelp({ setup }: Recording): void {
    if (this.#evidence().unranked.has(dealOf(setup))) return;
    this.#unranked.add(dealOf(setup), { order: this.#nextOrder(), value: 1 });
    this.#autosave.add(this.#unranked);
  }

  #nextOrder(): number {
    this.#lastOrder = Math.max(Date.now(), this.#lastOrder + 1);
    return this.#lastOrder;
  }

  #evidence(): Evidence {
    const unranked = this.#unranked.read();
    for (const [{ order }] of unranked.values()) this.#lastOrder = Math.max(this.#lastOrder, order);
    return { unranked, logOf: ({ file }) => this.#read(file)?.log };
  }

  #openIds(): string[] {
    return this.#files.readOpen().map(({ save }) => save.id);
  }

  /** An entry for each file, and for each game that is not written yet. */
  #entries(extent: 'all' | 'highlights', evidence: Evidence): Entry[] {
    const open = this.#files.readOpen().map(({ save, name }) => entryOf(save, name));
    const unwritten = [...this.#unwritten].flatMap(([name, { unwritten }]) =>
      unwritten ? entryOf(unwritten, name) : [],
    );
    const ids = open.map(({ id }) => id);
    return [...unwritten, ...open, ...this.#archive[extent](ids, evidence)];
  }

  #list(extent: 'all' | 'highlights'): Entry[] {
    const evidence = this.#evidence();
    const games = reconcile(this.#entries(extent, evidence), evidence);
    this.#lastOrder = Math.max(this.#lastOrder, games.at(0)?.order ?? 0);
    const reviews = this.#reviews.read();
    const forks = new Map<string, number>();
    return games.map((game) => {
      const fork = forks.get(game.id) ?? 0;
      forks.set(game.id, fork + 1);
      const accuracy = reviews.get(game.digest)?.at(-1)?.value;
      if (fork === 0 && accuracy === undefined) return game;
      return { ...game, accuracy, id: fork === 0 ? game.id : `${game.id}~${fork}` };
    });
  }

  #read(file: string): Save | undefined {
    return this.#unwritten.get(file)?.unwritten ?? this.#files.read(file)?.save;
  }

  /** An entry's game, with an unrank in its log if something outside its file has unranked it. */
  #find(listed: Entry): { save: Save; file: string } | undefined {
    let entry: Entry | undefined = listed;
    let save = this.#read(entry.file);
    if (!save) {
      // The file was renamed or written since the list was made.
      const forks = this.all().filter(({ id }) => lastingId(id) === lastingId(listed.id));
      entry = forks.find(({ digest }) => digest === listed.digest) ?? forks.at(0);
      save = entry && this.#read(entry.file);
    }
    if (!save || !entry) return undefined;
    const log = save.summary.ranked && !entry.ranked ? save.log.replace(/x?$/, 'h$&') : save.log;
    return { save: { ...save, log }, file: entry.file };
  }
}
