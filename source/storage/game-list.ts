import type { Game } from '../engine/game';
import { Archive } from './archive';
import type { DataFolder } from './data-folder';
import { GameFiles } from './game-files';
import { Notes } from './notes';
import { type Evidence, findOutdated, reconcile } from './reconcile';
import { type Entry, entryOf, type Save } from './save';

/** Forks share an id, so lists add `~` and a number to all but one of them. */
export const lastingId = (id: string): string => id.replace(/~.*/, '');

/** Brings together the open files, the archive, the notes and what is not written yet. */
export class GameList {
  readonly files: GameFiles;
  readonly archive: Archive;
  /** The deals that the player has had help with. */
  readonly unranked: Notes;
  /** The games that are not on disk as they stand, under made-up file names. */
  readonly unwritten = new Map<string, Save>();
  #lastOrder = 0;

  constructor(folder: DataFolder, games: readonly Game[]) {
    this.files = new GameFiles(folder, games);
    this.archive = new Archive(folder.cache, this.files, games);
    this.unranked = new Notes(folder.pathOf('unranked'));
  }

  /** One entry for each game, newest first. */
  games(extent: 'all' | 'highlights'): Entry[] {
    const evidence = this.evidence();
    const games = reconcile(this.#entries(extent, evidence), evidence);
    this.#lastOrder = Math.max(this.#lastOrder, games.at(0)?.order ?? 0);
    const forks = new Map<string, number>();
    return games.map((game) => {
      const fork = forks.get(game.id) ?? 0;
      forks.set(game.id, fork + 1);
      return fork === 0 ? game : { ...game, id: `${game.id}~${fork}` };
    });
  }

  /** The files that are no longer needed, each with the one that has all its steps. Complete for `open`. */
  outdated(): Map<Entry, Entry> {
    const evidence = this.evidence();
    return findOutdated(this.#entries('highlights', evidence), evidence);
  }

  /** An entry's game, with an unrank in its log if something outside its file has unranked it. */
  find(listed: Entry): { save: Save; file: string } | undefined {
    const found = this.#find(listed);
    if (found) return found;
    // The file has been renamed since the list was made.
    const forks = this.games('all').filter(({ id }) => lastingId(id) === lastingId(listed.id));
    const entry = forks.find(({ digest }) => digest === listed.digest) ?? forks.at(0);
    return entry && this.#find(entry);
  }

  /** The time, unless something that has been listed is later than that. */
  nextOrder(): number {
    this.#lastOrder = Math.max(Date.now(), this.#lastOrder + 1);
    return this.#lastOrder;
  }

  evidence(): Evidence {
    const unranked = this.unranked.read();
    for (const [{ order }] of unranked.values()) this.#lastOrder = Math.max(this.#lastOrder, order);
    return { unranked, logOf: ({ file }) => this.#read(file)?.log };
  }

  /** An entry for each file. */
  #entries(extent: 'all' | 'highlights', evidence: Evidence): Entry[] {
    const open = this.files.readOpen().map(({ save, name }) => entryOf(save, name));
    const unwritten = [...this.unwritten].map(([name, save]) => entryOf(save, name));
    const openIds = open.map(({ id }) => id);
    return [...unwritten, ...open, ...this.archive[extent](openIds, evidence)];
  }

  #find({ file, ranked }: Entry): { save: Save; file: string } | undefined {
    const save = this.#read(file);
    if (!save) return undefined;
    // Nothing can follow the giving up of a game.
    const log = save.summary.ranked && !ranked ? save.log.replace(/x?$/, 'h$&') : save.log;
    return { save: { ...save, log }, file };
  }

  #read(file: string): Save | undefined {
    return this.unwritten.get(file) ?? this.files.read(file)?.save;
  }
}
