import { diff } from './diff';
import { Frame, type Size } from './frame';
import { blend, type Transition } from './transitions';

const transitionMs = 180;

/**
 * Draws on the alternate screen, and writes only the cells that changed. Ink's own writer repaints everything,
 * erases the scrollback when a frame fills the window, and draws nothing while CI is set.
 */
export class Canvas {
  /** The last frame from Ink. */
  #wanted: Frame;
  /** What the terminal holds. */
  #shown: Frame;
  #transition?: { readonly timer: NodeJS.Timeout; readonly frameFor: (to: Frame) => Frame };

  constructor(
    private readonly write: (output: string) => void,
    private readonly size: () => Size,
    private readonly canErase: boolean,
  ) {
    this.#wanted = this.#shown = new Frame(size());
  }

  show(frame: Frame): void {
    this.#wanted = frame;
    // React may commit again before it yields, or begin a transition. Only the last frame is painted.
    queueMicrotask(() => this.#paint());
  }

  /** Clears the screen and paints the last frame whole. */
  redraw(): void {
    this.#shown = new Frame(this.size());
    this.#paint('\x1b[m\x1b[2J');
  }

  /** Animates from what is shown to the frames that follow, with a step every `frameMs`; with 0 it does not. */
  beginTransition(transition: Transition, frameMs: number): void {
    if (frameMs === 0) return;
    clearInterval(this.#transition?.timer);
    const from = this.#shown;
    const started = performance.now();
    const progress = (): number => Math.min(1, (performance.now() - started) / transitionMs);
    this.#transition = {
      frameFor: (to) => blend(from.fittedTo(to), to, transition, progress()),
      timer: setInterval(() => (progress() < 1 ? this.#paint() : this.endTransition()), frameMs),
    };
  }

  endTransition(): void {
    if (!this.#transition) return;
    clearInterval(this.#transition.timer);
    this.#transition = undefined;
    // Every cell is painted again, as fonts whose blocks overhang their cells leave hairlines behind.
    // No cell of a frame is 0, so all count as changed.
    this.#shown = new Frame(this.#shown);
    this.#shown.cells.fill(0);
    this.#paint();
  }

  #paint(prefix = ''): void {
    const wanted = this.#wanted.fittedTo(this.#shown);
    const frame = this.#transition?.frameFor(wanted) ?? wanted;
    const output = prefix + diff(this.#shown, frame, this.canErase);
    this.#shown = frame;
    // Terminals that know synchronized output show the frame at once; the others ignore the marks.
    if (output !== '') this.write(`\x1b[?2026h${output}\x1b[?2026l`);
  }
}
