import { type ReactElement, useState } from 'react';
import { describeRules, formatScore } from '../ui/wording';
import type { Entry } from '../storage/saved-game';
import { Menu } from '../ui/components/menu';
import { Page } from '../ui/components/page';
import { type Leaving, useScene } from '../ui/hooks/use-scene';
import { isPick, moveCursor } from '../ui/menu-keys';
import { continuable } from './navigation';
import type { Route } from '../ui/routes';
import { useStage } from '../ui/stage';
import { Masthead } from './masthead';

type Item = { readonly label: string; readonly about: string; readonly route: Route };

const alwaysThere: Item[] = [
  { label: '[N]ew Game', about: '2048, SpeedSlide or Sprint', route: { scene: 'setup' } },
  { label: '[D]aily', about: "Today's games, the same for everyone", route: { scene: 'daily' } },
  { label: '[S]cores', about: 'Bests, charts and past games', route: { scene: 'scores' } },
  { label: '[H]ow to play', about: 'Rules and tips, with pictures', route: { scene: 'help' } },
  { label: '[O]ptions', about: 'Colours, animation and controls', route: { scene: 'options' } },
  { label: '[A]bout', about: 'Version and credits', route: { scene: 'about' } },
  { label: '[Q]uit', about: 'Your games are kept', route: { scene: 'goodbye' } },
];

function itemsFor(unfinished: readonly Entry[]): Item[] {
  if (unfinished.length === 0) return alwaysThere;
  const [only] = unfinished;
  const about =
    unfinished.length > 1
      ? `${unfinished.length} unfinished games`
      : `${describeRules(only.rules)} · ${formatScore(only)}`;
  return [{ label: '[C]ontinue', about, route: { scene: 'continue' } }, ...alwaysThere];
}

export function MainMenu(): ReactElement {
  const { services } = useStage();
  const [items] = useState(() => itemsFor(continuable(services)));
  const [{ cursor }] = useScene<Leaving & { cursor: number }>(
    (model, { key }) => {
      const cursor = moveCursor(model.cursor, items.length, key);
      const picked = isPick(key)
        ? items[cursor]
        : items.find(({ label }) => label[1].toLowerCase() === key.name);
      return { cursor, leave: picked?.route };
    },
    () => ({ cursor: 0 }),
  );
  return (
    <Page
      status={{ text: items[cursor].about, isQuiet: true }}
      keys={['↑↓ choose', 'Enter open', 'A-Z by letter']}
    >
      <Masthead>
        <Menu items={items} labelOf={({ label }) => label} cursor={cursor} width={21} />
      </Masthead>
    </Page>
  );
}
