import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../engine/input-error';
import { decodeText } from '../notation/text';
import { causeOf, ifPossible, isMissing, moveFile, randomName, writeAtomically } from './files';

/** Not `env-paths`, which asks for the home folder as it loads, and so throws for a user who has none. */
export function findFolders(): { data: string; cache: string } {
  const { SLIDEKICK_HOME: own, LOCALAPPDATA, XDG_DATA_HOME, XDG_CACHE_HOME } = process.env;
  if (own) return { data: resolve(own), cache: resolve(own, 'cache') };
  const under = (chosen: string | undefined, usual: string): string =>
    join(chosen?.length ? chosen : join(findHome(), usual), 'slidekick');
  if (process.platform === 'darwin')
    return { data: under('', 'Library/Application Support'), cache: under('', 'Library/Caches') };
  if (process.platform !== 'win32')
    return { data: under(XDG_DATA_HOME, '.local/share'), cache: under(XDG_CACHE_HOME, '.cache') };
  const local = under(LOCALAPPDATA, 'AppData/Local');
  return { data: join(local, 'Data'), cache: join(local, 'Cache') };
}

function findHome(): string {
  const home = ifPossible(homedir);
  if (!home)
    throw new InputError('this user has no home folder; set SLIDEKICK_HOME to a folder for the games');
  return home;
}

/** `brief` fits a status line; `full` has the paths. */
export type Notice = { readonly brief: string; readonly full: string };

/** A file's name can hold characters that a terminal would act on. */
const escapeControls = (text: string): string =>
  text.replace(/\p{C}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16) ?? ''}}`);

/** What the player should be told about their data, each thing once. */
class Notices {
  #all: readonly Notice[] = [];
  readonly #listeners = new Set<() => void>();

  readonly list = (): readonly Notice[] => this.#all;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Returns a function that takes the notice back. */
  add(notice: Notice): () => void {
    const [brief, full] = [notice.brief, notice.full].map(escapeControls);
    if (!this.#all.some((each) => each.full === full)) this.#set([...this.#all, { brief, full }]);
    return () => this.#set(this.#all.filter((each) => each.full !== full));
  }

  #set(all: readonly Notice[]): void {
    this.#all = all;
    // A damaged file may turn up while React is at work, when it must not be disturbed.
    for (const listener of this.#listeners) queueMicrotask(listener);
  }
}

/** The player's folder. Whatever cannot be read in it is reported, and never destroyed. */
export class DataFolder {
  readonly notices = new Notices();
  readonly #untouchable = new Set<string>();

  constructor(
    readonly root: string,
    readonly cache = join(root, 'cache'),
  ) {}

  pathOf(name: string): string {
    return join(this.root, name);
  }

  readText(name: string): string | undefined {
    try {
      return decodeText(readFileSync(this.pathOf(name)));
    } catch (error) {
      if (!isMissing(error)) this.leaveAlone(name, `cannot be read (${causeOf(error)})`);
      return undefined;
    }
  }

  writeText(name: string, text: string): void {
    if (!this.#untouchable.has(name)) writeAtomically(this.pathOf(name), text);
  }

  /** Returns the path, or nothing when the file cannot be written. */
  exportText(name: string, text: string): string | undefined {
    const path = this.pathOf(join('exports', name));
    return ifPossible(() => {
      writeAtomically(path, `${text}\n`);
      return path;
    });
  }

  leaveAlone(name: string, reason: string): void {
    this.#untouchable.add(name);
    this.notices.add({
      brief: `${basename(name)} ${reason}`,
      full: `${this.pathOf(name)} ${reason}; it is left as it is`,
    });
  }

  /** `outcome` ends the full notice. */
  setAside(name: string, outcome = ''): void {
    const kept = this.pathOf(join('damaged', `${basename(name)}.${randomName()}`));
    try {
      moveFile(this.pathOf(name), kept);
      this.notices.add({
        brief: `Set aside a damaged file: ${basename(name)}`,
        full: `${this.pathOf(name)} is damaged, and was set aside as ${kept}${outcome}`,
      });
    } catch {
      this.leaveAlone(name, 'is damaged');
    }
  }
}
