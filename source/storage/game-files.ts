import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import { fixedLength } from '../engine/action';
import type { Game } from '../engine/game';
import type { DataFolder } from './data-folder';
import { appendWhole, forceToDisk, ifPossible, randomName, removeFile, statsOf } from './files';
import type { Save } from './save';
import { canAppendTo, formatSave, parseSave } from './save-format';

/** Games that can still change lie in `open`. Files in `finished` never do, so they can be indexed. */
type Subfolder = 'open' | 'finished';

/** A game's file, as it was last read or written. */
export type GameFile = {
  /** The path in the data folder. */
  readonly name: string;
  readonly save: Save;
  readonly size: number;
  readonly canAppend: boolean;
  /** Whether the file has more than this, which cannot be read. */
  readonly isPartial?: boolean;
};

export const isOpen = (name: string): boolean => name.startsWith('open/');

/** No name is used twice, so merging two folders overwrites no game with another. */
const newName = (subfolder: Subfolder, id: string): string => `${subfolder}/${id}.${randomName()}.jsonl`;

/** Reads and writes single files. What they mean together is left to `GameList`. */
export class GameFiles {
  /** The files in `open` when it was last read, as they are asked for again and again. */
  #known = new Map<string, GameFile>();

  constructor(
    private readonly folder: DataFolder,
    private readonly games: readonly Game[],
  ) {}

  /** Hidden files are those that systems and sync services keep for themselves. */
  list(subfolder: Subfolder): string[] {
    const names = this.folder.list(subfolder).filter((name) => /^[^.].*\.jsonl?$/is.test(name));
    return names.map((name) => `${subfolder}/${name}`);
  }

  readOpen(): GameFile[] {
    const names = this.list('open');
    const files = names.flatMap((name) => this.read(name) ?? []);
    this.#known = new Map(files.map((file) => [file.name, file]));
    // Another window may have renamed a file between the listing and the reading.
    const isOutdated = files.length < names.length && String(this.list('open')) !== String(names);
    return isOutdated ? this.readOpen() : files;
  }

  /** Reports a file that cannot be used. Of one that is partly good, that part lives on under a new name. */
  read(name: string): GameFile | undefined {
    const { folder } = this;
    const [known, size] = [this.#known.get(name), this.#sizeOf(name)];
    if (known && known.size === size && !known.isPartial) return known;
    const text = folder.readText(name);
    if (text === undefined || size === undefined) return undefined;
    const { save, fault } = parseSave(text, basename(name), this.games);
    const canAppend = !fault && canAppendTo(text) && Buffer.byteLength(text) === size;
    const file = save && { name, save, size, canAppend, isPartial: fault !== undefined };
    if (!fault) return file;
    // Another window may be in the middle of writing a line.
    if (this.#sizeOf(name) !== size) return this.read(name);
    if (folder.excuse(name, fault)) return file;
    if (save) return this.#rescue(name, save) ?? file;
    folder.setAside(name);
    return undefined;
  }

  isUnchanged({ name, size }: GameFile): boolean {
    return this.#sizeOf(name) === size;
  }

  create(subfolder: Subfolder, save: Save): GameFile {
    const [name, text] = [newName(subfolder, save.id), formatSave(save)];
    this.folder.writeText(name, text);
    return { name, save, size: Buffer.byteLength(text), canAppend: true };
  }

  /** Adds what `save` has beyond the file's log. */
  append(file: GameFile, save: Save): GameFile {
    const line = formatSave(save, fixedLength(file.save.log));
    appendWhole(this.folder.pathOf(file.name), line);
    return { ...file, save, size: file.size + Buffer.byteLength(line) };
  }

  /** Of two windows that try this on one file, only one succeeds. It does not wait for a file that is held. */
  rename(file: GameFile): GameFile | undefined {
    const name = newName('open', file.save.id);
    const [from, to] = [file.name, name].map((each) => this.folder.pathOf(each));
    return ifPossible(() => (renameSync(from, to), { ...file, name }));
  }

  /** Forces a file to the disk. Only then is the one that it replaces removed. */
  force(name: string, replaced?: string): boolean {
    const isForced = forceToDisk(this.folder.pathOf(name));
    if (isForced && replaced && !this.folder.leftAlone.has(replaced))
      removeFile(this.folder.pathOf(replaced));
    return isForced;
  }

  #rescue(name: string, save: Save): GameFile | undefined {
    const rescued = ifPossible(() => this.create('open', save));
    if (rescued && this.force(rescued.name))
      this.folder.setAside(name, `; its game is kept up to move ${save.summary.moves}`);
    else this.folder.leaveAlone(name, `is damaged after move ${save.summary.moves}`);
    return rescued;
  }

  #sizeOf(name: string): number | undefined {
    return statsOf(this.folder.pathOf(name))?.size;
  }
}
