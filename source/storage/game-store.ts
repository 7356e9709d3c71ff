import { formatCode } from '../engine/code';
import { addDays, dailySetup, dateOf } from '../engine/daily';
import type { Game } from '../engine/game';
import { type Recording, type Setup, statusOf } from '../engine/recording';
import type { Moment } from '../engine/scores';
import { Autosave } from './autosave';
import { Checkpoints } from './cache';
import type { DataFolder } from './data-folder';
import { forceToDisk, ifPossible, removeFile, removeTemporaries, uniqueName } from './files';
import { isOpen } from './game-files';
import { GameList, lastingId } from './game-list';
import { GameWriter } from './game-writer';
import { Notes } from './notes';
import { dealOf, digestOf, type Entry } from './save';

export { currentMoment, type Entry } from './save';
export { readSavedGame } from './save-format';

/** A game in play. */
export type OpenGame = {
  readonly id: string;
  /** Only a change is written, and a moment later. */
  save(recording: Recording): void;
  close(): void;
  /** Calls back when something outside this game has unranked it. Returns a function that stops that. */
  onUnranked(listener: () => void): () => void;
};

/** After this long, no copy is still showing the result of a game. */
const staleMs = 86_400_000;

/** All the player's games. Lists are newest first, and include what could not be written yet. */
export class GameStore {
  readonly #list: GameList;
  readonly #checkpoints: Checkpoints;
  readonly #autosave: Autosave;
  readonly #reviews: Notes;

  constructor(
    private readonly folder: DataFolder,
    games: readonly Game[],
  ) {
    this.#list = new GameList(folder, games);
    this.#checkpoints = new Checkpoints(folder.cache);
    this.#autosave = new Autosave(folder);
    this.#reviews = new Notes(folder.pathOf('reviews'));
  }

