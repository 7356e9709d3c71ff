import type { ReactElement } from 'react';
import type { Recording } from '../engine/recording';
import { scoringOf } from '../engine/scores';
import type { Entry } from '../storage/save';
import { MenuPanel } from '../ui/menu';
import { useRoom } from '../ui/page';
import { type Fact, Facts, Panel } from '../ui/panel';
import { useList } from '../ui/scene';
import type { View } from '../ui/view';
import { describeGame, formatCount, formatMoment, formatResult, plural } from '../ui/wording';
import { Glimpse, IllustratedPage, largest, roomyRows } from './illustrated-page';

type Unfinished = { readonly entry: Entry; readonly view: View; readonly recording?: Recording };

export function Continue({ games }: { readonly games: readonly Unfinished[] }): ReactElement {
  const rows = Math.min(useRoom().rows, largest.rows);
  const cursor = useList(games.map(({ entry }) => ({ scene: 'stored-game', entry })));
  const { entry, view, recording } = games[cursor];
  const { board } = entry.game.standing(recording?.state ?? view.sample(entry.rules));
  const facts: Fact[] = [
    [scoringOf(entry).label, formatResult(entry)],
    ['Moves', formatCount(entry.moves)],
    ['Last played', formatMoment(entry)],
    ['Game', entry.ranked ? 'ranked' : 'unranked'],
  ];
  const factRows = rows >= roomyRows ? facts.length + 2 : 0;
  return (
    <IllustratedPage
      title="Continue"
      subtitle={plural(games.length, 'unfinished game')}
      keys={['↑↓ choose', 'Enter play', 'Esc back']}
      spec={{ shape: board, digits: view.digits }}
      width={37}
      picture={(geometry) => recording && <Glimpse {...{ recording, view, geometry }} />}
    >
      <MenuPanel
        title="Games"
        items={games}
        labelOf={(game) => [describeGame(game.entry), formatResult(game.entry)]}
        cursor={cursor}
        height={rows - factRows - 2}
      />
      {factRows > 0 && (
        <Panel title={describeGame(entry)} height={factRows}>
          <Facts facts={facts.slice(Number(scoringOf(entry).unit === 'moves'))} />
        </Panel>
      )}
    </IllustratedPage>
  );
}
