import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { move } from '../engine/action';
import { nameRule, toName } from '../engine/friends';
import type { Game } from '../engine/game';
import { settingChoices, type Settings } from '../storage/settings';
import { cycle, isPick, moveCursor, type Press, sideStep } from '../ui/input';
import { canBeMovementKey, keymapFor } from '../ui/keymap';
import { formLine, Menu } from '../ui/menu';
import { Centred, type Prompt, question } from '../ui/page';
import { Panel, panelInset, Paragraph, wrapWords } from '../ui/panel';
import { emit, leave, type Model, useScene } from '../ui/scene';
import { useStage, wayOut } from '../ui/stage';
import type { View } from '../ui/view';
import { IllustratedPage } from './illustrated-page';

type Name = keyof typeof settingChoices | 'name';

/** `asked` holds the player's own movement keys while they are being pressed, and `typed` the name. */
type Form = Model & {
  readonly cursor: number;
  readonly settings: Settings;
  readonly asked?: string;
  readonly typed?: string;
};

const rows: readonly { name: Name; label: string; about: string }[] = [
  {
    name: 'theme',
    label: 'Theme',
    about: 'For colour blindness, try contrast. Terminal uses your own 16 colours.',
  },
  { name: 'digits', label: 'Digits', about: 'Choose plain if your font leaves seams in the large ones.' },
  {
    name: 'graphics',
    label: 'Graphics',
    about: 'Performant draws fewer frames, for slow links. Off draws none.',
  },
  { name: 'keys', label: 'Keys', about: 'The arrows always move. ZQSD suits AZERTY keyboards.' },
  { name: 'arrows', label: 'Arrows move', about: 'What a key moves in the puzzles.' },
  {
    name: 'layers',
    label: 'Colour by',
    about: 'What has a colour and a split of its own in Sprint and Fewest.',
  },
  { name: 'mouse', label: 'Mouse', about: 'Off lets you select text everywhere.' },
  {
    name: 'hover',
    label: 'Hover slides',
    about: 'In Sprint and Fewest, tiles slide as the pointer passes over them.',
  },
  { name: 'bell', label: 'Bell', about: 'Rings when a puzzle move is refused.' },
  { name: 'ascii', label: 'ASCII', about: 'For fonts without block characters.' },
  {
    name: 'name',
    label: 'Your name',
    about: 'Friends see it with the games that you share. It may stay empty.',
  },
];

const keyOrder = ['up', 'left', 'down', 'right'];

/** Only what the player has touched is saved, and never a flag's value. */
function change(form: Form, changed: Partial<Settings>): Form {
  return emit({ ...form, settings: { ...form.settings, ...changed } }, { type: 'settings', change: changed });
}

function typeName(form: Form, typed: string, { name, text = '' }: Press): Form {
  if (name === 'escape') return { ...form, typed: undefined };
  if (name === 'enter') return change({ ...form, typed: undefined }, { name: typed.trim() });
  const next = name === 'backspace' ? typed.replace(/.$/u, '') : toName(typed + text);
  return next === typed && text !== '' ? emit(form, { type: 'bell' }) : { ...form, typed: next };
}

function update(form: Form, key: Press): Form {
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
  const cursor = moveCursor(form.cursor, rows.length, key);
  const { name } = rows[cursor];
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

/** The game is the one to preview the settings with. */
export function Options({ game, view }: { readonly game: Game; readonly view: View }): ReactElement {
  const stage = useStage();
  const [{ cursor, settings, asked, typed }] = useScene<Form>(
    (form, { key }) => update(form, key),
    () => ({ cursor: 0, settings: stage.settings }),
  );
  // Each change plays the move again, which previews the graphics mode too.
  const preview = useMemo(() => {
    const before = view.sample(game.defaultRules);
    return { before, state: game.reduce(before, move('R')), settings };
  }, [game, view, settings]);

  const { name, label, about } = rows[cursor];
  const { show, moved } = keymapFor(settings);
  const note =
    name === 'theme' && !['true', '256'].includes(stage.services.depth)
      ? 'Themes need 256 colours or more.'
      : about;
  const remark =
    name === 'keys' &&
    moved.length > 0 &&
    `In a game, ${moved.map((letter) => `${show(letter)} stands for ${letter}`).join(', ')}.`;

  const prompt: Prompt =
    typed !== undefined
      ? { status: { text: `Type ${nameRule}`, tone: 'accent' }, keys: ['Enter keep', 'Esc cancel'] }
      : asked !== undefined
        ? { ...question(`Press your key for ${keyOrder[asked.length]}`), keys: ['Esc cancel'] }
        : {
            status: remark ? { text: remark, tone: 'accent' } : undefined,
            keys: [
              name === 'name' ? 'Enter type it' : '←→ change',
              name === 'keys' && 'Enter pick your own',
              'Esc back',
              '↑↓ choose',
            ],
          };
  const lineOf = (row: (typeof rows)[number], isChosen: boolean, width: number): string =>
    isChosen && typed !== undefined
      ? formLine(row.label, `${typed}_`, false, width)
      : formLine(row.label, valueOf(row.name, settings), isChosen && row.name !== 'name', width);

  return (
    <IllustratedPage
      title="Options"
      subtitle="saved as you change them"
      {...prompt}
      spec={{ shape: game.standing(preview.state).board, digits: view.digits }}
      picture={(geometry) => (
        <view.Picture state={preview.state} before={preview.before} geometry={geometry} />
      )}
    >
      {({ columns, rows: height }) => {
        const menu = (width: number): ReactElement => (
          <Menu
            items={rows}
            labelOf={(row, isChosen) => lineOf(row, isChosen, width)}
            {...{ cursor, width }}
            height={Math.min(rows.length, height)}
          />
        );
        if (height < 17) return menu(columns);
        const width = columns - panelInset;
        // The longest note sets the height, so that the list stays where it is.
        const noteRows = Math.max(...rows.map((row) => wrapWords(row.about, width).length));
        return (
          <Centred>
            <Panel title="Settings" tone="accent" width={columns} paddingX={0}>
              <Box marginY={Number(height > 20)}>{menu(columns - 2)}</Box>
            </Panel>
            <Panel title={label} width={columns} height={noteRows + 2}>
              <Paragraph text={note} width={width} />
            </Panel>
          </Centred>
        );
      }}
    </IllustratedPage>
  );
}
