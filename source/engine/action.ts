import type { Direction } from './board';

/** The actions that carry no data. */
export type Command =
  | 'undo'
  | 'redo'
  /** Past the goal tile in 2048; to the next level in SpeedSlide. */
  | 'continue'
  /** End the game on the player's own terms: as a winner in 2048, by surrender in SpeedSlide. */
  | 'stop'
  | 'abandon'
  | 'unrank'
  | 'pass-below'
  | 'pass-above';

/** All that can happen in any of the games. A game ignores the actions that it has no use for. */
export type Action =
  | { readonly type: 'move'; readonly direction: Direction }
  | { readonly type: 'wait'; readonly ms: number }
  | { readonly type: Command };

export function move(direction: Direction): Action {
  return { type: 'move', direction };
}
