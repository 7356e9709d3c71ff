import type { Display } from './display';
import { type Grid, parseLine, type Size } from './grid';
import { paint } from './paint';
import { blend, type Transition } from './transitions';

const transitionMs = 180;

/**
 * Draws on the alternate screen, and writes only the cells that changed. Ink's own writer repaints everything,
 * erases the scrollback when a frame fills the window, and draws nothing while CI is set.
 */
export class Canvas implements Display {
  // The alternate screen, no cursor, and no wrapping, so that the last cell cannot scroll the window.
  readonly opening = '\x1b[?1049h\x1b[?25l\x1b[?7l';
  readonly closing = '\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l';

  #lines: string[] = [];
  #wanted: Grid = [];
  #shown: Grid = [];
  #transition?: { readonly timer: NodeJS.Timeout; readonly picture: () => Grid };

  constructor(
    private readonly write: (output: string) => void,
    private readonly size: () => Size,
  ) {}

  show(frame: string): void {
    const lines = frame.split('\n');
    this.#wanted = lines.map((line, y) => (line === this.#lines[y] ? this.#wanted[y] : parseLine(line)));
    this.#lines = lines;
    // React may commit again before it yields, or begin a transition. Only where it ends up is worth drawing.
    queueMicrotask(() => this.#paint());
  }

  redraw(): void {
    this.#shown = [];
    this.#paint('\x1b[m\x1b[2J');
  }

  beginTransition(transition: Transition, frameMs: number): void {
    if (frameMs === 0) return;
    clearInterval(this.#transition?.timer);
    const from = this.#shown;
    const started = performance.now();
    const progress = (): number => Math.min(1, (performance.now() - started) / transitionMs);
    this.#transition = {
      picture: () => blend(from, this.#wanted, transition, progress(), this.size()),
      timer: setInterval(() => (progress() < 1 ? this.#paint() : this.endTransition()), frameMs),
    };
  }

  endTransition(): void {
    if (!this.#transition) return;
    clearInterval(this.#transition.timer);
    this.#transition = undefined;
    this.#paint();
  }

  #paint(first = ''): void {
    const grid = this.#transition?.picture() ?? this.#wanted;
    const output = first + paint(this.#shown, grid, this.size());
    this.#shown = grid;
    // Terminals that know synchronized output show the frame at once; the others ignore the marks.
    if (output !== '') this.write(`\x1b[?2026h${output}\x1b[?2026l`);
  }
}
