import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { formatCode } from '../../engine/code';
import { type Statistics, statisticsOf } from '../../engine/scores/statistics';
import { isFinished } from '../../engine/scores/summary';
import { gameColumns, noScoresYet, spellOut, statisticsColumns, tabulate } from '../score-tables';
import { describeGame, describeRules, formatScore } from '../../ui/wording';
import type { Entry } from '../../storage/saved-game';
import { Menu } from '../../ui/components/menu';
import { Page } from '../../ui/components/page';
import { useScene } from '../../ui/hooks/use-scene';
import type { ScoresRoute } from '../../ui/routes';
import type { Services } from '../../ui/services';
import { useStage } from '../../ui/stage';
import { RulesPanel } from './rules-panel';
import { type Browsing, type Tab, updateBrowsing } from './update';

const tableWidth = 78;
const narrowGameColumns = gameColumns.slice(1, 3);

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
  const isWide = size.columns > tableWidth;
  const width = Math.min(tableWidth, size.columns);
  const room = Math.min(size.rows, 44) - (size.rows >= 16 ? 6 : 5);
  const panelRows = Math.floor(room * 0.4);
  const columns = isWide ? gameColumns : narrowGameColumns;
  const lineOf = (game: Entry): string =>
    services.isSpoken ? spellOut(columns, game) : tabulate(columns, [game])[1];
  return (
    <Page
      title={`Scores · ${statistics ? describeRules(statistics.rules) : 'All games'} · ${tab + 1}/${tabs.length}`}
      status={exported && { text: 'Exported: it is shown when you quit.', tone: 'good' }}
      keys={['←→ rules', 'Enter replay', 'Esc back', 'v review', 'e export', '↑↓ game', 'q quit']}
    >
      <Box flexDirection="column" width={width} height={room + 1}>
        <Box flexDirection="column" height={panelRows + 1} paddingLeft={3} flexShrink={0}>
          {statistics && isWide && panelRows >= 6 ? (
            <RulesPanel statistics={statistics} columns={width - 4} rows={panelRows} />
          ) : (
            <Bests
              all={statistics ? [statistics] : tabs.flatMap((each) => each.statistics ?? [])}
              isWide={isWide}
              rows={isWide ? panelRows : panelRows + 1}
            />
          )}
        </Box>
        <Text
          dimColor
          aria-hidden={games.length > 0}
        >{`   ${games.length > 0 ? tabulate(columns, [])[0] : 'No finished games yet.'}`}</Text>
        <Menu items={games} labelOf={lineOf} cursor={cursor} width={width} height={room - panelRows - 1} />
      </Box>
    </Page>
  );
}

function Bests({
  all,
  isWide,
  rows,
}: {
  all: readonly Statistics[];
  isWide: boolean;
  rows: number;
}): ReactElement {
  const columns = isWide ? statisticsColumns : statisticsColumns.slice(0, 2);
  const [titles, ...lines] = tabulate(columns, all.slice(0, rows - 1));
  return (
    <>
      <Text dimColor aria-hidden>
        {titles}
      </Text>
      <Text aria-label={all.map((row) => spellOut(columns, row)).join('\n')}>{lines.join('\n')}</Text>
    </>
  );
}
