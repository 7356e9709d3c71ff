import { type ReactElement, useMemo } from 'react';
import { move } from '../engine/action';
import { nameRule, toName } from '../engine/friends';
import type { Game } from '../engine/game';
import { settingChoices, type Settings } from '../storage/settings';
import { cycle, isPick, moveCursor, type Press, sideStep } from '../ui/input';
import { arrowNames, canBeMovementKey, keymapFor } from '../ui/keymap';
import { type Prompt, question } from '../ui/page';
import { emit, leave, useKeys } from '../ui/scene';
import { useStage, wayOut } from '../ui/stage';
import type { View } from '../ui/view';
import { type Field, Form, IllustratedPage } from './illustrated-page';

type Name = keyof typeof settingChoices | 'name';

/** `asked` holds the player's own movement keys while they are being pressed, and `typed` the name. */
type Editing = Readonly<{ cursor: number; settings: Settings; asked?: string; typed?: string }>;

const texts: Record<Name, [label: string, about: string]> = {
  theme: ['Theme', 'For colour blindness, try contrast. Terminal uses your own 16 colours.'],
  digits: ['Digits', 'Choose plain if your font leaves seams in the large ones.'],
  graphics: ['Graphics', 'Performant draws fewer frames, for slow links. Off draws none.'],
  keys: ['Keys', 'The arrows always move. ZQSD suits AZERTY keyboards.'],
  arrows: ['Arrows move', 'What a key moves in the puzzles.'],
  layers: ['Colour by', 'What has a colour and a split of its own in Sprint and Fewest.'],
  mouse: ['Mouse', 'Off lets you select text everywhere.'],
  hover: ['Hover slides', 'In Sprint and Fewest, tiles slide as the pointer passes over them.'],
  bell: ['Bell', 'Rings when a puzzle move is refused.'],
  ascii: ['ASCII', 'For fonts without block characters.'],
  name: ['Your name', 'Friends see it with the games that you share. It may stay empty.'],
};

const names = Object.keys(texts) as Name[];

/** Only what the player has touched is saved, and never a flag's value. */
function change(form: Editing, changed: Partial<Settings>): Editing {
  return emit({ ...form, settings: { ...form.settings, ...changed } }, { type: 'settings', change: changed });
}

function typeName(form: Editing, typed: string, { name, text = '' }: Press): Editing {
  if (name === 'escape') return { ...form, typed: undefined };
  if (name === 'enter') return change({ ...form, typed: undefined }, { name: typed.trim() });
  const next = name === 'backspace' ? typed.replace(/.$/u, '') : toName(typed + text);
  return next === typed && text !== '' ? emit(form, { type: 'bell' }) : { ...form, typed: next };
}

function update(form: Editing, key: Press): Editing {
  const { settings, asked, typed } = form;
  if (typed !== undefined) return typeName(form, typed, key);
  if (asked !== undefined) {
    if (key.name === 'escape') return { ...form, asked: undefined };
    if (!canBeMovementKey(key) || asked.includes(key.name)) return emit(form, { type: 'bell' });
    const ownKeys = asked + key.name;
    return ownKeys.length < 4
      ? { ...form, asked: ownKeys }
      : change({ ...form, asked: undefined }, { keys: 'own', ownKeys });
  }
  const cursor = moveCursor(form.cursor, names.length, key);
  const name = names[cursor];
  if (name === 'keys' && key.name === 'enter') return { ...form, asked: '' };
  if (name === 'name' && isPick(key)) return { ...form, cursor, typed: settings.name };
  const step = sideStep(key) || Number(key.name === ' ' || key.name === 'click');
  if (step === 0 || name === 'name') return leave({ ...form, cursor }, wayOut(key));
  return change({ ...form, cursor }, { [name]: cycle<unknown>(settingChoices[name], settings[name], step) });
}

function valueOf(name: Name, settings: Settings): string {
  const value = settings[name];
  if (name === 'keys')
    return settings.keys === 'own' ? `own: ${settings.ownKeys.toUpperCase()}` : settings.keys.toUpperCase();
  return typeof value === 'boolean' ? (value ? 'on' : 'off') : value || 'none';
}

function promptOf({ cursor, settings, asked, typed }: Editing): Prompt {
  if (typed !== undefined)
    return { status: { text: `Type ${nameRule}`, tone: 'accent' }, keys: ['Enter keep', 'Esc cancel'] };
  if (asked !== undefined) return question(`Press your key for ${arrowNames[asked.length]}`, ['Esc cancel']);
  const isKeys = names[cursor] === 'keys';
  const { show, moved } = keymapFor(settings);
  const text = `In a game, ${moved.map((letter) => `${show(letter)} stands for ${letter}`).join(', ')}.`;
  const action = names[cursor] === 'name' ? 'Enter type it' : '←→ change';
  return {
    status: isKeys && moved.length > 0 ? { text, tone: 'accent' } : undefined,
    keys: [action, isKeys && 'Enter pick your own', 'Esc back', '↑↓ choose'],
  };
}

/** The game is the one to preview the settings with. */
export function Options({ game, view }: { readonly game: Game; readonly view: View }): ReactElement {
  const stage = useStage();
  const form = useKeys<Editing>({ cursor: 0, settings: stage.settings }, update);
  const { settings, typed } = form;
  // Each change plays the move again, which previews the graphics mode too.
  const { state, before } = useMemo(() => {
    const sample = view.sample(game.defaultRules);
    return { before: sample, state: game.reduce(sample, move('R')), settings };
  }, [game, view, settings]);
  const hasThemes = ['true', '256'].includes(stage.services.depth);
  const fields = names.map((name): Field => ({
    label: texts[name][0],
    value: name === 'name' && typed !== undefined ? `${typed}_` : valueOf(name, settings),
    about: name === 'theme' && !hasThemes ? 'Themes need 256 colours or more.' : texts[name][1],
    isTyped: name === 'name',
  }));
  return (
    <IllustratedPage
      title="Options"
      subtitle="saved as you change them"
      {...promptOf(form)}
      spec={{ shape: game.standing(state).board, digits: view.digits }}
      picture={(geometry) => <view.Picture {...{ state, before, geometry }} />}
    >
      <Form title="Settings" fields={fields} cursor={form.cursor} />
    </IllustratedPage>
  );
}
