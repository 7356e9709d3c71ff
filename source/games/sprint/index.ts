import { square } from '../../engine/board';
import type { Playable } from '../../ui/view';
import { formatTime } from '../../ui/wording';
import { type PuzzleRules, singlePuzzle } from '../sliding';
import { reduce, standing, start, type State } from './rules';

export const sprint: Playable<PuzzleRules, State> = {
  id: 'sprint',
  title: 'Sprint',
  about: 'One puzzle against the clock',
  examples: ['--size 3', '--board "8 2 0/4 6 1/3 7 5"'],
  ...singlePuzzle(4),
  dailyRules: { size: square(4) },
  scoring: () => ({ label: 'Time', best: 'lowest', format: formatTime, unit: 'ms' }),
  start,
  reduce,
  standing,
  loadView: async () => (await import('./view')).view,
};
