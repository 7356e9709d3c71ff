import { toAscii } from './ascii';
import { Canvas } from './canvas';
import type { Display } from './display';
import type { Size } from './grid';
import { Narrator } from './narrator';

/** What the scenes may ask of the terminal. */
export type Terminal = Pick<
  Screen,
  'size' | 'onResize' | 'bell' | 'setMouse' | 'setAscii' | 'suspend' | 'display'
>;

const paste = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const mouse = { on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l' };

/** Takes the terminal for the game, and gives it back as it was. */
export class Screen {
  readonly display: Display;
  isAscii = false;
  readonly #resizeListeners = new Set<() => void>();
  #size = measure();
  #isOpen = false;
  #hasMouse = false;

  constructor(isScreenReader: boolean) {
    const write = (output: string): void => this.#write(output);
    this.display = isScreenReader ? new Narrator(write) : new Canvas(write, this.size);
    // Not stdout's `resize`, which keeps quiet when a window shrinks and grows back, and has lost cells by it.
    process.on('SIGWINCH', () => {
      this.#size = measure();
      if (!isScreenReader) this.display.redraw();
      for (const listener of this.#resizeListeners) listener();
    });
    if (canSuspend) {
      process.on('SIGTSTP', this.suspend);
      // After a stop that we did not see coming, the shell has had the terminal.
      process.on('SIGCONT', () => this.#isOpen && !isScreenReader && this.#reopen());
    }
  }

  readonly size = (): Size => this.#size;

  readonly onResize = (listener: () => void): (() => void) => {
    this.#resizeListeners.add(listener);
    return () => this.#resizeListeners.delete(listener);
  };

  /** The stream for Ink's debug mode, which writes each frame whole and leaves the drawing to us. */
  get frames(): NodeJS.WriteStream {
    const size = this.size;
    const sink = {
      get columns() {
        return size().columns;
      },
      write: (frame: string) => this.#isOpen && this.display.show(this.isAscii ? toAscii(frame) : frame),
      on: () => sink,
      off: () => sink,
    };
    return sink as unknown as NodeJS.WriteStream;
  }

  open(): void {
    process.stdin.setRawMode(true).setEncoding('utf8');
    this.#isOpen = true;
    this.#write(this.display.opening + paste.on + (this.#hasMouse ? mouse.on : ''));
    this.display.redraw();
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#write((this.#hasMouse ? mouse.off : '') + paste.off + this.display.closing);
    this.#isOpen = false;
    process.stdin.setRawMode(false);
  }

  readonly suspend = (): void => {
    if (!canSuspend) return;
    this.close();
    process.off('SIGTSTP', this.suspend);
    // To the whole group, as the terminal would, or an npx above us keeps the shell waiting. It returns on `fg`.
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.open();
    process.emit('SIGWINCH');
  };

  bell(): void {
    this.#write('\x07');
  }

  setMouse(isOn: boolean): void {
    if (isOn !== this.#hasMouse) this.#write(isOn ? mouse.on : mouse.off);
    this.#hasMouse = isOn;
  }

  setAscii(isOn: boolean): void {
    this.isAscii = isOn;
  }

  #reopen(): void {
    this.close();
    this.open();
  }

  #write(output: string): void {
    if (this.#isOpen) process.stdout.write(output);
  }
}

const canSuspend = process.platform !== 'win32';

/** A terminal that was given no size reports zeros. */
function measure(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}
