import { type Direction, opposite } from '../engine/board';
import type { Settings } from '../storage/settings';

/** Turns the way a puzzle's tile moves into the key for it, and back: they differ when arrows move the gap. */
export function steer(direction: Direction, arrows: Settings['arrows']): Direction {
  return arrows === 'gap' ? opposite[direction] : direction;
}
