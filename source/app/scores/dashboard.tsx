import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { averageCounts, averageOf } from '../../engine/records';
import { scoringOf } from '../../engine/scores';
import type { Size } from '../../terminal/screen';
import { BigText } from '../../ui/big-text';
import { Chart, roundUp } from '../../ui/chart';
import { clamp } from '../../ui/input';
import { useLook } from '../../ui/look';
import { Bar, type Fact, Facts, Panel, panelInset, Row } from '../../ui/panel';
import { type Column, spellOut, spread, tabulate } from '../../ui/table';
import { swatchOf } from '../../ui/theme';
import { formatCount, formatScore } from '../../ui/wording';
import { bestAverage, figureColumns, type ScorePage, variantColumns } from './tables';

const bestWidth = 28;
const histogramWidth = 21;

const averagesWidth = 25;

function factsOf(page: ScorePage): Fact[] {
  return figureColumns
    .map(({ title, text }): Fact => [title, text(page)])
    .filter(([title, value]) => value !== '-' && !(title === 'Given up' && value === '0'));
}

export const mostDashboardRows = 10;

/** Its panels are as tall as the one that holds most. */
export function dashboardRows(page: ScorePage): number {
  const reached = page.averages.length > 0 ? 0 : new Set(page.counted.map((game) => game.reached)).size;
  return clamp(Math.max(factsOf(page).length + 5, reached + 2), 7, mostDashboardRows);
}

/** The best, the figures that mean something for these rules, and the charts. */
export function Dashboard({ page, room }: { readonly page: ScorePage; readonly room: Size }): ReactElement {
  const { label, best, format, reaches } = scoringOf(page);
  const hasAverages = page.averages.length > 0;
  const chartWidth = room.columns - bestWidth - (hasAverages ? averagesWidth : histogramWidth);
  const recent = page.counted
    .filter(({ status }) => best === 'highest' || status === 'won')
    .slice(0, (chartWidth - 11) >> 1)
    .map(({ score }) => Math.max(0, score))
    .reverse();
  const top = page.bests.at(0);
  const level = reaches === 'level' && top ? `: level ${top.reached}` : '';
  return (
    <Row>
      <Panel title={`Best${level}`} tone="gold" width={bestWidth} height={room.rows}>
        <BigText text={formatScore(page, top?.score)} columns={bestWidth - panelInset} />
        <Facts width={bestWidth - panelInset} facts={factsOf(page)} />
      </Panel>
      <Box aria-hidden>
        <Panel title={`${label}, last ${recent.length}`} width={chartWidth} height={room.rows}>
          <Chart
            values={recent}
            top={roundUp(Math.max(1, ...recent))}
            format={format}
            columns={chartWidth - panelInset}
            rows={room.rows - 2}
            hasBars
          />
        </Panel>
      </Box>
      {hasAverages ? (
        <Averages page={page} height={room.rows} />
      ) : (
        <Histogram page={page} height={room.rows} />
      )}
    </Row>
  );
}

function Averages({ page, height }: { readonly page: ScorePage; readonly height: number }): ReactElement {
  const columns: Column<number>[] = [
    { title: '', width: -5, text: (count) => `ao${count}` },
    { title: 'Now', width: 7, text: (count) => formatScore(page, averageOf(count, page.counted)) },
    { title: 'Best', width: 7, text: (count) => bestAverage(page, count) },
  ];
  return (
    <Panel title="Averages" width={averagesWidth} height={height}>
      <Table columns={columns} rows={averageCounts} />
    </Panel>
  );
}

function Table<Item>({
  columns,
  rows,
}: {
  readonly columns: Column<Item>[];
  readonly rows: readonly Item[];
}): ReactElement {
  const [titles, ...lines] = tabulate(columns, rows);
  return (
    <>
      {columns.length > 2 && (
        <Text dimColor aria-hidden>
          {titles}
        </Text>
      )}
      <Text aria-label={rows.map((row) => spellOut(columns, row)).join('\n')}>{lines.join('\n')}</Text>
    </>
  );
}

/** How many games ended with each highest tile or level. */
const Histogram = memo(function Histogram({
  page,
  height,
}: {
  readonly page: ScorePage;
  readonly height: number;
}): ReactElement {
  const { theme, isSpoken } = useLook();
  const isTiles = scoringOf(page).reaches === 'tile';
  const highest = [...new Set(page.counted.map(({ reached }) => reached))].sort((a, b) => b - a);
  // What does not fit shares the last row.
  const rows = highest.slice(0, height - 2).map((reached, index) => {
    const isRest = index === height - 3 && highest.length > height - 2;
    const count = page.counted.filter((game) =>
      isRest ? game.reached <= reached : game.reached === reached,
    ).length;
    return { reached, count, label: `${isRest ? '<=' : ''}${reached}` };
  });
  const most = Math.max(...rows.map(({ count }) => count));
  const barWidth = histogramWidth - panelInset - 8 - formatCount(most).length;
  return (
    <Panel title={isTiles ? 'Highest tile' : 'Level reached'} width={histogramWidth} height={height}>
      {rows.map(({ reached, label, count }) => {
        const { background, color } = isTiles ? swatchOf(reached, theme) : theme.home;
        return (
          <Text key={reached}>
            <Text color={color} backgroundColor={background}>
              {`${label.padStart(5)} `.slice(0, 6)}
            </Text>{' '}
            {isSpoken ? 'in' : <Bar share={count / most} width={barWidth} />} {formatCount(count)}
          </Text>
        );
      })}
    </Panel>
  );
});

/** A line for each set of rules. */
export function Bests({
  pages,
  room,
}: {
  readonly pages: readonly ScorePage[];
  readonly room: Size;
}): ReactElement {
  const isWide = room.columns >= 78;
  const columns = spread(isWide ? variantColumns : variantColumns.slice(0, 2), room.columns - panelInset);
  return (
    <Panel title="Bests" height={room.rows}>
      <Table
        columns={columns}
        rows={pages.slice(0, useLook().isSpoken ? undefined : room.rows - (isWide ? 3 : 2))}
      />
    </Panel>
  );
}
