import { type ReactElement, useState } from 'react';
import { describeGame, formatMoment, formatScore, plural } from '../ui/wording';
import type { Entry } from '../storage/saved-game';
import { Menu } from '../ui/components/menu';
import { Page } from '../ui/components/page';
import { useList } from '../ui/hooks/use-list';
import { continuable } from './navigation';
import { useStage } from '../ui/stage';

export function Continue(): ReactElement {
  const { services, size } = useStage();
  const [entries] = useState(() => continuable(services));
  const cursor = useList(entries.map((entry) => ({ scene: 'saved-game', entry, to: 'play' })));
  const labelOf = (entry: Entry): string =>
    [
      describeGame(entry).padEnd(22),
      formatScore(entry).padStart(10),
      plural(entry.moves, 'move').padStart(16),
      `  ${formatMoment(entry.time, entry.utcOffset)}`,
    ].join(' ');
  const chosen = entries.at(cursor);
  return (
    <Page
      title="Continue"
      status={chosen && !chosen.ranked ? { text: 'Unranked', isQuiet: true } : undefined}
      keys={['↑↓ choose', 'Enter play', 'Esc back']}
    >
      <Menu
        items={entries}
        labelOf={labelOf}
        cursor={cursor}
        width={Math.min(74, size.columns)}
        height={Math.min(entries.length, size.rows - 5)}
      />
    </Page>
  );
}
