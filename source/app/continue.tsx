import type { ReactElement } from 'react';
import { type Recording, standingOf } from '../engine/recording';
import { scoringOf } from '../engine/scores';
import type { Entry } from '../storage/game-store';
import { Menu } from '../ui/menu';
import { Facts, Panel, panelInset } from '../ui/panel';
import { useList } from '../ui/scene';
import type { View } from '../ui/view';
import { describeGame, formatCount, formatMoment, formatResult, plural } from '../ui/wording';
import { Glimpse, IllustratedPage } from './illustrated-page';

type Unfinished = { readonly entry: Entry; readonly view: View; readonly recording?: Recording };

const factRows = 6;

export function Continue({ games }: { readonly games: readonly Unfinished[] }): ReactElement {
  const cursor = useList(games.map(({ entry }) => ({ scene: 'stored-game', entry })));
  const { entry, view, recording } = games[cursor];
  const sample = view.sample(entry.rules);
  const shape = recording ? standingOf(recording).board : entry.game.standing(sample).board;
  return (
    <IllustratedPage
      title="Continue"
      subtitle={plural(games.length, 'unfinished game')}
      keys={['↑↓ choose', 'Enter play', 'Esc back']}
      spec={{ shape, digits: view.digits }}
      width={37}
      picture={(geometry) => recording && <Glimpse {...{ recording, view, geometry }} />}
    >
      {({ columns, rows }) => {
        const listRows = rows >= 17 ? rows - factRows : rows;
        return (
          <>
            <Panel title="Games" tone="accent" height={listRows} paddingX={0}>
              <Menu
                items={games}
                labelOf={(each) =>
                  describeGame(each.entry) +
                  formatResult(each.entry).padStart(columns - 6 - describeGame(each.entry).length)
                }
                cursor={cursor}
                width={columns - 2}
                height={Math.min(games.length, listRows - 2)}
              />
            </Panel>
            {listRows < rows && (
              <Panel title={describeGame(entry)} height={factRows}>
                <Facts
                  width={columns - panelInset}
                  facts={[
                    scoringOf(entry).unit !== 'moves' && [scoringOf(entry).label, formatResult(entry)],
                    ['Moves', formatCount(entry.moves)],
                    ['Last played', formatMoment(entry)],
                    ['Game', entry.ranked ? 'ranked' : 'unranked'],
                  ]}
                />
              </Panel>
            )}
          </>
        );
      }}
    </IllustratedPage>
  );
}
