import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, Worker } from 'node:worker_threads';
import { buildTables, cachedTables, startClock } from './cli/coach-host';
import type { Reply, Request } from './cli/coach-thread';
import { answer } from './engine/questions';
import { parseVariant, type Variant } from './engine/scores';
import { games } from './games';

// The coach's thread. Tables are built by a second copy of it, so that questions are answered meanwhile.

type BuildRequest = { readonly variant: string; readonly tables: string };
type Build = {
  readonly tables: Promise<Uint8Array | undefined>;
  /** The questions that are waiting for it. */
  readonly askers: Set<Request>;
};

const builds = new Map<string, Build>();

parentPort?.on('message', (request: Request | BuildRequest) => {
  const variant = parseVariant(request.variant, games);
  if (!variant) throw new Error(`There is no game ${request.variant}`);
  void ('tables' in request ? serveBuild(variant, request) : serveQuestion(variant, request));
});

async function serveQuestion(variant: Variant, request: Request): Promise<void> {
  const isCancelled = (): boolean => Atomics.load(request.cancelled, 0) === 1;
  if (isCancelled()) return;
  reply(request, {
    answer: await answer(variant, request.name, request.input, {
      isCancelled,
      onProgress: byPercent((progress) => reply(request, { progress })),
      startClock: (ms) => startClock(ms, isCancelled),
      async tables(name, waitMs) {
        const cached = builds.has(name) ? undefined : cachedTables(name);
        if (cached) return cached;
        const build = builds.get(name) ?? startBuild({ variant: request.variant, tables: name });
        build.askers.add(request);
        const tables = await Promise.race([build.tables, delay(waitMs, undefined)]);
        build.askers.delete(request);
        return tables;
      },
    }),
  });
}

function reply({ port }: Request, message: Reply): void {
  port.postMessage(message);
}

function startBuild(request: BuildRequest): Build {
  const builder = new Worker(import.meta.filename);
  const build: Build = {
    tables: new Promise((resolve) => {
      builder.on('exit', () => resolve(undefined));
      builder.on('message', (message: number | Uint8Array | undefined) => {
        if (typeof message === 'number')
          return build.askers.forEach((asker) => reply(asker, { progress: message }));
        resolve(message);
        void builder.terminate();
      });
    }),
    askers: new Set(),
  };
  builder.postMessage(request);
  builds.set(request.tables, build);
  return build;
}

async function serveBuild({ game }: Variant, { tables }: BuildRequest): Promise<void> {
  const send = (message: number | Uint8Array | undefined): void => parentPort?.postMessage(message);
  send(await buildTables(game, tables, byPercent(send)));
}

/** Searches report progress far more often than a screen can show it. */
function byPercent(report: (share: number) => void): (share: number) => void {
  let reported = 0;
  return (share) => {
    if (Math.abs(share - reported) >= 0.01) report((reported = share));
  };
}
