import { type ReactElement, useLayoutEffect, useMemo } from 'react';
import { shiftTiles } from '../games/2048/shift';
import { type SettingName, settingChoices, settingNames, type Settings } from '../storage/settings';
import { Board2048 } from '../games/2048/view/board';
import { Menu } from '../ui/components/menu';
import { Page } from '../ui/components/page';
import { Showcase } from '../ui/components/showcase';
import { type Leaving, useScene } from '../ui/hooks/use-scene';
import type { Press } from '../ui/input-router';
import { cycle, moveCursor, sideStep } from '../ui/menu-keys';
import { wayOut } from '../ui/routes';
import { useStage } from '../ui/stage';

/** `changed` holds only what the player has touched, so that a flag's value is never saved. */
type Model = Leaving & { readonly cursor: number; readonly changed?: Partial<Settings> };

const rows: Record<SettingName, { label: string; about: string }> = {
  theme: { label: 'Theme', about: 'For colour blindness, try contrast.' },
  graphics: { label: 'Graphics', about: 'Performant draws fewer frames.' },
  bell: { label: 'Bell', about: 'Rings when a puzzle move is refused.' },
  mouse: { label: 'Mouse', about: 'Off lets you select text everywhere.' },
  ascii: { label: 'ASCII', about: 'For fonts without block characters.' },
  arrows: { label: 'Arrows move', about: 'What a key moves in the puzzles.' },
};

const shift = shiftTiles([0, 2, 2, 2, 64, 32, 16, 8, 128, 0, 256, 512, 0, 4096, 1024, 1024], 'L');
const preview = shift.board.with(3, 2);

function update(model: Model, key: Press, settings: Settings): Model {
  const cursor = moveCursor(model.cursor, settingNames.length, key);
  const name = settingNames[cursor];
  const step = sideStep(key) || Number(key.name === ' ' || key.name === 'click');
  if (step === 0) return { ...model, cursor, leave: wayOut(key) };
  const value = cycle<unknown>(settingChoices[name], model.changed?.[name] ?? settings[name], step);
  return { cursor, changed: { ...model.changed, [name]: value } };
}

export function Options(): ReactElement {
  const { settings, changeSettings, services } = useStage();
  const [{ cursor, changed }] = useScene<Model>(
    (model, { key }) => update(model, key, settings),
    () => ({ cursor: 0 }),
  );
  useLayoutEffect(() => {
    if (changed) changeSettings(changed);
  }, [changed, changeSettings]);
  // Each change plays the move again, which previews the graphics mode too.
  const turn = useMemo(() => changed && ({ direction: 'L', shift, spawned: 3 } as const), [changed]);

  const labelOf = (name: SettingName): string => {
    const value = typeof settings[name] === 'boolean' ? (settings[name] ? 'on' : 'off') : settings[name];
    return `${rows[name].label}: ${value}`.padEnd(22) + (name === settingNames[cursor] ? '◂ ▸' : '');
  };
  const isThemeIgnored = settingNames[cursor] === 'theme' && !['true', '256'].includes(services.depth);
  const about = isThemeIgnored ? 'Themes need 256 colours or more.' : rows[settingNames[cursor]].about;
  return (
    <Page
      title="Options"
      status={{ text: about, isQuiet: true }}
      keys={['↑↓ choose', '←→ change', 'Esc back']}
    >
      <Showcase
        side={4}
        picture={(geometry) => <Board2048 board={preview} geometry={geometry} turn={turn} isAnimated />}
      >
        <Menu items={settingNames} labelOf={labelOf} cursor={cursor} width={30} />
      </Showcase>
    </Page>
  );
}
