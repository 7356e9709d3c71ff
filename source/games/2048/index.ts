import { formatShape } from '../../engine/board';
import type { Scoring } from '../../engine/game';
import { oneOf, type Option, setOptions, sizeOption, whole } from '../../engine/options';
import type { Playable } from '../../ui/view';
import { formatCount, formatTime } from '../../ui/wording';
import { training } from './habits';
import { boards } from './notation';
import type { ModeName, Rules, State } from './rules';
import { goalTile, modeNames, modes, reduce, rulesFor, splitsOf, standing, start } from './rules';

const modeAbouts: Record<ModeName, string> = {
  standard: 'One undo, and 40% fours where the web game has 10%. Win at the goal tile, or double it.',
  classic: "The web game's rules: 10% fours, no undo, and no end.",
  practice: 'Undo and redo as often as you like. Unranked.',
  race: "Make the goal tile as fast as you can, by classic's rules.",
};

const hasOwnTwos = ({ mode, twos }: Rules): boolean => twos !== modes[mode].twos;

const modeName = oneOf(modeNames);
const percent = whole({ min: 0, max: 100 });

const size = sizeOption<Rules>(
  boards.sides,
  (rules) => `The goal on this board is the ${goalTile(rules.size)} tile.`,
);

/** A deal may hold a 4, and 16 cells can hold no more than 131072. */
const goals = Array.from({ length: 15 }, (_, index) => String(8 << index));

const options: Option<Rules>[] = [
  {
    flag: 'mode',
    about: 'The rules for undo and winning',
    value: modeName,
    label: 'Mode',
    choices: modeNames,
    get: ({ mode }) => mode,
    set(rules, text) {
      const mode = modeName.parse(text);
      return mode && rulesFor(mode, rules.size);
    },
    describe: ({ mode }) => mode,
    explain: ({ mode }) => modeAbouts[mode],
  },
  {
    ...size,
    set(rules, text) {
      const resized = size.set(rules, text);
      return resized && rulesFor(rules.mode, resized.size, rules.twos);
    },
  },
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
  {
    flag: 'goal',
    about: 'The tile that ends a race',
    value: {
      ...oneOf(goals),
      placeholder: 'TILE',
      accepts: 'a tile from 8 up that fits the board, with --mode race',
    },
    label: 'Goal',
    choices: goals,
    get: ({ goal }) => String(goal ?? ''),
    set(rules, text) {
      const fits =
        goals.includes(text) && Math.log2(Number(text)) <= rules.size.columns * rules.size.rows + 1;
      return rules.goal !== undefined && fits ? { ...rules, goal: Number(text) } : undefined;
    },
    describe: ({ goal }) => String(goal),
    explain: () => 'The tile that ends the race. Each goal has a best of its own.',
  },
];

const hasOwnGoal = (rules: Rules): boolean => rules.goal !== undefined && rules.goal !== goalTile(rules.size);

const byTime: Scoring = { label: 'Time', best: 'lowest', format: formatTime, unit: 'ms', reaches: 'tile' };

function byScore({ size }: Rules): Scoring {
  const win = `Made ${goalTile(size)}`;
  return { label: 'Score', best: 'highest', format: formatCount, unit: 'points', reaches: 'tile', win };
}

const defaultRules = rulesFor('standard');

export const game2048: Playable<Rules, State> = {
  id: '2048',
  title: '2048',
  about: 'Merge tiles up to 2048',
  examples: [
    '--mode classic',
    '-d 80 --size 3x4',
    '--mode race --goal 512',
    '--seed friday --moves LURD --json',
  ],
  defaultRules,
  dailyRules: rulesFor('classic'),
  options,
  boards,
  gapWay: (move) => move,
  // What is the mode's or the board's own is left off the end.
  formatRules: (rules) =>
    [rules.mode, formatShape(rules.size), rules.twos, rules.goal]
      .slice(0, hasOwnGoal(rules) ? 4 : hasOwnTwos(rules) ? 3 : 2)
      .join(' '),
  parseRules: (text) => setOptions(options, defaultRules, text.split(' ')),
  describeRules: (rules) =>
    `${rules.mode} ${formatShape(rules.size, '×')}${hasOwnTwos(rules) ? ` ${rules.twos}%` : ''}${hasOwnGoal(rules) ? ` to ${String(rules.goal)}` : ''}`,
  canBeRanked: ({ mode }) => modes[mode].ranked,
  scoring: (rules) => (rules.goal ? byTime : byScore(rules)),
  start,
  reduce,
  standing,
  progress: { unit: 'points', of: ({ now }) => now.score },
  details: (state) => ({ ms: state.ms, splits: splitsOf(state) }),
  training,
  accuracyScale: 2,
  loadCoach: async () => (await import('./coach')).coach,
  loadView: async () => (await import('./view')).view,
};
