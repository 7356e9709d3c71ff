// The terminal's life cycle. `mount` takes the terminal and has Ink render on it, and `close` gives it back as it was.
// The caller must call `close` on every ending: those that `mount` reports, and those of `onForcedEnding`.

import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import chalk from 'chalk';
import { render } from 'ink';
import { Component, createElement, type ReactNode } from 'react';
import { erasesInColour, isClassicConsole, isDumb, isGnuScreen, needsMouseForWheel } from './abilities';
import { toBasicSymbols } from './ascii';
import { Canvas } from './canvas';
import { toAsciiCells } from './characters';
import { copyText } from './clipboard';
import type { Size } from './frame';
import { Narrator } from './narrator';

/** What the scenes may ask of the terminal. */
export type Terminal = Omit<Screen, 'mount' | 'close' | 'isAscii'>;

/** What a screen needs of its process. */
type HostProcess = Pick<
  NodeJS.Process,
  'stdin' | 'stdout' | 'env' | 'platform' | 'on' | 'off' | 'emit' | 'kill'
>;

/** The escape sequences that turn a setting of the terminal on and off. */
type TerminalMode = { readonly on: string; readonly off: string };

const modes = {
  alternateScreen: { on: '\x1b[?1049h', off: '\x1b[?1049l' },
  // GNU screen and the Linux console may have no alternate screen, and would leave the prompt inside the board.
  clearAfterwards: { on: '', off: '\x1b[2J\x1b[H' },
  // No cursor, and no wrapping, so that the last cell cannot scroll the window.
  drawing: { on: '\x1b[?25l\x1b[?7l', off: '\x1b[m\x1b[?7h\x1b[?25h' },
  // Terminals that cannot save and restore this mode have it on by default, so it is set before it is restored.
  noArrowsFromWheel: { on: '\x1b[?1007s\x1b[?1007l', off: '\x1b[?1007h\x1b[?1007r' },
  paste: { on: '\x1b[?2004h', off: '\x1b[?2004l' },
  mouse: { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' },
  // Turning this off turns off the reports of clicks too.
  hover: { on: '\x1b[?1003h', off: '\x1b[?1003l' },
} satisfies Record<string, TerminalMode>;

function baseModesFor(env: NodeJS.ProcessEnv, isSpoken: boolean): TerminalMode[] {
  if (isSpoken) return isDumb(env) ? [] : [modes.paste];
  const clearing = isGnuScreen(env) || env.TERM?.startsWith('linux') ? [modes.clearAfterwards] : [];
  return [modes.alternateScreen, ...clearing, modes.drawing, modes.noArrowsFromWheel, modes.paste];
}

const canSuspend = process.platform !== 'win32';

/** Catches a crash before Ink does, which would draw the stack trace and lines of the minified bundle. */
class CrashBoundary extends Component<{ onCrash: (error: unknown) => void; children?: ReactNode }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onCrash(error);
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}

export class Screen {
  /** Draws Ink's frames, or prints them as plain lines for a screen reader. */
  readonly display: Canvas | Narrator;
  readonly needsMouseForWheel: boolean;
  isAscii = false;
  readonly #host: HostProcess;
  readonly #isSpoken: boolean;
  readonly #baseModes: readonly TerminalMode[];
  #size: Size;
  #isOpen = false;
  #hasMouse = false;
  #hasHover = false;

