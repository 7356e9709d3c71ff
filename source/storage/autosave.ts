import type { DataFolder } from './data-folder';
import { causeOf } from './file-errors';
import type { GameFile } from './game-file';
import type { Notice } from './notices';

const delayMs = 100;
const retryMs = 1000;

/** Writes games a moment after they change, away from the key's path, and keeps trying while the disk refuses. */
export class Autosave {
  readonly waiting = new Set<GameFile>();
  #timer?: NodeJS.Timeout;
  #warning?: Notice;

  constructor(private readonly folder: DataFolder) {}

  add(file: GameFile): void {
    this.waiting.add(file);
    this.#flushIn(delayMs);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const file of this.waiting) {
      try {
        file.write();
        this.waiting.delete(file);
      } catch (error) {
        this.#warn(causeOf(error));
      }
    }
    if (this.waiting.size > 0) {
      this.#flushIn(retryMs);
    } else if (this.#warning) {
      this.folder.notices.remove(this.#warning);
      this.#warning = undefined;
    }
  }

  #flushIn(ms: number): void {
    this.#timer ??= setTimeout(() => this.flush(), ms).unref();
  }

  #warn(cause: string): void {
    this.#warning ??= {
      brief: `Cannot save: ${cause}`,
      full: `Cannot save to ${this.folder.root}: ${cause}`,
    };
    this.folder.notices.add(this.#warning);
  }
}
