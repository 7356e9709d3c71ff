import { type Cell, characterOf, Frame, isSpace, type Size, styleOf } from './frame';
import { changeStyle, compareStyles, plainStyle, spaceStyleOf, type Style } from './style';
import { blend, type Transition } from './transitions';

const transitionMs = 180;

/**
 * Draws on the alternate screen, and writes only the cells that changed. Ink's own writer repaints everything,
 * erases the scrollback when a frame fills the window, and draws nothing while CI is set.
 */
export class Canvas {
  #wanted: Frame;
  #shown: Frame;
  #transition?: { readonly timer: NodeJS.Timeout; readonly picture: (to: Frame) => Frame };

  constructor(
    private readonly write: (output: string) => void,
    private readonly size: () => Size,
    private readonly canErase: boolean,
  ) {
    this.#wanted = this.#shown = new Frame(size());
  }

  show(frame: Frame): void {
    this.#wanted = frame;
    // React may commit again before it yields, or begin a transition. Only where it ends up is worth drawing.
    queueMicrotask(() => this.#paint());
  }

  /** Shows the last frame afresh, trusting nothing that is on the screen. */
  redraw(): void {
    this.#shown = new Frame(this.size());
    this.#paint('\x1b[m\x1b[2J');
  }

  /** Marks a change of scene; with a `frameMs` of 0 it is not animated. */
  beginTransition(transition: Transition, frameMs: number): void {
    if (frameMs === 0) return;
    clearInterval(this.#transition?.timer);
    const from = this.#shown;
    const started = performance.now();
    const progress = (): number => Math.min(1, (performance.now() - started) / transitionMs);
    this.#transition = {
      picture: (to) => blend(from.fittedTo(to), to, transition, progress()),
      timer: setInterval(() => (progress() < 1 ? this.#paint() : this.endTransition()), frameMs),
    };
  }

  endTransition(): void {
    if (!this.#transition) return;
    clearInterval(this.#transition.timer);
    this.#transition = undefined;
    // Every cell is painted again, as fonts whose blocks overhang their cells leave hairlines behind.
    this.#shown = new Frame(this.#shown);
    this.#shown.cells.fill(0);
    this.#paint();
  }

  #paint(first = ''): void {
    const wanted = this.#wanted.fittedTo(this.#shown);
    const frame = this.#transition?.picture(wanted) ?? wanted;
    const output = first + paint(this.#shown, frame, this.canErase);
    this.#shown = frame;
    // Terminals that know synchronized output show the frame at once; the others ignore the marks.
    if (output !== '') this.write(`\x1b[?2026h${output}\x1b[?2026l`);
  }
}

/** Neighbouring cells that are written in one go. */
type Run = { readonly x: number; readonly y: number; readonly text: string };

/** Writing over this many unchanged cells is no dearer than jumping them. */
const longestBridge = 4;

/** The output that turns a frame into another of its size. Each style is set once: colours cost more than jumps. */
export function paint(before: Frame, after: Frame, canErase: boolean): string {
  const runs = changedRuns(before, after);
  let output = '';
  let current = plainStyle;
  let cursor = { x: -1, y: -1 };
  for (const style of [...runs.keys()].sort(compareStyles)) {
    output += changeStyle(current, style);
    current = style;
    // Erasing is shorter than many spaces, and leaves the cursor above the next row of the same tile.
    const mayErase = canErase && !style.inverse && !style.underline && !style.strike;
    for (const { x, y, text } of runs.get(style) ?? []) {
      const isErased = mayErase && text.length > 4 && text.trim() === '';
      output += moveCursor(cursor, x, y) + (isErased ? `\x1b[${text.length}X` : text);
      cursor = { x: isErased ? x : x + text.length, y };
    }
  }
  return output + changeStyle(current, plainStyle);
}

function moveCursor(from: { x: number; y: number }, x: number, y: number): string {
  if (y === from.y && x >= from.x) return x === from.x ? '' : `\x1b[${x - from.x}C`;
  return y === from.y + 1 && x === from.x ? '\x1b[B' : `\x1b[${y + 1};${x + 1}H`;
}

function canDraw(style: Style, cell: Cell): boolean {
  return styleOf(cell) === (isSpace(cell) ? spaceStyleOf(style) : style);
}

/** Spaces that lead up to a changed character are written in its style, where they look the same in it. */
function styleOfRun(old: Uint32Array, row: Uint32Array, x: number): Style {
  let next = x;
  while (isSpace(row[x]) && row[next + 1] === row[x] && old[next + 1] !== row[x]) next++;
  const leadsOn = next + 1 < row.length && old[next + 1] !== row[next + 1];
  return leadsOn && canDraw(styleOf(row[next + 1]), row[x]) ? styleOf(row[next + 1]) : styleOf(row[x]);
}

function changedRuns(before: Frame, after: Frame): Map<Style, Run[]> {
  const runs = new Map<Style, Run[]>();
  for (let y = 0; y < after.rows; y++) {
    const old = before.row(y);
    const row = after.row(y);
    for (let x = 0; x < row.length; x++) {
      if (old[x] === row[x]) continue;
      const style = styleOfRun(old, row, x);
      let last = x;
      for (let next = x + 1; next < row.length && next - last <= longestBridge + 1; next++) {
        if (!canDraw(style, row[next])) break;
        if (old[next] !== row[next]) last = next;
      }
      let text = '';
      for (let next = x; next <= last; next++) text += characterOf(row[next]);
      const run = { x, y, text };
      if (!runs.get(style)?.push(run)) runs.set(style, [run]);
      x = last;
    }
  }
  return runs;
}
