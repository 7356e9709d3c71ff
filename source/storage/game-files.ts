import { constants, statSync, truncateSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Game } from '../engine/game';
import type { DataFolder } from './data-folder';
import { forceToDisk, ifPossible, moveFile, namesIn, randomName, sizeOf, withFile } from './files';
import { type Entry, entryOf, fixedLength, type Save } from './save';
import { formatSave, parseSave } from './save-format';

/** Games that can still change lie in `open`. Files in `finished` never do, so they can be indexed. */
type Subfolder = 'open' | 'finished';

/** A game's file, as it was last read or written. */
export type GameFile = {
  /** The path in the data folder. */
  readonly name: string;
  readonly save: Save;
  readonly size: number;
  readonly lines: number;
  readonly canAppend: boolean;
};

export const isOpen = (name: string): boolean => name.startsWith('open/');

/** No name is used twice, so merging two folders overwrites no game with another. */
const newName = (subfolder: Subfolder, id: string): string => `${subfolder}/${id}.${randomName()}.jsonl`;

/** Reads and writes single files. What they mean together is left to `reconcile`. */
export class GameFiles {
  /** The files in `open`, which are asked for again and again. */
  #known = new Map<string, GameFile>();

  constructor(
    private readonly folder: DataFolder,
    private readonly games: readonly Game[],
  ) {}

  /** Hidden files are those that systems and sync services keep for themselves. */
  list(subfolder: Subfolder): string[] {
    return namesIn(this.folder.pathOf(subfolder))
      .filter((name) => /^[^.].*\.jsonl?$/s.test(name))
      .map((name) => `${subfolder}/${name}`);
  }

  /** Changes whenever a file enters or leaves `finished`. A copy can bring its `mtime` along, but no `ctime`. */
  stampOfFinished(): string | undefined {
    const stats = ifPossible(() => statSync(this.folder.pathOf('finished')));
    return stats && [stats.ino, stats.ctimeMs, stats.mtimeMs].join();
  }

  readOpen(): GameFile[] {
    const names = this.list('open');
    const files = names.flatMap((name) => this.read(name) ?? []);
    // Another copy may have renamed a file between the listing and the reading.
    const renamed = files.length < names.length ? this.list('open') : [];
    const late = renamed.filter((name) => !names.includes(name)).flatMap((name) => this.read(name) ?? []);
    this.#known = new Map([...files, ...late].map((file) => [file.name, file]));
    return [...this.#known.values()];
  }

  readEntry(name: string): Entry | undefined {
    const file = this.read(name);
    return file && entryOf(file.save, file.name);
  }

  /** Reports a file that cannot be used. Of one that is partly good, that part lives on under a new name. */
  read(name: string): GameFile | undefined {
    const size = sizeOf(this.folder.pathOf(name));
    const known = this.#known.get(name);
    if (known && known.size === size) return known;
    const text = this.folder.readText(name);
    if (text === undefined || size === undefined) return undefined;
    const parsed = parseSave(text, basename(name), this.games);
    if (parsed === 'newer') this.folder.leaveAlone(name, 'needs a newer Slidekick');
    if (parsed === 'damaged') this.folder.setAside(name);
    if (typeof parsed === 'string') return undefined;

    const { save, lines, isCut, canAppend } = parsed;
    // Another copy may be in the middle of writing a line.
    if (isCut && sizeOf(this.folder.pathOf(name)) !== size) return this.read(name);
    const rescued = isCut && ifPossible(() => this.create(save));
    if (rescued) {
      forceToDisk(this.folder.pathOf(rescued.name));
      this.folder.setAside(name, `; its game is kept up to move ${save.summary.moves}`);
      return rescued;
    }
    if (isCut) this.folder.leaveAlone(name, `is damaged after move ${save.summary.moves}`);
    return { name, save, size, lines, canAppend: canAppend && Buffer.byteLength(text) === size };
  }

  isUnchanged({ name, size }: GameFile): boolean {
    return sizeOf(this.folder.pathOf(name)) === size;
  }

  create(save: Save): GameFile {
    const name = newName('open', save.id);
    const text = formatSave(save);
    this.folder.writeText(name, text);
    return this.#remember({ name, save, size: Buffer.byteLength(text), lines: 1, canAppend: true });
  }

  /** Adds what `save` has beyond the file's log. */
  append(file: GameFile, save: Save): GameFile {
    const line = Buffer.from(formatSave(save, fixedLength(file.save.log)));
    const path = this.folder.pathOf(file.name);
    try {
      // Unlike the flag `a`, these do not make a file that has just been renamed.
      withFile(path, constants.O_WRONLY | constants.O_APPEND, (descriptor) =>
        writeFileSync(descriptor, line),
      );
    } catch (error) {
      // A full disk must not leave half a line.
      ifPossible(() => truncateSync(path, file.size));
      throw error;
    }
    return this.#remember({ ...file, save, size: file.size + line.length, lines: file.lines + 1 });
  }

  /** Of two copies that try this on one file, only one succeeds. A file of format 1 keeps its name, its id. */
  rename(file: GameFile, subfolder: Subfolder): GameFile {
    const name = file.name.endsWith('.json')
      ? `${subfolder}/${basename(file.name, '.json')}.${randomName()}.json`
      : newName(subfolder, file.save.id);
    moveFile(this.folder.pathOf(file.name), this.folder.pathOf(name));
    return this.#remember({ ...file, name });
  }

  #remember(file: GameFile): GameFile {
    if (isOpen(file.name)) this.#known.set(file.name, file);
    return file;
  }
}
