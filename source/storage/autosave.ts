import type { DataFolder } from './data-folder';
import { causeOf } from './files';

const delayMs = 100;
const retryMs = 1000;

/** Throws when the disk refuses, and is then called again. */
type Job = () => void;

/** Writes a moment after a change, off the key's path, and keeps trying while the disk refuses. */
export class Autosave {
  readonly #waiting = new Set<Job>();
  #timer?: NodeJS.Timeout;

  constructor(private readonly folder: DataFolder) {}

  add(job: Job, ms = delayMs): void {
    this.#waiting.add(job);
    this.#timer ??= setTimeout(() => this.write(), ms).unref();
  }

  /** Does the jobs that are waiting. Those that they add wait their turn. */
  write(): void {
    const { notices, root } = this.folder;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    let cause: string | undefined;
    for (const job of [...this.#waiting]) {
      this.#waiting.delete(job);
      try {
        job();
      } catch (error) {
        cause = causeOf(error);
        this.add(job, retryMs);
      }
    }
    if (cause) notices.add('saving', `Cannot save: ${cause}`, `Cannot save to ${root}: ${cause}`);
    else notices.drop('saving');
  }
}
