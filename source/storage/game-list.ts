import type { Game } from '../engine/game';
import { type Help, logAsListed, withRanks } from '../engine/ranking';
import type { Setup } from '../engine/recording';
import { Archive } from './archive';
import { Autosave } from './autosave';
import { findOutdated } from './copies';
import type { DataFolder } from './data-folder';
import { GameFiles } from './game-files';
import { Marks } from './marks';
import { dealOf, type Entry, entryOf, type Save } from './save';

/** How much of the archive a list takes in. */
type Extent = 'all' | 'highlights' | 'atHand';

/** Brings together the open files, the archive, the marks and what is not written yet. */
export class GameList {
  readonly files: GameFiles;
  readonly archive: Archive;
  readonly autosave: Autosave;
  /** The games that are not on disk as they stand, under made-up file names. */
  readonly unwritten = new Map<string, Save>();
  /** The deals that the player has had help with, the games struck (1) or put back (0), and the reviews' accuracies. */
  readonly marks: Record<'unranked' | 'struck' | 'reviews', Marks>;
  #lastOrder = 0;

  constructor(folder: DataFolder, games: readonly Game[]) {
    this.files = new GameFiles(folder, games);
    this.archive = new Archive(folder, this.files, games, (entries) => this.#gamesOf(entries));
    this.autosave = new Autosave(folder);
    const marksIn = (subfolder: string): Marks => new Marks(folder, subfolder, () => this.nextOrder());
    this.marks = { unranked: marksIn('unranked'), struck: marksIn('struck'), reviews: marksIn('reviews') };
  }

  /** One entry for each game, newest first. Forks share an id. */
  games(extent: Extent): Entry[] {
    const games = this.#gamesOf(this.#entries(extent));
    this.#lastOrder = Math.max(this.#lastOrder, games.at(0)?.order ?? 0);
    return games;
  }

  /** The files that are no longer needed, each with the one that has all its steps. Complete for `open`. */
  outdated(entries: readonly Entry[] = this.#entries('atHand')): Map<Entry, Entry> {
    return findOutdated(entries, ({ file }) => this.#read(file)?.log);
  }

  /** An entry's game, also if its file has been renamed since the list was made. */
  find(listed: Entry): (Save & { file: string }) | undefined {
    const save = this.#read(listed.file);
    if (save) return { ...save, log: logAsListed(save.log, save.summary, listed), file: listed.file };
    const forks = this.games('all').filter(({ id, file }) => id === listed.id && this.#read(file));
    const moved = forks.find(({ digest }) => digest === listed.digest) ?? forks.at(0);
    return moved && this.find(moved);
  }

  help(): Help {
    const marks = this.marks.unranked.read();
    this.#lastOrder = Math.max(this.#lastOrder, marks.at(-1)?.order ?? 0);
    return new Map(marks.reverse().map(({ key, order }) => [key, order]));
  }

  markHelp(setup: Setup): void {
    this.autosave.add(this.marks.unranked.add(dealOf(setup), 1));
  }

  /** The time, unless something that has been listed is later than that. */
  nextOrder(): number {
    this.#lastOrder = Math.max(Date.now(), this.#lastOrder + 1);
    return this.#lastOrder;
  }

  #gamesOf(entries: readonly Entry[]): Entry[] {
    const strikes = this.marks.struck.values();
    const outdated = this.outdated(entries);
    const games = entries
      .filter((entry) => !outdated.has(entry))
      .map((entry) => (strikes.get(entry.digest) && !entry.struck ? { ...entry, struck: true } : entry));
    return withRanks(games, this.help()).sort((a, b) => b.order - a.order || (a.digest < b.digest ? -1 : 1));
  }

  /** An entry for each file. */
  #entries(extent: Extent): Entry[] {
    const finished = this.archive[extent]();
    const open = this.files.readOpen().map(({ save, name }) => entryOf(save, name));
    return [...[...this.unwritten].map(([name, save]) => entryOf(save, name)), ...open, ...finished];
  }

  #read(file: string): Save | undefined {
    return this.unwritten.get(file) ?? this.files.read(file)?.save;
  }
}
