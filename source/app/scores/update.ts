import type { Statistics } from '../../engine/scores/statistics';
import type { Entry } from '../../storage/saved-game';
import type { Leaving } from '../../ui/hooks/use-scene';
import type { Press } from '../../ui/input-router';
import { moveCursor, sideStep } from '../../ui/menu-keys';
import { wayOut } from '../../ui/routes';

/** The first tab has every game and no `statistics`; each of the others is one set of rules. */
export type Tab = { readonly statistics?: Statistics<Entry>; readonly games: readonly Entry[] };

export type Browsing = Leaving & { readonly tab: number; readonly cursor: number; readonly exported?: Entry };

export function updateBrowsing(model: Browsing, key: Press, tabs: readonly Tab[]): Browsing {
  const step = sideStep(key) || Number(key.name === 'tab');
  if (step !== 0) return { tab: (model.tab + step + tabs.length) % tabs.length, cursor: 0 };

  const { tab } = model;
  const { games } = tabs[tab];
  const cursor = moveCursor(model.cursor, games.length, key);
  const entry = games.at(cursor);
  if (key.name === 'e') return { tab, cursor, exported: entry };
  if (key.name === 'n') return { tab, cursor, leave: { scene: 'setup' } };
  // The first click chooses a game, so that it can be reviewed or exported too.
  const isWatched = key.name === 'enter' || key.target === model.cursor;
  const to = isWatched ? 'replay' : key.name === 'v' ? 'review' : undefined;
  return {
    tab,
    cursor,
    leave:
      entry && to ? { scene: 'saved-game', entry, to, back: { scene: 'scores', tab, cursor } } : wayOut(key),
  };
}
