import type { Recording } from '../engine/recording';
import { summarize } from '../engine/scores';
import type { Autosave } from './autosave';
import { ifPossible, randomName } from './files';
import { type GameFile, isOpen } from './game-files';
import type { GameList } from './game-list';
import { currentMoment, fixedLength } from './save';

/** A longer file is written again as one line when its game is left. */
const mostLines = 200;

const continues = (log: string, earlier: string): boolean =>
  log.startsWith(earlier.slice(0, fixedLength(earlier)));

/**
 * Keeps the file of a game in play. It appends only to a file that it has named itself, so no locks are needed.
 * When that file has gone or changed, whatever the reason, it writes the whole game to a new one.
 */
export class GameWriter {
  /** For a resumed game, this starts as the file that it was found in. */
  file?: GameFile;
  #isOwner = false;
  readonly #unwrittenName = `unwritten/${randomName()}`;

  constructor(
    private readonly list: GameList,
    private readonly autosave: Autosave,
    private readonly id: string,
    { log }: Recording,
  ) {
    const origins = list.files.readOpen().filter(({ save }) => save.id === id && continues(log, save.log));
    this.file = origins.sort((a, b) => b.save.log.length - a.save.log.length).at(0);
  }

  update(recording: Recording): void {
    const { list, id } = this;
    const order = list.nextOrder();
    const before = list.unwritten.get(this.#unwrittenName) ?? this.file?.save;
    const dates = { ...currentMoment(), order, since: before?.summary.isBegun ? before.dates.since : order };
    const { setup, log } = recording;
    list.unwritten.set(this.#unwrittenName, { id, setup, log, dates, summary: summarize(recording) });
  }

  /** Throws when the disk refuses, and can be called again. */
  write(): void {
    const { file: before, list } = this;
    const unwritten = list.unwritten.get(this.#unwrittenName);
    if (!unwritten) return;
    const file = before && continues(unwritten.log, before.save.log) ? this.#claim(before) : undefined;
    // A new line of play must come after all that other copies have written, which a list takes note of.
    if (!file) list.games('highlights');
    const order = list.nextOrder();
    const save = {
      ...unwritten,
      dates: { ...unwritten.dates, order, since: file ? unwritten.dates.since : order },
    };
    this.file = file?.canAppend ? list.files.append(file, save) : list.files.create(save);
    this.#isOwner = true;
    list.unwritten.delete(this.#unwrittenName);

    if (file && !file.canAppend) this.autosave.force(this.file.name, file.name);
    else if (save.summary.status !== 'playing') this.autosave.force(this.file.name);
  }

  /** Puts the file away when the player leaves the game. Until then, undo can revive a finished one. */
  close(): void {
    const { file, list } = this;
    if (!file || !isOpen(file.name)) return;
    const { files } = list;
    const isOver = file.save.summary.status !== 'playing';
    const isThere = files.isUnchanged(file);
    const isLong = isThere && this.#isOwner && file.lines > (isOver ? 1 : mostLines);
    // On a full disk, a long file is as good as a short one.
    const short = isLong ? ifPossible(() => files.create(file.save)) : undefined;
    const whole = short ?? (isThere ? file : files.create(file.save));
    // A copy taken during play has the file's name, and must not overwrite it when it is merged back.
    const needsName = whole === file && this.#isOwner;
    this.file =
      ifPossible(() => {
        if (isOver) return list.archive.add(whole, list.evidence());
        return needsName ? files.rename(whole, 'open') : whole;
      }) ?? whole;
    this.#isOwner = false;
    if (isOver || short) this.autosave.force(this.file.name, short && file.name);
  }

  /** Takes a resumed game's file over. Gives nothing if it has changed, or another copy was quicker. */
  #claim(file: GameFile): GameFile | undefined {
    const { files } = this.list;
    if (!isOpen(file.name) || !files.isUnchanged(file)) return undefined;
    if (this.#isOwner || !file.canAppend) return file;
    const renamed = ifPossible(() => files.rename(file, 'open'));
    // A file that another program holds cannot be renamed, so it is replaced.
    if (!renamed) return files.isUnchanged(file) ? { ...file, canAppend: false } : undefined;
    this.file = renamed;
    this.#isOwner = true;
    return files.isUnchanged(renamed) ? renamed : undefined;
  }
}
