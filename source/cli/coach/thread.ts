import { Worker } from 'node:worker_threads';
import type { jobs } from './jobs';

type Jobs = typeof jobs & { loadTables: (cacheFolder: string) => Uint8Array };

export type JobName = keyof Jobs;
export type InputOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type OutputOf<Name extends JobName> = ReturnType<Jobs[Name]>;

export type Listener<Output> = {
  readonly onAnswer: (output: Output) => void;
  readonly onProgress?: (share: number) => void;
};

/** A searching worker hears no messages, so each job has a shared flag that cancels it. */
export type Request =
  | { readonly id: number; readonly name: JobName; readonly input: unknown; readonly cancelled: Int32Array }
  | { readonly tables: Uint8Array };

export type Reply = { readonly id: number } & ({ readonly progress: number } | { readonly output: unknown });

/** A worker thread that does one job after another. */
export class CoachThread {
  // The build puts every chunk in one folder, beside the worker's entry.
  readonly #worker = new Worker(new URL('worker.js', import.meta.url));
  readonly #listeners = new Map<number, Listener<never>>();
  #lastId = 0;

  constructor() {
    this.#worker.on('message', (reply: Reply) => {
      const listener = this.#listeners.get(reply.id);
      if ('progress' in reply) {
        listener?.onProgress?.(reply.progress);
      } else {
        this.#listeners.delete(reply.id);
        listener?.onAnswer(reply.output as never);
      }
    });
  }

  /** Returns a function that cancels the job, after which the listener hears no more. */
  run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    listener: Listener<OutputOf<Name>>,
  ): () => void {
    const id = ++this.#lastId;
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    this.#listeners.set(id, listener);
    this.#worker.postMessage({ id, name, input, cancelled } satisfies Request);
    return () => {
      Atomics.store(cancelled, 0, 1);
      this.#listeners.delete(id);
    };
  }

  giveTables(tables: Uint8Array): void {
    this.#worker.postMessage({ tables } satisfies Request);
  }

  stop(): void {
    void this.#worker.terminate();
  }
}
