import { blank } from './cells';
import { Frame } from './frame';

export type Transition = 'slide-in' | 'slide-back' | 'scatter';

/** The frame part of the way from one scene to the next, both of one size; `progress` runs from 0 to 1. */
export function blend(from: Frame, to: Frame, transition: Transition, progress: number): Frame {
  if (transition === 'scatter') return scatter(from, to, progress);
  const frame = new Frame(to);
  const sign = transition === 'slide-in' ? -1 : 1;
  const shift = Math.round(to.columns * (1 - (1 - progress) ** 3));
  for (let y = 0; y < to.rows; y++) {
    frame.put(sign * shift, y, from.row(y));
    frame.put(sign * (shift - to.columns), y, to.row(y));
  }
  return frame;
}

/** Each patch of two cells goes blank at a time that looks random, and shows the new scene a little later. */
function scatter(from: Frame, to: Frame, progress: number): Frame {
  const frame = new Frame(to);
  for (let index = 0; index < frame.cells.length; index++) {
    const patch = Math.floor(index / to.columns) * 1000 + ((index % to.columns) >> 1);
    const blankAt = (Math.abs(Math.sin(patch) * 10_000) % 1) * 0.7;
    frame.cells[index] =
      progress <= blankAt ? from.cells[index] : progress < blankAt + 0.3 ? blank : to.cells[index];
  }
  return frame;
}
