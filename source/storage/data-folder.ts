import { mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hashText } from '../engine/random';
import { decodeText } from '../engine/notation/text';
import { causeOf, ifPossible, isMissing } from './file-errors';
import { Notices } from './notices';
import { writeAtomically } from './write-atomically';

export const formatVersion = 1;

export type Unsealed<Data> = { readonly data: Data } | { readonly fault: 'damaged' | 'newer' };

/** A matching checksum shows that this version wrote the data, so its shape needs no further check. */
export function unseal<Data>(text: string): Unsealed<Data> {
  const file = ifPossible(
    () => JSON.parse(text) as { version?: unknown; checksum?: unknown; data?: Data } | null,
  );
  if (typeof file?.version === 'number' && file.version > formatVersion) return { fault: 'newer' };
  const isWhole =
    file?.version === formatVersion && file.data && file.checksum === hashText(JSON.stringify(file.data));
  return isWhole ? { data: file.data as Data } : { fault: 'damaged' };
}

/** The player's folder. Whatever cannot be read in it is reported, and never destroyed. */
export class DataFolder {
  readonly notices = new Notices();
  readonly #untouchable = new Set<string>();

  constructor(readonly root: string) {}

  pathOf(name: string): string {
    return join(this.root, name);
  }

  list(folder: string): string[] {
    return ifPossible(() => readdirSync(this.pathOf(folder))) ?? [];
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

  readSealed(name: string): unknown {
    const text = this.readText(name);
    if (text === undefined) return undefined;
    const file = unseal(text);
    if ('data' in file) return file.data;
    if (file.fault === 'newer') this.leaveAlone(name, 'needs a newer Slidekick');
    else this.setAside(name);
    return undefined;
  }

  writeSealed(name: string, data: object): void {
    const json = JSON.stringify(data);
    this.writeText(name, `{"version":${formatVersion},"checksum":${hashText(json)},"data":${json}}\n`);
  }

  /** Returns the path, or nothing when the file cannot be written. */
  exportText(name: string, text: string): string | undefined {
    const path = this.pathOf(join('exports', name));
    return ifPossible(() => {
      writeAtomically(path, `${text}\n`);
      return path;
    });
  }

  move(from: string, toFolder: string, toName: string): void {
    mkdirSync(this.pathOf(toFolder), { recursive: true });
    renameSync(this.pathOf(from), this.pathOf(join(toFolder, toName)));
  }

  leaveAlone(name: string, reason: string): void {
    this.#untouchable.add(name);
    this.notices.add({
      brief: `${basename(name)} ${reason}`,
      full: `${this.pathOf(name)} ${reason}; it is left as it is`,
    });
  }

  setAside(name: string): void {
    const kept = `${basename(name)}.${Date.now().toString(36)}`;
    try {
      this.move(name, 'damaged', kept);
      this.notices.add({
        brief: `Set aside a damaged file: ${basename(name)}`,
        full: `${this.pathOf(name)} is damaged, and was set aside as ${this.pathOf(join('damaged', kept))}`,
      });
    } catch {
      this.leaveAlone(name, 'is damaged');
    }
  }
}