  /** Only this list has the marks of reviews. */
  all(): Entry[] {
    const reviews = this.#reviews.read();
    return this.#list.games('all').map((game) => {
      const review = reviews.get(game.digest)?.at(-1);
      return review ? { ...game, accuracy: review.value } : game;
    });
  }

  /** Enough to know the bests, the averages and the last game, however many there are. */
  highlights(): Entry[] {
    return this.#list.games('highlights');
  }

  unfinished(): Entry[] {
    return this.highlights().filter(({ status }) => status === 'playing');
  }

  /** Gives nothing when the file has gone or is damaged. */
  load(entry: Entry): Recording | undefined {
    const found = this.#list.find(entry);
    if (!found) return undefined;
    const { save, file } = found;
    const recording = this.#checkpoints.play(save.id, save);
    if (!recording) this.folder.setAside(file);
    else this.#checkpoints.keep(save.id, recording);
    return recording;
  }

  /** Much quicker than `load`, as nothing is played. */
  codeOf(entry: Entry): string | undefined {
    const found = this.#list.find(entry);
    return found && formatCode(found.save);
  }

  /** Starts to keep a new game, or with an id, a resumed one. Nothing is written before `save`. */
  open(opened: Recording, resumedId?: string): OpenGame {
    const [list, autosave] = [this.#list, this.#autosave];
    // Listing brings the order up to date.
    this.highlights();
    const id = resumedId === undefined ? uniqueName() : lastingId(resumedId);
    const writer = new GameWriter(list, autosave, id, opened);
    const listeners = new Set<() => void>();
    let latest = resumedId === undefined ? undefined : opened;
    let [isClosed, isUnranked] = [false, false];

    const unrankIf = (isSo: (recording: Recording) => boolean): void => {
      const recording = latest ?? opened;
      if (isUnranked || !recording.ranked || !isSo(recording)) return;
      isUnranked = true;
      for (const listener of listeners) listener();
    };
    const wasHelped = (recording: Recording): boolean =>
      statusOf(recording) === 'playing' && list.evidence().unranked.has(dealOf(recording.setup));
    const isListedUnranked = (): boolean =>
      this.highlights().some(({ file, ranked }) => file === writer.file?.name && !ranked);

    const write = (): void => {
      if (!latest) return;
      unrankIf(wasHelped);
      const before = writer.file;
      if (!before && resumedId === undefined) list.archive.admit(id, list.evidence());
      writer.write();
      if (isClosed) {
        writer.close();
        this.#checkpoints.keep(id, latest);
      } else if (writer.file?.name !== before?.name || statusOf(latest) !== 'playing') {
        // A fork or another attempt may have the rank. A list costs too much to be made at every move.
        unrankIf(isListedUnranked);
      }
    };

    return {
      id,
      save: (recording) => {
        if (recording.log === latest?.log) return;
        // The player has taken help here, which other copies of this game must hear of.
        if (!isUnranked && (latest ?? opened).ranked && !recording.ranked) this.#noteHelp(recording);
        [latest, isClosed] = [recording, false];
        writer.update(recording);
        autosave.add(write);
      },
      close: () => {
        isClosed = true;
        autosave.add(write);
        autosave.write();
      },
      onUnranked: (listener) => {
        if (isUnranked) listener();
        listeners.add(listener);
        unrankIf(wasHelped);
        const stopWatching = opened.ranked ? list.unranked.watch(() => unrankIf(wasHelped)) : undefined;
        return () => {
          listeners.delete(listener);
          stopWatching?.();
        };
      },
    };
  }

  /** What studying or playing this game could give away: itself, another ranked game or daily of its deal, or nothing. */
  stakeIn(recording: Recording, now: Moment): 'own' | 'other' | undefined {
    const { setup } = recording;
    const twins = this.unfinished().filter(({ ranked, deal }) => ranked && deal === dealOf(setup));
    if (twins.length > 0)
      return twins.every(({ digest }) => digest === digestOf(recording)) ? 'own' : 'other';
    // A friend's date may be a day ahead.
    const dailies = [dateOf(now), addDays(dateOf(now), 1)].map((date) => this.dailySetup(setup.game, date));
    return dailies.some(({ fair, seed }) => fair && String(seed) === String(setup.seed))
      ? 'other'
      : undefined;
  }

  /** The next attempt at a daily game. Only the first is ranked, and only if its deal has not been seen. */
  dailySetup(game: Game, date: string): Setup {
    const setup = dailySetup(game, date, this.highlights());
    return {
      ...setup,
      fair: setup.fair && !(game.dailyRules && this.#list.evidence().unranked.has(dealOf(setup))),
    };
  }

  /** Unranks every game of this deal that is not over, in every copy, and also one that is yet to start. */
  unrankDeal(recording: Recording): void {
    // The note's order must come after that of every game that has ended.
    this.#autosave.write();
    this.highlights();
    this.#noteHelp(recording);
    this.#autosave.write();
  }

  /** Remembers a review's mark, if the game is a stored one. */
  noteAccuracy(recording: Recording, accuracy: number): void {
    const digest = digestOf(recording);
    const isIt = (entry: Entry): boolean => entry.digest === digest;
    if (this.#reviews.read().get(digest)?.at(-1)?.value === accuracy) return;
    if (!this.highlights().some(isIt) && !this.all().some(isIt)) return;
    this.#reviews.add(digest, { order: this.#list.nextOrder(), value: accuracy });
    // A review can be run again, so a folder that cannot be written deserves no warning.
    ifPossible(this.#reviews.write);
  }

  flush(): void {
    this.#autosave.flush();
  }

  /** Flushes, and then clears up after merges and after processes that were killed. */
  tidy(): void {
    this.flush();
    const [list, folder] = [this.#list, this.folder];
    for (const [{ file }, holder] of list.outdated()) {
      if (isOpen(file) && forceToDisk(folder.pathOf(holder.file))) removeFile(folder.pathOf(file));
    }
    const open = list.files.readOpen();
    for (const file of open) {
      const { summary, dates } = file.save;
      if (summary.status !== 'playing' && Date.now() - dates.time > staleMs)
        ifPossible(() => list.archive.add(file, list.evidence()));
    }
    this.#checkpoints.keepOnly(open.map(({ save }) => save.id));
    removeTemporaries(folder.cache);
    for (const name of ['.', 'open', 'exports']) removeTemporaries(folder.pathOf(name));
  }

  #noteHelp({ setup }: Recording): void {
    const { unranked } = this.#list;
    if (unranked.read().has(dealOf(setup))) return;
    unranked.add(dealOf(setup), { order: this.#list.nextOrder(), value: 1 });
    this.#autosave.add(unranked.write);
  }
}
