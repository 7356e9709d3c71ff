import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { formatCode } from '../../../game/record/code';
import { statisticsOf } from '../../../game/scores/statistics';
import { isFinished } from '../../../game/scores/summary';
import { gameColumns, noScoresYet, statisticsColumns, tabulate } from '../../../game/scores/tables';
import { describeGame, describeRules, formatScore } from '../../../game/wording';
import type { Entry } from '../../../storage/saved-game';
import { Menu } from '../../components/menu';
import { Page } from '../../components/page';
import { useScene } from '../../hooks/use-scene';
import type { ScoresRoute } from '../../routes';
import type { Services } from '../../services';
import { useStage } from '../../stage';
import { RulesPanel } from './rules-panel';
import { type Browsing, type Tab, updateBrowsing } from './update';

const tableWidth = 78;

function readTabs({ games }: Services): Tab[] {
  const all = games.all();
  return [
    { games: all.filter(isFinished) },
    ...statisticsOf(all).map((statistics) => ({ statistics, games: statistics.finished })),
  ];
}

function exportGame(entry: Entry, { games, exportCode, farewell }: Services): void {
  const loaded = games.load(entry);
  if (!loaded) return;
  const code = formatCode(loaded.recording);
  const path = exportCode(`${entry.rules.game}-${entry.id}.txt`, code);
  farewell.note(
    `${describeGame(entry)}, ${formatScore(entry)}${path ? `, exported to ${path}` : ''}:\n${code}`,
  );
}

export function Scores({ route }: { readonly route: ScoresRoute }): ReactElement {
  const { services, size } = useStage();
  const [tabs] = useState(() => readTabs(services));
  const [{ tab, cursor, exported }] = useScene<Browsing>(
    (model, { key }) => updateBrowsing(model, key, tabs),
    () => ({ tab: Math.min(route.tab ?? 0, tabs.length - 1), cursor: route.cursor ?? 0 }),
  );
  useEffect(() => {
    if (exported) exportGame(exported, services);
  }, [exported, services]);

  if (tabs.length === 1) {
    return (
      <Page title="Scores" keys={['n new game', 'Esc back']}>
        <Text>{noScoresYet}</Text>
        <Text dimColor>Press n to start a game.</Text>
      </Page>
    );
  }

  const { statistics, games } = tabs[tab];
  const room = Math.min(size.rows, 44) - 6;
  const panelRows = Math.floor(room * 0.4);
  const bests = tabulate(
    statisticsColumns,
    tabs.flatMap((each) => each.statistics ?? []).slice(0, panelRows - 1),
  );
  return (
    <Page
      title={`Scores · ${statistics ? describeRules(statistics.rules) : 'All games'} · ${tab + 1}/${tabs.length}`}
      needs={{ columns: 80, rows: 20 }}
      status={exported && { text: 'Exported. The code and its file are shown when you quit.', tone: 'good' }}
      keys={['←→ rules', '↑↓ game', 'Enter replay', 'v review', 'e export', 'Esc back', 'q quit']}
    >
      <Box flexDirection="column" width={tableWidth} height={room + 1}>
        <Box flexDirection="column" height={panelRows + 1} paddingLeft={3} flexShrink={0}>
          {statistics ? (
            <RulesPanel statistics={statistics} columns={tableWidth - 4} rows={panelRows} />
          ) : (
            bests.map((line, index) => (
              <Text key={line} dimColor={index === 0}>
                {line}
              </Text>
            ))
          )}
        </Box>
        <Text
          dimColor
        >{`   ${games.length > 0 ? tabulate(gameColumns, [])[0] : 'No finished games yet.'}`}</Text>
        <Menu
          items={games}
          labelOf={(game) => tabulate(gameColumns, [game])[1]}
          cursor={cursor}
          width={tableWidth}
          height={room - panelRows - 1}
        />
      </Box>
    </Page>
  );
}
