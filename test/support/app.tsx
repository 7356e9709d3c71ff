import { render } from 'ink-testing-library';
import { expect, onTestFinished, vi } from 'vitest';
import { jobs } from '../../source/cli/coach/jobs';
import { seedFrom } from '../../source/engine/random';
import { readSettings, writeSettings } from '../../source/storage/settings';
import { App } from '../../source/app/app';
import { Farewell } from '../../source/app/farewell';
import { openStore } from './home';

export * from './keys';

/** The real coach, in this thread. */
function askCoach(name, input, { onAnswer, onProgress = () => undefined }) {
  const pending = setImmediate(() => onAnswer(jobs[name](input, { onProgress, isCancelled: () => false })));
  return () => clearImmediate(pending);
}

function fakeTerminal(firstSize) {
  let size = firstSize;
  const listeners = new Set();
  return {
    hasMouse: false,
    size: () => size,
    onResize(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    resize(columns, rows) {
      size = { columns, rows };
      for (const listener of listeners) listener();
    },
    setMouse(isOn) {
      this.hasMouse = isOn;
    },
    bell: vi.fn(),
    setAscii: vi.fn(),
    suspend: vi.fn(),
    display: { redraw: vi.fn(), beginTransition: vi.fn(), endTransition: vi.fn() },
  };
}

/** Renders the whole app on a scene, or on a game, with animation off and a clock that the test moves. */
export function openApp(
  start,
  { columns = 80, rows = 24, store = openStore(), settings = {}, ...overrides } = {},
) {
  const route =
    typeof start === 'string'
      ? { scene: start }
      : 'scene' in start
        ? start
        : { scene: 'play', recording: start };
  const terminal = fakeTerminal({ columns, rows });
  const clock = { ms: 0 };
  let seeds = 0;
  const services = {
    terminal,
    depth: 'none',
    isSpoken: false,
    isDebug: false,
    games: store.games,
    notices: store.folder.notices,
    saveSettings: (change) => writeSettings(store.folder, change),
    exportCode: (name, code) => store.folder.exportText(name, code),
    askCoach,
    farewell: new Farewell(),
    clock: () => clock.ms,
    now: () => ({ time: Date.parse('2026-03-14T12:00Z'), utcOffset: 0 }),
    freshSeed: () => seedFrom(`fresh ${seeds++}`),
    ...overrides,
  };
  vi.stubEnv('INK_SCREEN_READER', String(services.isSpoken));
  const view = render(
    <App
      services={services}
      route={route}
      settings={{ ...readSettings(store.folder), graphics: 'off', ...settings }}
    />,
  );
  onTestFinished(() => view.unmount());

  const screen = () => view.lastFrame();
  const app = {
    ...view,
    terminal,
    clock,
    store,
    services,
    screen,
    type: (keys) => view.stdin.write(keys),
    /** Waits until the screen shows something, and returns the screen. */
    async see(text) {
      await expect.poll(screen).toMatch(text);
      return screen();
    },
    async press(keys, text) {
      app.type(keys);
      return app.see(text);
    },
    click(text) {
      const lines = screen().split('\n');
      const y = lines.findIndex((line) => line.includes(text));
      app.type(`\x1b[<0;${lines[y].indexOf(text) + 1};${y + 1}M`);
    },
    /** The game that was played last, as it is stored. */
    saved: () => store.recordings()[0],
  };
  return app;
}
