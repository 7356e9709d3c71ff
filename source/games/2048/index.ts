import { formatShape } from '../../engine/board';
import { oneOf, type Option, setOptions, sizeOption, whole } from '../../engine/options';
import type { Playable } from '../../ui/view';
import { formatCount } from '../../ui/wording';
import { boards } from './notation';
import {
  goalTile,
  type ModeName,
  modeNames,
  modes,
  reduce,
  type Rules,
  rulesFor,
  standing,
  start,
  type State,
} from './rules';

const modeAbouts: Record<ModeName, string> = {
  standard: 'One undo. Stop as a winner at the goal tile, or double it for the full victory.',
  classic: "The web game's rules: no undo, and no end.",
  practice: 'Undo and redo as often as you like. Unranked.',
};

const hasOwnTwos = ({ mode, twos }: Rules): boolean => twos !== modes[mode].twos;

const modeName = oneOf(modeNames);
const percent = whole({ min: 0, max: 100 });

const options: Option<Rules>[] = [
  {
    flag: 'mode',
    about: 'The rules for undo and winning',
    value: modeName,
    label: 'Mode',
    choices: modeNames,
    get: ({ mode }) => mode,
    set({ size }, text) {
      const mode = modeName.parse(text);
      return mode && rulesFor(mode, size);
    },
    describe: ({ mode }) => mode,
    explain: ({ mode }) => modeAbouts[mode],
  },
  sizeOption(boards.sides, ({ size }) => `The goal on this board is the ${goalTile(size)} tile.`),
  {
    flag: 'difficulty',
    short: 'd',
    about: 'Percent of new tiles that are twos',
    value: percent,
    label: 'Twos',
    choices: Array.from({ length: 11 }, (_, tens) => String(10 * tens)),
    get: ({ twos }) => String(twos),
    set(rules, text) {
      const twos = percent.parse(text);
      return twos === undefined ? undefined : { ...rules, twos };
    },
    describe: (rules) =>
      `${rules.twos}%${rules.twos === 50 ? ' even odds' : hasOwnTwos(rules) ? ' custom' : ''}`,
    explain: () => 'How many of the new tiles are twos. The rest are fours, which make it harder.',
  },
];

const defaultRules = rulesFor('standard');

export const game2048: Playable<Rules, State> = {
  id: '2048',
  title: '2048',
  about: 'Merge tiles up to 2048',
  examples: ['--mode classic', '-d 80 --size 3x4', '--seed friday --moves LURD --json'],
  defaultRules,
  dailyRules: rulesFor('classic'),
  options,
  boards,
  formatRules: (rules) =>
    `${rules.mode} ${formatShape(rules.size)}${hasOwnTwos(rules) ? ` ${rules.twos}` : ''}`,
  parseRules: (text) => setOptions(options, defaultRules, text.split(' ')),
  describeRules: (rules) =>
    `${rules.mode} ${formatShape(rules.size, '×')}${hasOwnTwos(rules) ? ` ${rules.twos}%` : ''}`,
  canBeRanked: ({ mode }) => modes[mode].ranked,
  scoring: () => ({ label: 'Score', best: 'highest', format: formatCount, reaches: 'tile' }),
  start,
  reduce,
  standing,
  loadCoach: async () => (await import('./coach')).coach,
  loadView: async () => (await import('./view')).view,
};