  constructor(host: HostProcess, isSpoken: boolean) {
    this.#host = host;
    this.#isSpoken = isSpoken;
    this.needsMouseForWheel = needsMouseForWheel(host.env);
    this.#baseModes = baseModesFor(host.env, isSpoken);
    this.#size = this.#measure();
    const inFont = isClassicConsole(host.env, host.platform) ? toBasicSymbols : String;
    const write = (output: string): void => this.#write(this.isAscii ? toAsciiCells(output) : inFont(output));
    this.display = isSpoken ? new Narrator(write) : new Canvas(write, this.size, erasesInColour(host.env));
    // A window that shrinks and grows back has lost cells, but stdout's `resize` does not fire for it.
    host.on('SIGWINCH', () => {
      this.#size = this.#measure();
      if (!isSpoken) this.display.redraw();
    });
    if (canSuspend) {
      host.on('SIGTSTP', this.suspend);
      // SIGSTOP cannot be caught, and the shell may have changed the terminal's modes since.
      host.on('SIGCONT', () => {
        if (!this.#isOpen || isSpoken) return;
        this.close();
        this.#open();
      });
    }
  }

  readonly size = (): Size => this.#size;

  readonly onResize = (listener: () => void): (() => void) => {
    this.#host.on('SIGWINCH', listener);
    return () => this.#host.off('SIGWINCH', listener);
  };

  /** Opens the screen and renders an element on it. `onExit` hears when the element exits or crashes. */
  mount(element: ReactNode, onExit: (ending: Ending) => void): { readonly unmount: () => void } {
    const size = this.size;
    // The build has Ink hand each frame to `show`, as cells or as a screen reader's text, in place of writing it.
    const stdout = {
      get columns() {
        return size().columns;
      },
      show: this.display.show.bind(this.display),
      write: () => true,
      on: () => stdout,
      off: () => stdout,
    };
    // The theme has already chosen colours that the terminal can show, and chalk must not round them again.
    chalk.level = 3;
    this.#open();
    // A crash is reported once React has finished the frame, and `mount` has returned.
    const onCrash = (error: unknown): void => queueMicrotask(() => onExit({ exitCode: 1, error }));
    const app = render(createElement(CrashBoundary, { onCrash }, element), {
      stdin: this.#host.stdin,
      stdout: stdout as unknown as NodeJS.WriteStream,
      // Every frame is handed over whole and at once, also when CI is set.
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: this.#isSpoken,
    });
    app.waitUntilExit().then(() => onExit({ exitCode: 0 }), onCrash);
    return app;
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#write(this.#activeModes().reduce((output, { off }) => off + output, ''));
    this.#isOpen = false;
    this.#host.stdin.setRawMode(false);
  }

  readonly suspend = (): void => {
    if (!canSuspend) return;
    this.close();
    this.#host.off('SIGTSTP', this.suspend);
    // The whole process group is stopped, or the shell would wait for a parent such as npx. This returns on `fg`.
    this.#host.kill(0, 'SIGTSTP');
    this.#host.on('SIGTSTP', this.suspend);
    this.#open();
    this.#host.emit('SIGWINCH');
  };

  bell(): void {
    this.#write('\x07');
  }

  copy(text: string): Promise<boolean> {
    return copyText(text, this.#host.env, (output) => this.#write(output));
  }

  /** Has the pointer's every move reported, on top of its clicks. */
  setHover(isOn: boolean): void {
    if (isOn !== this.#hasHover)
      this.#write(isOn ? modes.hover.on : modes.hover.off + (this.#hasMouse ? modes.mouse.on : ''));
    this.#hasHover = isOn;
  }

  setMouse(isOn: boolean): void {
    if (isOn !== this.#hasMouse) this.#write(isOn ? modes.mouse.on : modes.mouse.off);
    this.#hasMouse = isOn;
  }

  setAscii(isOn: boolean): void {
    this.isAscii = isOn;
    if (!this.#isSpoken) this.display.redraw();
  }

  #open(): void {
    this.#host.stdin.setRawMode(true).setEncoding('utf8');
    this.#isOpen = true;
    this.#write(this.#activeModes().reduce((output, { on }) => output + on, ''));
    this.display.redraw();
  }

  #activeModes(): readonly TerminalMode[] {
    const pointer = [this.#hasMouse && modes.mouse, this.#hasHover && modes.hover];
    return [...this.#baseModes, ...pointer.filter((mode) => mode !== false)];
  }

  #write(output: string): void {
    if (this.#isOpen) this.#host.stdout.write(output);
  }

  /** A terminal that was given no size reports zeros. */
  #measure(): Size {
    return { columns: this.#host.stdout.columns || 80, rows: this.#host.stdout.rows || 24 };
  }
}

export type Ending = { readonly exitCode: number; readonly error?: unknown };

/** Each would end the process with the screen still open. BREAK is Ctrl+Break on Windows, and Ink listens for the rest. */
const endingSignals = 'BREAK INT TERM HUP QUIT ABRT IOT ALRM VTALRM XCPU USR2 TRAP SYS IO POLL PWR STKFLT'
  .split(' ')
  .map((name) => `SIG${name}`);

/** Reports every way in which the game can be ended from outside: a signal, a crash, or the terminal going away. */
export function onForcedEnding(end: (ending: Ending) => void): void {
  const endBy = (signal: number) => () => end({ exitCode: 128 + signal });
  for (const [name, signal] of Object.entries(constants.signals))
    if (endingSignals.includes(name)) process.on(name, endBy(signal));
  // Ink would also end at a write past the limit on a file's size. That is only a save that failed.
  process.on('SIGXFSZ', () => undefined);
  const hangUp = endBy(constants.signals.SIGHUP);
  process.stdin.on('end', hangUp);
  for (const stream of [process.stdin, process.stdout, process.stderr]) stream.on('error', hangUp);
  process.on('uncaughtException', (error) => end({ exitCode: 1, error }));
  // Node aborts as it exits if it cannot restore a terminal that has gone. It leaves closed descriptors alone.
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
