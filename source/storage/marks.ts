import { mkdirSync, writeFileSync } from 'node:fs';
import type { DataFolder } from './data-folder';

/** A number that is kept about a game or a deal, and the order at which it was given. */
type Mark = { readonly key: string; readonly order: number; readonly value: number };

/** A subfolder of empty files named `KEY.ORDER.VALUE`. None ever changes, so they merge without conflicts. */
export class Marks {
  readonly #unwritten = new Set<string>();

  constructor(
    private readonly folder: DataFolder,
    private readonly subfolder: string,
    private readonly nextOrder: () => number,
  ) {}

  /** The oldest first. */
  read(): Mark[] {
    return [...this.folder.list(this.subfolder), ...this.#unwritten]
      .flatMap((name) => {
        const match = /^([\da-f-]+)\.(\d{1,15})\.(\d+(?:\.\d+)?)/.exec(name);
        return match ? { key: match[1], order: Number(match[2]), value: Number(match[3]) } : [];
      })
      .sort((a, b) => a.order - b.order);
  }

  /** Each key's latest value. */
  values(): Map<string, number> {
    return new Map(this.read().map(({ key, value }) => [key, value]));
  }

  /** The mark counts at once. What is returned writes it, throws when the disk refuses, and can be called again. */
  add(key: string, value: number): () => void {
    const last = this.read().findLast((mark) => mark.key === key);
    const name = `${key}.${Math.max(this.nextOrder(), (last?.order ?? 0) + 1)}.${value}`;
    if (last?.value !== value) this.#unwritten.add(name);
    return () => {
      if (!this.#unwritten.has(name)) return;
      mkdirSync(this.folder.pathOf(this.subfolder), { recursive: true });
      writeFileSync(this.folder.pathOf(`${this.subfolder}/${name}`), '');
      this.#unwritten.delete(name);
    };
  }
}
