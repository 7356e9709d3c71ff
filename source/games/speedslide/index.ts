import { opposite } from '../../engine/board';
import type { Playable } from '../../ui/view';
import { formatCount } from '../../ui/wording';
import { progressIn } from '../sliding/rules';
import { training } from '../sliding/training';
import { levelName } from './level';
import { reduce, type Rules, standing, start, type State } from './rules';

const defaultRules = { debug: false };
const debugRules = { debug: true };

const formatRules = ({ debug }: Rules): string => (debug ? 'debug' : '');

export const speedslide: Playable<Rules, State> = {
  id: 'speedslide',
  title: 'SpeedSlide',
  about: 'A campaign of ever larger puzzles',
  examples: ['', '--new -g off'],
  gapWay: (move) => opposite[move],
  defaultRules,
  debugRules,
  options: [],
  formatRules,
  parseRules: (text) => [defaultRules, debugRules].find((rules) => formatRules(rules) === text),
  describeRules: formatRules,
  canBeRanked: ({ debug }) => !debug,
  scoring: () => ({ label: 'Total', best: 'highest', format: formatCount, unit: 'points', reaches: 'level' }),
  start,
  reduce,
  standing,
  progress: { unit: 'tiles home', of: (state) => progressIn(state, state.level.attempt, state.level.hidden) },
  details: ({ level }) => ({ level: levelName(level), target: level.target, max: level.max }),
  training,
  loadCoach: async () => (await import('../sliding/coach')).coach,
  loadView: async () => (await import('./view')).view,
};
