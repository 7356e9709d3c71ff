import { formatCode } from '../engine/code';
import { addDays, dailySetup, dateOf } from '../engine/daily';
import type { Game } from '../engine/game';
import { nextAttempt, type RankHolder, stakeIn } from '../engine/ranking';
import type { Recording, Setup } from '../engine/recording';
import { type Moment, ofVariant, type Variant } from '../engine/scores';
import type { DataFolder } from './data-folder';
import { ifPossible, removeTemporaries } from './files';
import { isOpen } from './game-files';
import { GameList } from './game-list';
import { OpenGame } from './open-game';
import { dealOf, digestOf, type Entry, type Save } from './save';

/** Accuracies on different scales cannot be compared, so each scale has keys of its own. The first has the bare digest. */
const accuracyKey = ({ accuracyScale = 1 }: Game, digest: string): string =>
  accuracyScale === 1 ? digest : `${digest}-${accuracyScale}`;

/** All the player's games. Lists are newest first, and include what could not be written yet. */
export class GameStore {
  readonly #list: GameList;

  constructor(
    private readonly folder: DataFolder,
    games: readonly Game[],
  ) {
    this.#list = new GameList(folder, games);
  }

  /** Only this list has accuracies. */
  all(): Entry[] {
    const accuracies = this.#list.marks.reviews.values();
    return this.#list.games('all').map((entry) => {
      const accuracy = accuracies.get(accuracyKey(entry.game, entry.digest));
      return accuracy === undefined ? entry : { ...entry, accuracy };
    });
  }

  /** Enough to know the bests, the averages and the last game, however many there are. */
  highlights(): Entry[] {
    return this.#list.games('highlights');
  }

  unfinished(): Entry[] {
    return this.#list.games('atHand').filter(({ status }) => status === 'playing');
  }

  /** The highlights with these rules, but for one game. It lacks the finished ones until any `indexing` is done. */
  others(variant: Variant, exceptId?: string): Entry[] {
    return ofVariant(this.#list.games('atHand'), variant).filter(({ id }) => id !== exceptId);
  }

  get indexing(): Promise<void> | undefined {
    return this.#list.archive.indexing;
  }

  /** The games with moves that the disk has refused so far. */
  unsaved(): Save[] {
    return [...this.#list.unwritten.values()].filter(({ summary }) => summary.isBegun);
  }

  /** Gives nothing when the file has gone or is damaged. */
  load(entry: Entry): Recording | undefined {
    const found = this.#list.find(entry);
    const recording = found && this.#list.archive.play(found);
    if (found && !recording) this.folder.setAside(found.file);
    return recording;
  }

  /** Much quicker than `load`, as nothing is played. */
  codeOf(entry: Entry): string | undefined {
    const found = this.#list.find(entry);
    return found && formatCode(found);
  }

  /** Starts to keep a new game, or with an id, a resumed one. Nothing is written before `save`. */
  open(opened: Recording, resumedId?: string): OpenGame {
    return new OpenGame(this.#list, opened, resumedId);
  }

  /** What studying or playing this game could give away. */
  stakeIn(recording: Recording, now: Moment): RankHolder {
    const { setup } = recording;
    // A friend's date may be a day ahead.
    const dailies = [0, 1].map((days) => this.dailySetup(setup.game, addDays(dateOf(now), days)));
    const coming = dailies.filter(({ fair }) => fair).map(dealOf);
    return stakeIn({ deal: dealOf(setup), digest: digestOf(recording) }, this.highlights(), coming);
  }

  /** The next attempt at a daily game. */
  dailySetup(game: Game, date: string): Setup {
    const daily = dailySetup(game, date);
    return nextAttempt(daily, dealOf(daily), this.highlights(), this.#list.help());
  }

  /** Unranks every game of this deal that is not over, in every window, and also one that is yet to start. */
  unrankDeal(recording: Recording): void {
    // The mark's order must come after that of every game that has ended.
    this.flush();
    this.highlights();
    this.#list.markHelp(recording.setup);
    this.flush();
  }

  /** Remembers a review's accuracy, on the scale that the game's coach has now, if the game is a stored one. */
  noteAccuracy(recording: Recording, accuracy: number): void {
    const digest = digestOf(recording);
    const key = accuracyKey(recording.setup.game, digest);
    const isIt = (entry: Entry): boolean => entry.digest === digest;
    if (!this.highlights().some(isIt) && !this.all().some(isIt)) return;
    // A review can be run again, so a folder that cannot be written deserves no warning.
    ifPossible(this.#list.marks.reviews.add(key, accuracy));
  }

  /** Takes a game out of the records, or puts it back. */
  strike({ digest }: Entry, isStruck: boolean): void {
    this.#list.autosave.add(this.#list.marks.struck.add(digest, Number(isStruck)));
    this.flush();
  }

  /** Twice, as a save can ask for its file to be forced to the disk. */
  flush(): void {
    this.#list.autosave.write();
    this.#list.autosave.write();
  }

  /** Flushes, and then clears up after merges and after processes that were killed. */
  tidy(): void {
    this.flush();
    const list = this.#list;
    for (const [{ file }, holder] of list.outdated()) if (isOpen(file)) list.files.force(holder.file, file);
    for (const name of ['.', 'open', 'exports']) removeTemporaries(this.folder.pathOf(name));
  }
}
