import type { Recording } from '../engine/recording';
import { summarize } from '../engine/scores';
import { ifPossible } from './files';
import { type GameFile, type GameFiles, isOpen } from './game-files';
import { currentMoment, fixedLength, type Save } from './save';

/** A longer file is written again as one line when its game is left. */
const mostLines = 200;

/** What a writer needs of the store. */
type Context = {
  readonly files: GameFiles;
  readonly nextOrder: () => number;
  readonly archive: (file: GameFile) => GameFile;
  readonly force: (file: string, replaced?: string) => void;
};

export function continues(log: string, earlier: string): boolean {
  return log.startsWith(earlier.slice(0, fixedLength(earlier)));
}

/**
 * Keeps the file of a game in play. It appends only to a file that it has named itself, so no locks are needed.
 * When that file has gone or changed, whatever the reason, it writes the whole game to a new one.
 */
export class GameWriter {
  /** The newest state, until it is on disk. */
  unwritten?: Save;
  #isOwner = false;

  constructor(
    private readonly context: Context,
    readonly id: string,
    /** For a resumed game, this starts as the file that it was found in. */
    public file?: GameFile,
  ) {}

  update(recording: Recording): void {
    const order = this.context.nextOrder();
    const before = this.unwritten ?? this.file?.save;
    const dates = { ...currentMoment(), order, since: before?.summary.isBegun ? before.dates.since : order };
    const { setup, log } = recording;
    this.unwritten = { id: this.id, setup, log, dates, summary: summarize(recording) };
  }

  /** Returns whether it made a new file. Throws when the disk refuses, and can be called again. */
  write(): boolean {
    const { file: before, context } = this;
    if (!this.unwritten) return false;
    const order = context.nextOrder();
    const save = { ...this.unwritten, dates: { ...this.unwritten.dates, order } };
    const file = before && continues(save.log, before.save.log) ? this.#claim(before) : undefined;
    if (file?.canAppend) {
      this.file = context.files.append(file, save);
    } else {
      this.file = context.files.create(file ? save : { ...save, dates: { ...save.dates, since: order } });
      this.#isOwner = true;
    }
    const replaced = file && !file.canAppend ? file.name : undefined;
    if (replaced ?? save.summary.status !== 'playing') context.force(this.file.name, replaced);
    this.unwritten = undefined;
    return !file?.canAppend;
  }

  /** Puts the file away when the player leaves the game. Until then, undo can revive a finished one. */
  close(): void {
    const { file, context } = this;
    if (!file || !isOpen(file.name)) return;
    const { files } = context;
    const isOver = file.save.summary.status !== 'playing';
    const isThere = files.isUnchanged(file);
    const isLong = this.#isOwner && file.lines > (isOver ? 1 : mostLines);
    // On a full disk, a long file is as good as a short one.
    let kept = isThere
      ? (isLong && ifPossible(() => files.create(file.save))) || file
      : files.create(file.save);
    const replaced = isThere && kept !== file ? file.name : undefined;
    if (isOver) kept = ifPossible(() => context.archive(kept)) ?? kept;
    // A copy that was taken during play has this name, and must not overwrite the file if it comes back.
    else if (kept === file && this.#isOwner) kept = ifPossible(() => files.rename(file, 'open')) ?? file;
    if (isOver || replaced) context.force(kept.name, replaced);
    this.file = kept;
    this.#isOwner = false;
  }

  /** Takes a resumed game's file over. Gives nothing if it has changed, or another copy was quicker. */
  #claim(file: GameFile): GameFile | undefined {
    const { files } = this.context;
    if (!isOpen(file.name) || !files.isUnchanged(file)) return undefined;
    if (this.#isOwner || !file.canAppend) return file;
    const renamed = ifPossible(() => files.rename(file, 'open'));
    // A file that is held by another program, and cannot be renamed, is replaced.
    if (!renamed) return files.isUnchanged(file) ? { ...file, canAppend: false } : undefined;
    this.file = renamed;
    this.#isOwner = true;
    return files.isUnchanged(renamed) ? renamed : undefined;
  }
}
