import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import type { AskCoach, Listener } from '../engine/questions';
import { formatVariant, type Variant } from '../engine/scores';

/** Each question has a port of its own for its replies. A searching worker hears no messages, so a flag cancels it. */
export type Request = {
  readonly variant: string;
  readonly name: string;
  readonly input: object;
  readonly port: MessagePort;
  readonly cancelled: Int32Array;
};

export type Reply<Answer = unknown> = { readonly progress: number } | { readonly answer: Answer };

/** A worker thread that answers questions. It starts at the first one. */
export class CoachThread {
  #worker?: Worker;

  readonly ask: AskCoach = <Answer>(
    variant: Variant,
    name: string,
    input: object,
    { onAnswer, onProgress }: Listener<Answer>,
  ) => {
    const { port1: replies, port2: port } = new MessageChannel();
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      replies.removeAllListeners('message').close();
    };
    replies.on('message', (reply: Reply<Answer>) => {
      if ('progress' in reply) {
        onProgress?.(reply.progress);
      } else {
        cancel();
        onAnswer(reply.answer);
      }
    });
    const request: Request = { variant: formatVariant(variant), name, input, port, cancelled };
    // The build puts every chunk in one folder, beside the worker's entry.
    (this.#worker ??= new Worker(new URL('worker.js', import.meta.url))).postMessage(request, [port]);
    return cancel;
  };

  stop(): void {
    void this.#worker?.terminate();
  }
}
