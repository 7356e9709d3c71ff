import type { Key, Point } from '../terminal/keys';

/** A key with the time at which it came, and for a click the row or cell that it hit. */
export type Press = Key & { readonly at: number; readonly target?: number };

type HitTest = (point: Point) => number | undefined;

/** An Enter this soon after a menu's letter was typed with it, and is no answer to the page that the letter opened. */
const typedTogetherMs = 600;

/** Hands keys to the scene that is showing, and holds them while one scene gives way to the next. */
export class InputRouter {
  #held: Press[] = [];
  #reader?: (press: Press) => void;
  #letterAt = -Infinity;
  #hovered?: number;
  readonly hitTests = new Set<HitTest>();

  send(key: Key, at: number): void {
    const { point } = key;
    const target = point && [...this.hitTests].map((test) => test(point)).find((hit) => hit !== undefined);
    // The pointer is reported at every character that it crosses, and only its reaching a new tile matters.
    if (key.name === 'hover' && target === this.#hovered) return;
    if (key.name === 'hover') this.#hovered = target;
    if (point && target === undefined) return;
    this.#deliver({ ...key, at, target });
  }

  attach(reader: (press: Press) => void): void {
    this.#reader = reader;
    for (const press of this.#held.splice(0)) this.#deliver(press);
  }

  /** `unread` came too late for the scene that is leaving, and are the first keys of the next. */
  detach(unread: readonly Press[], letterAt = -Infinity): void {
    this.#reader = undefined;
    this.#held = unread.filter(({ point }) => !point);
    this.#letterAt = letterAt;
  }

  #deliver(press: Press): void {
    if (!this.#reader) {
      if (!press.point) this.#held.push(press);
      return;
    }
    const isTypedTogether = press.name === 'enter' && press.at - this.#letterAt < typedTogetherMs;
    this.#letterAt = -Infinity;
    if (!isTypedTogether) this.#reader(press);
  }
}

const cursorSteps: Partial<Record<string, number>> = { up: -1, k: -1, down: 1, j: 1 };
// Apple's Terminal keeps Home, End and the page keys for itself, so each has a sign too.
// prettier-ignore
const cursorJumps: Partial<Record<string, number>> = {
  'wheel-up': -1, pageup: -10, '<': -10, home: -Infinity, '^': -Infinity,
  'wheel-down': 1, pagedown: 10, '>': 10, end: Infinity, $: Infinity,
};

/** Where a key, a click or the wheel takes the cursor of a menu. */
export function moveCursor(cursor: number, count: number, { name, target }: Press): number {
  if (count === 0) return 0;
  const step = cursorSteps[name];
  if (step) return (cursor + step + count) % count;
  return clamp((name === 'click' ? target : undefined) ?? cursor + (cursorJumps[name] ?? 0), 0, count - 1);
}

export function isPick({ name }: Press): boolean {
  return name === 'enter' || name === 'click';
}

/** The step that a key makes through the values of a row, or through pages. */
export function sideStep({ name }: Press): number {
  return Number(name === 'right') - Number(name === 'left');
}

export function cycle<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}
