import type { Transition } from './transitions';

/** Where Ink's frames go: to the eye or to the ear. */
export type Display = {
  /** Written when the game takes the terminal, and when it gives it back. */
  readonly opening: string;
  readonly closing: string;
  show(frame: string): void;
  /** Shows the last frame afresh, trusting nothing that is on the screen. */
  redraw(): void;
  /** Marks a change of scene; with a `frameMs` of 0 it is not animated. */
  beginTransition(transition: Transition, frameMs: number): void;
  endTransition(): void;
};
