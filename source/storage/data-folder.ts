import { readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { refuse } from '../engine/input-error';
import { decodeText } from '../notation/text';
import { causeOf, ifPossible, isAtRest, isMissing, moveFile, randomName, writeAtomically } from './files';

/**
 * `SLIDEKICK_HOME` may be synced, so the cache goes there only where the environment names no home folder.
 * Not `env-paths`, which asks for the home folder as it loads, and so throws for a user who has none.
 */
export function findFolders(): { data: string; cache: string } {
  const { SLIDEKICK_HOME: own, HOME, LOCALAPPDATA, XDG_DATA_HOME, XDG_CACHE_HOME } = process.env;
  const home = own ? HOME : ifPossible(homedir);
  // The XDG specification says to ignore a relative path, such as one with a `~` that no shell has expanded.
  const under = (chosen: string | undefined, usual: string, name = ''): string | undefined => {
    const parent = [chosen, home && join(home, usual)].find((path) => path && isAbsolute(path));
    return parent && join(parent, 'slidekick', name);
  };
  const [usualData, cache] =
    process.platform === 'win32'
      ? ['Data', 'Cache'].map((name) => under(LOCALAPPDATA, 'AppData/Local', name))
      : process.platform === 'darwin'
        ? [under('', 'Library/Application Support'), under('', 'Library/Caches')]
        : [under(XDG_DATA_HOME, '.local/share'), under(XDG_CACHE_HOME, '.cache')];
  const data = own ? resolve(own) : usualData;
  if (!data) refuse('this user has no home folder; set SLIDEKICK_HOME to one for the games');
  return { data, cache: cache ?? join(data, 'cache') };
}

/** What is wrong with a file's text. */
export type Fault = 'cut' | 'damaged' | 'newer';

/** `brief` fits a status line; `full` has the paths. */
type Notice = { readonly brief: string; readonly full: string };

/** A file's name can hold characters that a terminal would act on. */
const escapeControls = (text: string): string =>
  text.replace(/\p{C}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16) ?? ''}}`);

/** What the player should be told about their data: one notice for each topic. */
class Notices {
  readonly #byTopic = new Map<string, Notice>();
  readonly #listeners = new Set<() => void>();

  readonly list = (): Notice[] => [...this.#byTopic.values()];

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  add(topic: string, brief: string, full: string): void {
    const notice = { brief: escapeControls(brief), full: escapeControls(full) };
    if (this.#byTopic.get(topic)?.full === notice.full) return;
    this.#byTopic.set(topic, notice);
    this.#announce();
  }

  drop(topic: string): void {
    if (this.#byTopic.delete(topic)) this.#announce();
  }

  #announce(): void {
    // A damaged file may turn up while React is at work, when it must not be disturbed.
    for (const listener of this.#listeners) queueMicrotask(listener);
  }
}

/** The player's folder. Whatever cannot be read in it is reported, and never destroyed. */
export class DataFolder {
  readonly notices = new Notices();
  /** Whether the system has refused to show a file or a subfolder, so that lists may lack games. */
  isPartlyUnreadable = false;
  /** The files that must be neither written nor removed, until they have been read again. */
  readonly leftAlone = new Set<string>();

  constructor(
    readonly root: string,
    readonly cache = join(root, 'cache'),
  ) {}

  pathOf(name: string): string {
    return join(this.root, name);
  }

  list(subfolder: string): string[] {
    return this.#read(subfolder, (path) => readdirSync(path)) ?? [];
  }

  readText(name: string): string | undefined {
    return this.#read(name, (path) => decodeText(readFileSync(path)));
  }

  writeText(name: string, text: string): void {
    if (!this.leftAlone.has(name)) writeAtomically(this.pathOf(name), text);
  }

  /** For a write that is not tried again. Returns whether it worked; if not, the player is told. */
  trySaving(what: string, write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      const brief = `Cannot save ${what}: ${causeOf(error)}`;
      this.notices.add(what, brief, `${brief} (in ${this.root})`);
      return false;
    }
  }

  /** Leaves a file alone, and returns true, if an upgrade or the end of a copy may yet make it readable. */
  excuse(name: string, fault: Fault): boolean {
    if (fault === 'damaged' || (fault === 'cut' && isAtRest(this.pathOf(name)))) return false;
    this.leaveAlone(name, fault === 'cut' ? 'is damaged, or still being copied' : 'needs a newer Slidekick');
    return true;
  }

  leaveAlone(name: string, reason: string): void {
    this.leftAlone.add(name);
    const full = `${this.pathOf(name)} ${reason}; it is left as it is`;
    this.notices.add(name, `${basename(name)} ${reason}`, full);
  }

  /** Moves a file to `damaged`, or puts it there by `transfer`. `ending` ends the full notice. */
  setAside(name: string, ending = '', transfer = moveFile): void {
    const [path, kept] = [name, `damaged/${basename(name)}.${randomName()}`].map((each) => this.pathOf(each));
    try {
      transfer(path, kept);
      const brief = `Set aside a damaged file: ${basename(name)}`;
      this.notices.add(name, brief, `${path} is damaged, and was set aside as ${kept}${ending}`);
    } catch {
      this.leaveAlone(name, 'is damaged');
    }
  }

  #read<Result>(name: string, read: (path: string) => Result): Result | undefined {
    try {
      const result = read(this.pathOf(name));
      if (this.leftAlone.delete(name)) this.notices.drop(name);
      return result;
    } catch (error) {
      if (isMissing(error)) return undefined;
      this.isPartlyUnreadable = true;
      this.leaveAlone(name, `cannot be read (${causeOf(error)})`);
      return undefined;
    }
  }
}
