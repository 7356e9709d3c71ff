import { fixedLength } from '../engine/action';
import { tookHelp, wasHelped } from '../engine/ranking';
import type { Recording } from '../engine/recording';
import { summarize } from '../engine/scores';
import { ifPossible, randomName, uniqueName } from './files';
import { type GameFile, isOpen } from './game-files';
import type { GameList } from './game-list';
import { currentMoment, entryOf, type Save } from './save';

/** Whether a log goes on from a file's. */
const continues = (log: string, { save }: GameFile): boolean =>
  log.startsWith(save.log.slice(0, fixedLength(save.log)));

/**
 * Keeps a game in play. Its file gets a new name with each new step, so no copy of the folder can overwrite it with an
 * older one, and only one window can take it over, without locks. When the file has gone or changed, whatever the
 * reason, the whole game is written to a new one.
 */
export class OpenGame {
  readonly id: string;
  /** For a resumed game, this starts as the file that it was found in. */
  #file?: GameFile;
  #latest: Recording;
  #isNew: boolean;
  #hasWritten = false;
  #isClosed = false;
  #isUnranked = false;
  #listener?: () => void;
  readonly #unwrittenName = `unwritten/${randomName()}`;

  constructor(
    private readonly list: GameList,
    opened: Recording,
    resumedId?: string,
  ) {
    const id = (this.id = resumedId ?? uniqueName());
    const { log } = (this.#latest = opened);
    this.#isNew = resumedId === undefined;
    // Listing brings the order up to date.
    list.games('atHand');
    const origins = list.files.readOpen().filter((file) => file.save.id === id && continues(log, file));
    this.#file = origins.sort((a, b) => b.save.log.length - a.save.log.length).at(0);
  }

  /** Only a change is written, and a moment later. */
  save(recording: Recording): void {
    const { list, id } = this;
    const { setup, log } = recording;
    if (log === this.#latest.log && !this.#isNew) return;
    if (tookHelp(this.#latest, recording) && !this.#isUnranked) list.markHelp(setup);
    if (this.#isNew) list.autosave.add(() => list.archive.admit(id));
    [this.#latest, this.#isNew, this.#isClosed] = [recording, false, false];
    const order = list.nextOrder();
    const before = list.unwritten.get(this.#unwrittenName) ?? this.#file?.save;
    const dates = { ...currentMoment(), order, since: before?.summary.isBegun ? before.dates.since : order };
    list.unwritten.set(this.#unwrittenName, { id, setup, log, dates, summary: summarize(recording) });
    list.autosave.add(this.#write);
  }

  /** Puts the game away. Until then, undo can revive a finished one. */
  close(): void {
    this.#isClosed = true;
    this.list.autosave.add(this.#write);
    this.list.autosave.write();
  }

  /** Calls back when a save finds that something outside this game has unranked it. */
  onUnranked(listener: () => void): void {
    this.#listener = listener;
  }

  readonly #write = (): void => {
    const unwritten = this.list.unwritten.get(this.#unwrittenName);
    if (unwritten) this.#store(unwritten);
    if (this.#isClosed && this.#file && isOpen(this.#file.name)) this.#putAway(this.#file);
  };

  #store(unwritten: Save): void {
    const { list } = this;
    const from = this.#claim(unwritten);
    // This save must come after the marks, and a new line of play after all that other windows have written.
    const help = list.help();
    if (!from) list.games('atHand');
    const order = list.nextOrder();
    const since = from ? unwritten.dates.since : order;
    const save = { ...unwritten, dates: { ...unwritten.dates, order, since } };
    const file = from?.canAppend ? list.files.append(from, save) : list.files.create('open', save);
    [this.#file, this.#hasWritten] = [file, true];
    list.unwritten.delete(this.#unwrittenName);
    const isOver = save.summary.status !== 'playing';
    if (from && !from.canAppend) this.#force(file, from);
    else if (isOver && !this.#isClosed) this.#force(file);

    if (!save.summary.ranked || this.#isUnranked || this.#isClosed) return;
    // Only a list knows of forks and other attempts, and it costs too much to be made at every move.
    this.#isUnranked =
      isOver || !from
        ? list.games('atHand').some((entry) => entry.file === file.name && !entry.ranked)
        : wasHelped(entryOf(save, file.name), help);
    if (this.#isUnranked) this.#listener?.();
  }

  /** The file that this save goes on from. Gives nothing if that has changed, or another window was quicker. */
  #claim({ log }: Save): GameFile | undefined {
    const [{ files }, file] = [this.list, this.#file];
    if (!file || !isOpen(file.name) || !continues(log, file) || !files.isUnchanged(file)) return undefined;
    const isOnlyWaiting = this.#hasWritten && fixedLength(log) === fixedLength(file.save.log);
    if (!file.canAppend || isOnlyWaiting) return file;
    // A file that another program holds cannot be renamed, so it is replaced.
    this.#file = files.rename(file) ?? { ...file, canAppend: false };
    return files.isUnchanged(this.#file) ? this.#file : undefined;
  }

  /** Writes the game again as one line. */
  #putAway(file: GameFile): void {
    const { files, archive } = this.list;
    const { save } = file;
    const isOver = save.summary.status !== 'playing';
    // Were the two files equal, another window might clear up the new one while this one removes the old.
    const later = { ...save, dates: { ...save.dates, order: save.dates.order + 1 } };
    const write = (): GameFile => (isOver ? archive.add(save) : files.create('open', later));
    // On a full disk, a file that is still there is as good where it is.
    if (!files.isUnchanged(file)) this.#force((this.#file = write()));
    else if (this.#hasWritten || isOver) ifPossible(() => this.#force((this.#file = write()), file));
    this.#hasWritten = false;
    archive.keepState(this.id, this.#latest);
  }

  #force({ name }: GameFile, replaced?: GameFile): void {
    this.list.autosave.add(() => this.list.files.force(name, replaced?.name));
  }
}
