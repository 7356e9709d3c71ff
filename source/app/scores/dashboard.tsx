import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { scoringOf } from '../../engine/scores';
import type { Size } from '../../terminal/screen';
import { BigText } from '../../ui/big-text';
import { Chart, roundUp } from '../../ui/chart';
import { useLook } from '../../ui/look';
import { Bar, type Fact, Facts, Panel, panelInset, Row } from '../../ui/panel';
import { spellOut, spread, tabulate } from '../../ui/table';
import { swatchOf } from '../../ui/theme';
import { formatCount, formatScore } from '../../ui/wording';
import { figureColumns, type ScorePage, variantColumns } from './tables';

const bestWidth = 28;
const histogramWidth = 21;

/** The best, the figures that mean something for these rules, and the charts. */
export function Dashboard({ page, room }: { readonly page: ScorePage; readonly room: Size }): ReactElement {
  const { label, best, format, reaches } = scoringOf(page);
  const chartWidth = room.columns - bestWidth - (reaches ? histogramWidth : 0);
  const recent = page.finished
    .filter(({ status }) => best === 'highest' || status === 'won')
    .slice(0, (chartWidth - 12) >> 1)
    .map(({ score }) => Math.max(0, score))
    .reverse();
  const facts = figureColumns
    .map(({ title, text }): Fact => [title, text(page)])
    .filter(([title, value]) => value !== '-' && !(title === 'Given up' && value === '0'));
  const level = reaches === 'level' && page.best ? `: level ${page.best.reached}` : '';
  return (
    <Row>
      <Panel title={`Best${level}`} tone="gold" width={bestWidth} height={room.rows}>
        <BigText text={formatScore(page, page.best?.score)} columns={bestWidth - panelInset} />
        <Facts width={bestWidth - panelInset} facts={facts.slice(0, room.rows - 5)} />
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
      {reaches && <Histogram page={page} height={room.rows} />}
    </Row>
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
  const highest = [...new Set(page.finished.map(({ reached }) => reached))].sort((a, b) => b - a);
  // What does not fit shares the last row.
  const rows = highest.slice(0, height - 2).map((reached, index) => {
    const isRest = index === height - 3 && highest.length > height - 2;
    const count = page.finished.filter((game) =>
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
  const [titles, ...lines] = tabulate(columns, pages.slice(0, room.rows - (isWide ? 3 : 2)));
  return (
    <Panel title="Bests" height={room.rows}>
      {isWide && (
        <Text dimColor aria-hidden>
          {titles}
        </Text>
      )}
      <Text aria-label={pages.map((page) => spellOut(columns, page)).join('\n')}>{lines.join('\n')}</Text>
    </Panel>
  );
}
