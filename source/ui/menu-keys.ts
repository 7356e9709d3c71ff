import type { Press } from './input-router';

const cursorSteps: Partial<Record<string, number>> = { up: -1, k: -1, down: 1, j: 1 };
const cursorJumps: Partial<Record<string, number>> = {
  pageup: -10,
  pagedown: 10,
  home: -Infinity,
  end: Infinity,
};

/** Where a key or a click takes the cursor of a menu. */
export function moveCursor(cursor: number, count: number, { name, target }: Press): number {
  const step = cursorSteps[name];
  const moved = step ? (cursor + step + count) % count : (target ?? cursor + (cursorJumps[name] ?? 0));
  return count === 0 ? 0 : Math.max(0, Math.min(count - 1, moved));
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
