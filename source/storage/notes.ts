import { existsSync, mkdirSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible, namesIn } from './files';

/** A number that is noted about a game or a deal, and the order at which it was. */
export type Note = { readonly order: number; readonly value: number };

/** A folder of empty files named `KEY.ORDER.VALUE`. None ever changes, so they merge without conflicts. */
export class Notes {
  readonly #unwritten = new Set<string>();

  constructor(private readonly folder: string) {}

  /** The notes for each key, the oldest first. */
  read(): Map<string, Note[]> {
    const notes = new Map<string, Note[]>();
    for (const name of [...namesIn(this.folder), ...this.#unwritten]) {
      const match = /^([\da-f]+)\.(\d{1,15})\.(\d+(?:\.\d+)?)/.exec(name);
      if (!match) continue;
      const note = { order: Number(match[2]), value: Number(match[3]) };
      notes.set(
        match[1],
        [...(notes.get(match[1]) ?? []), note].sort((a, b) => a.order - b.order),
      );
    }
    return notes;
  }

  add(key: string, { order, value }: Note): void {
    this.#unwritten.add(`${key}.${order}.${value}`);
  }

  /** Throws when the disk refuses, and can be called again. */
  readonly write = (): void => {
    for (const name of this.#unwritten) {
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, name), '');
      this.#unwritten.delete(name);
    }
  };

  /** Calls back when a note is written, where the system can tell. Returns a function that stops it. */
  watch(listener: () => void): () => void {
    const stop = (): void => watcher?.close();
    const watcher = ifPossible(() => {
      mkdirSync(this.folder, { recursive: true });
      // Windows reports the removal of a watched folder without end.
      const onChange = (): void => (existsSync(this.folder) ? listener() : stop());
      return watch(this.folder, { persistent: false }, onChange).on('error', stop);
    });
    return stop;
  }
}
