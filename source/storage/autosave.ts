import { promises as fs } from 'node:fs';
import type { DataFolder } from './data-folder';
import { causeOf, forceToDisk, removeFile } from './files';

const delayMs = 100;
const retryMs = 1000;

/** Throws when the disk refuses, and is then called again. */
type Job = () => void;

/** Writes a moment after a change, off the key's path, and keeps trying while the disk refuses. */
export class Autosave {
  readonly #waiting = new Set<Job>();
  /** The files that are being forced to the disk, each with the one that can then be removed. */
  readonly #unforced = new Map<string, string | undefined>();
  #timer?: NodeJS.Timeout;
  #dropWarning?: () => void;

  constructor(private readonly folder: DataFolder) {}

  add(job: Job): void {
    this.#waiting.add(job);
    this.#writeIn(delayMs);
  }

  write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const failed = [];
    for (const job of this.#waiting) {
      this.#waiting.delete(job);
      try {
        job();
      } catch (error) {
        failed.push(job);
        const [cause, { notices, root }] = [causeOf(error), this.folder];
        this.#dropWarning ??= notices.add({
          brief: `Cannot save: ${cause}`,
          full: `Cannot save to ${root}: ${cause}`,
        });
      }
    }
    for (const job of failed) this.#waiting.add(job);
    if (failed.length > 0) return this.#writeIn(retryMs);
    this.#dropWarning?.();
    this.#dropWarning = undefined;
  }

  /** Forces a file to the disk in the background. The one that it replaces stays until that is done. */
  force(name: string, replaced?: string): void {
    this.#unforced.set(name, replaced ?? this.#unforced.get(name));
    const forced = async (path: string, flags: string): Promise<void> => {
      const handle = await fs.open(path, flags);
      await handle.sync().finally(() => handle.close());
    };
    // Windows cannot force a folder. A file that fails here is left to `flush`.
    forced(this.folder.pathOf(`${name}/..`), 'r')
      .catch(() => undefined)
      .then(() => forced(this.folder.pathOf(name), 'r+'))
      .then(() => this.#release(name))
      .catch(() => undefined);
  }

  /** Finishes everything before it returns. */
  flush(): void {
    this.write();
    for (const name of this.#unforced.keys()) if (forceToDisk(this.folder.pathOf(name))) this.#release(name);
    this.#unforced.clear();
  }

  #release(name: string): void {
    const replaced = this.#unforced.get(name);
    if (replaced) removeFile(this.folder.pathOf(replaced));
    this.#unforced.delete(name);
  }

  #writeIn(ms: number): void {
    this.#timer ??= setTimeout(() => this.write(), ms).unref();
  }
}
