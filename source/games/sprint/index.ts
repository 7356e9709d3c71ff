import { type Shape, square } from '../../engine/board';
import { type Option, setOptions, whole } from '../../engine/options';
import type { Playable } from '../../ui/view';
import { formatTime } from '../../ui/wording';
import { singlePuzzle } from '../sliding';
import { progressIn } from '../sliding/rules';
import { reduce, type Rules, standing, start, type State } from './rules';

const single = singlePuzzle(4);
const [size] = single.options;
const marathonBoards = whole({ min: 2, max: 100 });

const isSquare = ({ columns, rows }: Shape): boolean => columns === rows;

const options: Option<Rules>[] = [
  {
    ...size,
    set(rules, text) {
      const resized = size.set(rules, text);
      return resized && (!rules.relay || isSquare(resized.size)) ? resized : undefined;
    },
  },
  {
    flag: 'relay',
    about: 'Squares from this size down to 2x2, on one clock',
    value: { placeholder: '', accepts: 'a square board', parse: (text) => text },
    label: 'Relay',
    choices: ['false', 'true'],
    get: ({ size, relay = false }) => (isSquare(size) ? String(relay) : ''),
    set: ({ size, marathon }, text) =>
      text === 'true' ? (isSquare(size) ? { size, relay: true } : undefined) : { size, marathon },
    describe: ({ relay }) => (relay ? 'on' : 'off'),
    explain: () => 'Solve this square and each smaller one, down to 2×2, on one clock.',
  },
  {
    flag: 'marathon',
    about: 'So many boards of this size, on one clock',
    value: { ...marathonBoards, accepts: `${marathonBoards.accepts}, without --relay` },
    label: 'Marathon',
    choices: ['off', '2', '3', '5', '10', '25', '42', '100'],
    get: ({ relay, marathon = 'off' }) => (relay ? '' : String(marathon)),
    set: ({ size, relay }, text) => (relay ? undefined : { size, marathon: marathonBoards.parse(text) }),
    describe: ({ marathon }) => (marathon ? `${marathon} boards` : 'off'),
    explain: () => 'Solve several boards of this size, on one clock. Each number has bests of its own.',
  },
];

const runName = ({ relay, marathon }: Rules): string =>
  relay ? ' relay' : marathon ? ` marathon ${marathon}` : '';

export const sprint: Playable<Rules, State> = {
  id: 'sprint',
  title: 'Sprint',
  about: 'One puzzle against the clock',
  examples: ['--size 3', '--size 5 --relay', '--marathon 10', '--board "8 2 0/4 6 1/3 7 5"'],
  ...single,
  options,
  formatRules: (rules) => single.formatRules(rules) + runName(rules),
  parseRules(text) {
    const [, shape = '', relay, marathon] =
      /^(\S+)(?: (relay)| marathon ([2-9]|[1-9]\d|100))?$/.exec(text) ?? [];
    return setOptions(options, single.defaultRules, [shape, relay && 'true', marathon]);
  },
  describeRules: (rules) => single.describeRules(rules) + runName(rules),
  progress: { unit: 'tiles home', of: (state) => progressIn(state, state.attempt) },
  dailyRules: { size: square(4) },
  scoring: () => ({ label: 'Time', best: 'lowest', format: formatTime, unit: 'ms' }),
  start,
  reduce,
  standing,
  loadView: async () => (await import('./view')).view,
};
