import { setTimeout as delay } from 'node:timers/promises';
import { sideOf } from '../../engine/board';
import type { Recording } from '../../engine/recording';
import type { CoachThread, InputOf, Listener, OutputOf } from './thread';

export type Question = 'tip' | 'solve' | 'review';

/**
 * Returns a function that withdraws the question. A question about a 4×4 puzzle says how long it will wait
 * for the pattern tables; asking it also has them built, if need be, for the questions that follow.
 */
export type AskCoach = <Name extends Question>(
  name: Name,
  input: InputOf<Name>,
  listener: Listener<OutputOf<Name>> & { readonly waitForTablesMs?: number },
) => () => void;

/** The wait of a question whose answer should be exact rather than quick. */
export const patientWaitMs = 30_000;

/** Loads and starts nothing before the first question. `beforeThread` is called ahead of each thread's start. */
export function createCoach(cacheFolder: string, beforeThread: () => void): AskCoach {
  const startThread = async (): Promise<CoachThread> => {
    beforeThread();
    return new (await import('./thread')).CoachThread();
  };
  let searcher: Promise<CoachThread> | undefined;
  let tablesGiven: Promise<void> | undefined;

  // A thread of their own, so that tips go on while the tables are built.
  const fetchTables = async (to: Promise<CoachThread>): Promise<void> => {
    const builder = await startThread();
    const tables = await new Promise<Uint8Array>((onAnswer) =>
      builder.run('loadTables', cacheFolder, { onAnswer }),
    );
    builder.stop();
    (await to).giveTables(tables);
  };

  return (name, input, { waitForTablesMs, ...listener }) => {
    searcher ??= startThread();
    const tables =
      waitForTablesMs &&
      Promise.race([(tablesGiven ??= fetchTables(searcher)), delay(waitForTablesMs, 0, { ref: false })]);
    let isWanted = true;
    let cancel: (() => void) | undefined;
    void Promise.all([searcher, tables]).then(([thread]) => {
      if (isWanted) cancel = thread.run(name, input, listener);
    });
    return () => {
      isWanted = false;
      cancel?.();
    };
  };
}

/** Whether a game has met a 4×4 puzzle. */
export function needsTables({ state }: Recording): boolean {
  if (state.game === 'speedslide') return state.level.side >= 4;
  return state.game === 'sprint' && sideOf(state.dealt) === 4;
}
