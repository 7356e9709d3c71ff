import { type ModeName, modeNames, modes, rules2048, sizes2048 } from '../games/2048/rules';
import type { GameName, Rules } from '../games/index';
import { puzzleSizes } from '../games/sliding/tiles';
import { gameTitles } from '../ui/wording';
import type { Leaving } from '../ui/hooks/use-scene';
import type { Press } from '../ui/input-router';
import { cycle, isPick, moveCursor, sideStep } from '../ui/menu-keys';
import { wayOut } from '../ui/routes';

export type Form = Leaving & { readonly rules: Rules; readonly cursor: number };

/** A row with no `change` starts the game. */
export type Row = {
  readonly label: string;
  readonly value?: string;
  readonly change?: (step: number) => Rules;
};

const twosChoices = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];

export const modeAbouts: Record<ModeName, string> = {
  standard: 'One undo. Win, or go on to victory.',
  classic: 'No undo and no end, as on the web.',
  practice: 'Unlimited undo and redo. Unranked.',
};

const sizesIn = ({ min, max }: { min: number; max: number }): number[] =>
  Array.from({ length: max - min + 1 }, (_, index) => min + index);

export function rowsFor(rules: Rules, isDebug: boolean): Row[] {
  const defaults: Record<GameName, Rules> = {
    '2048': rules2048('standard'),
    speedslide: { game: 'speedslide', debug: isDebug },
    sprint: { game: 'sprint', size: 4 },
  };
  const game: Row = {
    label: 'Game',
    value: gameTitles[rules.game],
    change: (step) => defaults[cycle(Object.keys(defaults) as GameName[], rules.game, step)],
  };
  const start: Row = { label: 'Start' };
  if (rules.game === 'speedslide') return [game, start];

  const sizes = sizesIn(rules.game === 'sprint' ? puzzleSizes : sizes2048);
  const size: Row = {
    label: 'Size',
    value: `${rules.size}×${rules.size}`,
    change: (step) => ({ ...rules, size: cycle(sizes, rules.size, step) }),
  };
  if (rules.game === 'sprint') return [game, size, start];

  const note = rules.twos === 50 ? ' even odds' : rules.twos === modes[rules.mode].twos ? '' : ' custom';
  return [
    game,
    {
      label: 'Mode',
      value: rules.mode,
      change: (step) => rules2048(cycle(modeNames, rules.mode, step), rules.size),
    },
    size,
    {
      label: 'Twos',
      value: `${rules.twos}%${note}`,
      change: (step) => ({ ...rules, twos: cycle(twosChoices, rules.twos, step) }),
    },
    start,
  ];
}

/** Enter goes to Start before it starts, so that `N` and Enter, typed as one, stay on this page. */
export function updateForm(form: Form, key: Press, isDebug: boolean): Form {
  const rows = rowsFor(form.rules, isDebug);
  const cursor = moveCursor(form.cursor, rows.length, key);
  const { change } = rows[cursor];
  if (!change && isPick(key)) return { ...form, leave: { scene: 'new-game', rules: form.rules } };
  if (key.name === 'enter') return { ...form, cursor: rows.length - 1 };
  const step = sideStep(key) || Number(key.name === 'click');
  return { cursor, rules: change && step ? change(step) : form.rules, leave: wayOut(key) };
}
