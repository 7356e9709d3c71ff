import { parentPort } from 'node:worker_threads';
import type { Context } from './engine/coach';
import { jobs } from './cli/coach/jobs';
import type { Reply, Request } from './cli/coach/thread';
import { loadTables } from './cli/load-tables';

const work = {
  ...jobs,
  loadTables: (folder: string, { onProgress }: Context) => loadTables(folder, onProgress),
};

const reply = (message: Reply): void => parentPort?.postMessage(message);

let tables: Uint8Array | undefined;

parentPort?.on('message', (request: Request) => {
  if ('tables' in request) {
    tables = request.tables;
    return;
  }
  const { id, name, input, cancelled } = request;
  let percent = 0;
  const context: Context = {
    tables,
    isCancelled: () => Atomics.load(cancelled, 0) === 1,
    onProgress(progress) {
      if (progress * 100 < percent + 1) return;
      percent = progress * 100;
      reply({ id, progress });
    },
  };
  if (!context.isCancelled()) reply({ id, output: work[name](input as never, context) });
});
