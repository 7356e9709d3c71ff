import type { GameFormat } from '../notation/outside-game';
import { verse } from './2048/verse';
import { slidysim } from './sprint/slidysim';
import { solution } from './sprint/solution';

/** The ways in which other programs write games. */
export const formats: readonly GameFormat[] = [verse, slidysim, solution];
