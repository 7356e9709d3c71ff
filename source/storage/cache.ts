import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { type Recording, replay, startRecording, statusOf, type Transcript } from '../engine/recording';
import { ifPossible, namesIn, removeFile, writeAtomically } from './files';
import { digestOf, fixedLength } from './save';

/** Differs between any two builds or installations, so no cache is read by code that expects another shape. */
const build = crc32(String(ifPossible(() => statSync(import.meta.filename).ctimeMs) ?? Math.random()));

const headerFor = (json: string | Buffer): string => String(crc32(json, build)).padEnd(11);

/** A file that can be deleted at any time. One that is damaged, or is from another build, counts as missing. */
export class CacheFile<Data> {
  /** What could not be written still serves this process. */
  #unwritten?: Data;

  constructor(private readonly path: string) {}

  read(): Data | undefined {
    if (this.#unwritten) return this.#unwritten;
    const file = ifPossible(() => readFileSync(this.path));
    const json = file?.subarray(headerFor('').length);
    if (!json || file?.toString('latin1', 0, file.length - json.length) !== headerFor(json)) return undefined;
    return JSON.parse(json.toString()) as Data;
  }

  write(data: Data): void {
    const json = JSON.stringify(data);
    try {
      writeAtomically(this.path, headerFor(json) + json);
      this.#unwritten = undefined;
    } catch {
      this.#unwritten = data;
    }
  }
}

/** A game's state after the first `length` characters of its log, and then a wait of `waited`. */
type Checkpoint = Omit<Recording, keyof Transcript> & {
  readonly length: number;
  readonly waited: number;
  readonly key: string;
};

/** A log of this length takes a few milliseconds to play. */
const shortLog = 500;

const prefix = 'checkpoint-';

/** The states of long unfinished games, so that resuming one does not play it all again. */
export class Checkpoints {
  readonly #lengths = new Map<string, number>();

  constructor(private readonly folder: string) {}

  /** Gives nothing for a log that the rules do not allow. */
  play(id: string, transcript: Transcript): Recording | undefined {
    const { setup, log } = transcript;
    const checkpoint = log.length > shortLog ? this.#fileOf(id).read() : undefined;
    if (checkpoint && checkpoint.key === keyOf(transcript, checkpoint.length)) {
      const { length, waited, state, ranked, abandoned } = checkpoint;
      const rest = log.slice(length).replace(/^\d*/, (ms) => String(Number(ms) - waited || ''));
      const recording = !rest.startsWith('-') && replay({ setup, log: '', state, ranked, abandoned }, rest);
      this.#lengths.set(id, length);
      if (recording) return { ...recording, log };
    }
    this.#lengths.delete(id);
    return replay(startRecording(setup), log);
  }

  /** Does nothing for a game that is over, or while the last checkpoint is near enough. */
  keep(id: string, recording: Recording): void {
    const { log, state, ranked, abandoned } = recording;
    const length = fixedLength(log);
    if (length - (this.#lengths.get(id) ?? 0) <= shortLog || statusOf(recording) !== 'playing') return;
    const waited = Number(log.slice(length));
    this.#fileOf(id).write({ length, waited, key: keyOf(recording, length), state, ranked, abandoned });
    this.#lengths.set(id, length);
  }

  keepOnly(ids: readonly string[]): void {
    for (const name of namesIn(this.folder)) {
      if (name.startsWith(prefix) && !ids.some((id) => name.startsWith(prefix + id)))
        removeFile(join(this.folder, name));
    }
  }

  #fileOf(id: string): CacheFile<Checkpoint> {
    return new CacheFile(join(this.folder, `${prefix}${id}.bin`));
  }
}

function keyOf({ setup, log }: Transcript, length: number): string {
  return `${digestOf({ setup, log: '' })} ${String(setup.fair)} ${crc32(log.slice(0, length))}`;
}
