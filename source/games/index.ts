import type { Playable } from '../ui/view';
import { game2048 } from './2048';
import { fewest } from './fewest';
import { speedslide } from './speedslide';
import { sprint } from './sprint';

/** In the order of the menu and the help. The first is the one that its flags alone start. */
export const games: readonly Playable[] = [game2048, speedslide, sprint, fewest];
