// The coach's thread. Tables are built by a second copy of it, so that questions are answered meanwhile.

import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { buildTables, byPercent, cachedTables, startClock } from './cli/coach-host';
import type { Reply, Request } from './cli/coach-thread';
import { refuse } from './engine/input-error';
import { answer } from './engine/questions';
import { parseVariant, type Variant } from './engine/scores';
import { games } from './games';

type BuildRequest = { readonly variant: string; readonly name: string };
/** `askers` are the questions that are waiting for the tables. */
type Build = { readonly tables: Promise<Uint8Array>; readonly askers: Set<Request> };

const builds = new Map<string, Build>();

const variantOf = (text: string): Variant => parseVariant(text, games) ?? refuse(`there is no game ${text}`);
const reply = ({ port }: Request, message: Reply): void => port.postMessage(message);

if (workerData) void serveBuild(workerData as BuildRequest);
else parentPort?.on('message', (request: Request) => void serveQuestion(request));

async function serveQuestion(request: Request): Promise<void> {
  const isCancelled = (): boolean => Atomics.load(request.cancelled, 0) === 1;
  if (isCancelled()) return;
  const answered = await answer(variantOf(request.variant), request.name, request.input, {
    isCancelled,
    onProgress: byPercent((progress) => reply(request, { progress })),
    startClock: (ms) => startClock(ms, isCancelled),
    async tables(name, waitMs) {
      const cached = builds.has(name) ? undefined : cachedTables(name);
      if (cached) return cached;
      const { tables, askers } = builds.get(name) ?? startBuild({ variant: request.variant, name });
      askers.add(request);
      return Promise.race([tables, delay(waitMs, undefined)]).finally(() => askers.delete(request));
    },
  });
  reply(request, { answer: answered });
}

function startBuild(request: BuildRequest): Build {
  const askers = new Set<Request>();
  const builder = new Worker(import.meta.filename, { workerData: request });
  const tables = new Promise<Uint8Array>((resolve) => {
    builder.on('message', (message: number | Uint8Array) => {
      if (typeof message === 'number') askers.forEach((asker) => reply(asker, { progress: message }));
      else resolve(message);
    });
  });
  builds.set(request.name, { tables, askers });
  return { tables, askers };
}

async function serveBuild({ variant, name }: BuildRequest): Promise<void> {
  const send = (message: number | Uint8Array): void => parentPort?.postMessage(message);
  send(await buildTables(variantOf(variant).game, name, byPercent(send)));
}
