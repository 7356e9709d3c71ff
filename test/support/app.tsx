import { vi } from 'vitest';
import { App } from '../../source/app/app';
import { loadLibrary, visit } from '../../source/app/navigation';
import { startClock } from '../../source/cli/coach-host';
import { answer } from '../../source/engine/questions';
import { seedFrom } from '../../source/engine/random';
import { games } from '../../source/games';
import { readSettings } from '../../source/storage/settings';
import { Farewell } from '../../source/ui/farewell';
import { openStore } from './home';
import { openTerminal } from './terminal';

export * from './keys';

const library = await loadLibrary(games);

/** Reviews are slow, and tests ask for the same few. */
const reviews = new Map();

/** The real coach, in this thread, without tables and with little time. */
export function askCoach(variant, name, input, { onAnswer, onProgress = () => undefined }) {
  let isCancelled = false;
  const host = {
    onProgress,
    isCancelled: () => isCancelled,
    startClock: (ms) => startClock(Math.min(ms, 500), host.isCancelled),
    tables: async () => undefined,
  };
  const pending = setImmediate(async () => {
    const answered = reviews.get(input.code) ?? (await answer(variant, name, input, host));
    if (isCancelled) return;
    if (name === 'review' && !answered?.isDraft) reviews.set(input.code, answered);
    onAnswer(answered);
  });
  return () => {
    isCancelled = true;
    clearImmediate(pending);
  };
}

/** A coach that answers nothing until the test does. It keeps each question, and whether it was cancelled. */
export function silentCoach() {
  const questions = [];
  const ask = (_, name, input, listener) => {
    const question = { name, input, ...listener, isCancelled: false };
    questions.push(question);
    return () => (question.isCancelled = true);
  };
  return { questions, askCoach: ask };
}

/**
 * Runs the whole app, from a scene or a game, through the shipped renderer and in true colour. Unless the settings say
 * otherwise, nothing is animated and digits are plain, so that they can be read. The test moves the clock.
 */
export async function openApp(
  start,
  { columns = 80, rows = 24, store = openStore(), settings: changed = {}, ...overrides } = {},
) {
  const destination =
    typeof start === 'string'
      ? { scene: start }
      : 'scene' in start
        ? start
        : { scene: 'play', recording: start };
  const terminal = openTerminal({ columns, rows, isSpoken: overrides.isSpoken });
  const clock = { ms: 0 };
  let seeds = 0;
  const services = {
    terminal: terminal.screen,
    depth: 'true',
    isSpoken: false,
    isDebug: false,
    folder: store.folder,
    store: store.games,
    askCoach,
    farewell: new Farewell(),
    clock: () => clock.ms,
    now: () => ({ time: Date.parse('2026-03-14T12:00Z'), utcOffset: 0 }),
    freshSeed: () => seedFrom(`fresh ${seeds++}`),
    ...overrides,
  };
  const settings = { ...readSettings(store.folder), graphics: 'off', digits: 'plain', ...changed };
  terminal.screen.setAscii(settings.ascii);
  const saves = [];
  const open = store.games.open.bind(store.games);
  store.games.open = (...args) => {
    const file = open(...args);
    const save = file.save.bind(file);
    return Object.assign(file, { save: (recording) => (saves.push(recording), save(recording)) });
  };
  const first = visit(destination, services, library, settings.graphics !== 'off');
  await terminal.mount(<App {...{ services, library, settings, first }} />);
  return Object.assign(terminal, {
    clock,
    store,
    services,
    bells: () => terminal.output().split('\x07').length - 1,
    /** What the screen last gave the store, which may be a made-up state that no log leads to. */
    played: () => saves.at(-1),
    /** The game that was played last, as it is stored. */
    saved: () => store.recordings()[0],
  });
}

/** A store that was given these games a minute apart. */
export function storeWith(...recordings) {
  const store = openStore();
  for (const [index, recording] of recordings.entries()) {
    vi.setSystemTime(Date.parse('2026-03-14T09:00Z') + index * 60_000);
    store.put(recording);
  }
  vi.useRealTimers();
  return store;
}
