import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { averageCounts, averageOf } from '../../engine/records';
import { scoringOf } from '../../engine/scores';
import { BigText } from '../../ui/big-text';
import { Chart, roundUp } from '../../ui/chart';
import { clamp } from '../../ui/input';
import { useLook } from '../../ui/look';
import { Bar, Chip, Facts, Panel, panelInset, Row, useWidth } from '../../ui/panel';
import { type Column, spellOut, spread, tabulate } from '../../ui/table';
import { swatchOf } from '../../ui/theme';
import { formatCount, formatScore } from '../../ui/wording';
import { bestAverage, factsOf, type ScorePage, variantColumns } from './tables';

const bestWidth = 28;
const histogramWidth = 21;
const averagesWidth = 25;

export const mostDashboardRows = 10;

/** Its panels are as tall as the one that holds most. */
export function dashboardRows(page: ScorePage): number {
  const reached = page.averages.length > 0 ? 0 : new Set(page.counted.map((game) => game.reached)).size;
  return clamp(Math.max(factsOf(page).length + 5, reached + 2), 7, mostDashboardRows);
}

type Props = { readonly page: ScorePage; readonly height: number };

/** The best, the figures that mean something for these rules, and the charts. */
export function Dashboard({ page, height }: Props): ReactElement {
  const { isSpoken } = useLook();
  const { label, best, format, reaches } = scoringOf(page);
  const hasAverages = page.averages.length > 0;
  const chartWidth = useWidth() - bestWidth - (hasAverages ? averagesWidth : histogramWidth);
  const recent = page.counted
    .filter(({ status }) => best === 'highest' || status === 'won')
    .slice(0, (chartWidth - 11) >> 1)
    .map(({ score }) => Math.max(0, score))
    .reverse();
  const scale = roundUp(Math.max(1, ...recent));
  const top = page.bests.at(0);
  const level = reaches === 'level' && top ? `: level ${top.reached}` : '';
  return (
    <Row height={height}>
      <Panel title={`Best${level}`} tone="gold" width={bestWidth}>
        <BigText text={formatScore(page, top?.score)} />
        <Facts facts={factsOf(page)} />
      </Panel>
      {!isSpoken && (
        <Panel title={`${label}, last ${recent.length}`} width={chartWidth}>
          <Chart values={recent} top={scale} format={format} rows={height - 2} hasBars />
        </Panel>
      )}
      {hasAverages ? <Averages page={page} /> : <Histogram page={page} height={height} />}
    </Row>
  );
}

function Averages({ page }: Pick<Props, 'page'>): ReactElement {
  const columns: Column<number>[] = [
    { title: '', width: -5, text: (count) => `ao${count}` },
    { title: 'Now', width: 7, text: (count) => formatScore(page, averageOf(count, page.counted)) },
    { title: 'Best', width: 7, text: (count) => bestAverage(page, count) },
  ];
  return <Table title="Averages" width={averagesWidth} columns={columns} rows={averageCounts} />;
}

type TableProps<Item> = Readonly<{
  title: string;
  width?: number;
  columns: Column<Item>[];
  rows: readonly Item[];
}>;

function Table<Item>({ columns, rows, ...panel }: TableProps<Item>): ReactElement {
  const [titles, ...lines] = tabulate(columns, rows);
  return (
    <Panel {...panel}>
      {columns.length > 2 && (
        <Text dimColor aria-hidden>
          {titles}
        </Text>
      )}
      <Text aria-label={rows.map((row) => spellOut(columns, row)).join('\n')}>{lines.join('\n')}</Text>
    </Panel>
  );
}

/** How many games ended with each highest tile or level. */
const Histogram = memo(function Histogram({ page, height }: Props): ReactElement {
  const { theme, isSpoken } = useLook();
  const isTiles = scoringOf(page).reaches === 'tile';
  const highest = [...new Set(page.counted.map(({ reached }) => reached))].sort((a, b) => b - a);
  // What does not fit shares the last row.
  const rows = highest.slice(0, height - 2).map((reached, index) => {
    const isRest = index === height - 3 && highest.length > height - 2;
    const games = page.counted.filter((game) =>
      isRest ? game.reached <= reached : game.reached === reached,
    );
    return { reached, count: games.length, label: `${isRest ? '<=' : ''}${reached}` };
  });
  const most = Math.max(...rows.map(({ count }) => count));
  const barWidth = histogramWidth - panelInset - 8 - formatCount(most).length;
  return (
    <Panel title={isTiles ? 'Highest tile' : 'Level reached'} width={histogramWidth}>
      {rows.map(({ reached, label, count }) => (
        <Text key={reached}>
          <Chip swatch={isTiles ? swatchOf(reached, theme) : theme.home}>
            {`${label} `.padStart(6).slice(0, 6)}
          </Chip>{' '}
          {isSpoken ? 'in' : <Bar share={count / most} width={barWidth} />} {formatCount(count)}
        </Text>
      ))}
    </Panel>
  );
});

/** A line for each set of rules. */
export function Bests({ pages, isWide }: { pages: readonly ScorePage[]; isWide: boolean }): ReactElement {
  const columns = spread(isWide ? variantColumns : variantColumns.slice(0, 2), useWidth() - panelInset);
  return <Table title="Bests" columns={columns} rows={pages} />;
}
