import type { Playable } from '../../ui/view';
import { formatCount } from '../../ui/wording';
import { type PuzzleRules, singlePuzzle } from '../sliding';
import { reduce, standing, start, type State } from './rules';

/** Only an average has a fraction. */
const format = (moves: number): string => (Number.isInteger(moves) ? formatCount(moves) : moves.toFixed(1));

export const fewest: Playable<PuzzleRules, State> = {
  id: 'fewest',
  title: 'Fewest',
  about: 'One puzzle in as few moves as you can',
  examples: ['', '--size 4x3'],
  ...singlePuzzle(3),
  scoring: () => ({ label: 'Moves', best: 'lowest', format, unit: 'moves' }),
  start,
  reduce,
  standing,
  loadView: async () => (await import('./view')).view,
};
