import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import type { AskCoach } from '../engine/questions';
import { formatVariant } from '../engine/scores';

/** Each question has a port of its own for its replies. A searching worker hears no messages, so a flag cancels it. */
export type Request = {
  readonly variant: string;
  readonly name: string;
  readonly input: object;
  readonly port: MessagePort;
  readonly cancelled: Int32Array;
};

export type Reply = { readonly progress: number } | { readonly answer: unknown };

/** A worker thread that answers questions. It starts at the first one. */
export class CoachThread {
  #worker?: Worker;

  readonly ask: AskCoach = (variant, name, input, { onAnswer, onProgress }) => {
    const { port1: replies, port2: port } = new MessageChannel();
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const cancel = (): void => {
      Atomics.store(cancelled, 0, 1);
      replies.removeAllListeners('message').close();
    };
    replies.on('message', (reply: Reply) => {
      if ('progress' in reply) return onProgress?.(reply.progress);
      cancel();
      onAnswer(reply.answer as never);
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
