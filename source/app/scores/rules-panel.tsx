import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { reachedCounts, type Statistics } from '../../engine/scores/statistics';
import type { Summary } from '../../engine/scores/summary';
import { statisticsColumns } from '../score-tables';
import { formatCount, formatScore } from '../../ui/wording';
import { Chart } from '../../ui/components/chart';
import { Facts } from '../../ui/components/facts';
import { useLook } from '../../ui/look/look';
import { swatchOf } from '../../ui/look/theme';

type Props = { readonly statistics: Statistics; readonly columns: number; readonly rows: number };

const factsWidth = 18;
const histogramWidth = 24;

/** The figures, recent scores and highest tiles of one set of rules. */
export const RulesPanel = memo(function RulesPanel({ statistics, columns, rows }: Props): ReactElement {
  const { isSpoken } = useLook();
  const { rules, finished } = statistics;
  const isSprint = rules.game === 'sprint';
  const chartWidth = columns - factsWidth - 3 - (isSprint ? 0 : histogramWidth + 3);
  const recent = finished
    .filter(({ status }) => !isSprint || status === 'won')
    .slice(0, chartWidth)
    .reverse();
  const scores = recent.map(({ score }) => score);
  const noun = isSprint ? 'times' : 'scores';
  const title =
    scores.length > 0
      ? `Recent ${noun}, to ${formatScore({ rules, score: Math.max(...scores) })}`
      : `No ${noun} yet`;
  const figures = statisticsColumns.slice(1, isSprint ? undefined : -2);
  return (
    <Box columnGap={3} flexDirection={isSpoken ? 'column' : 'row'}>
      <Box flexDirection="column" width={factsWidth}>
        <Facts width={factsWidth} facts={figures.map(({ title, text }) => [title, text(statistics)])} />
      </Box>
      <Box flexDirection="column" aria-hidden>
        <Text dimColor>{title.slice(0, chartWidth)}</Text>
        <Chart values={scores} columns={chartWidth} rows={rows - 2} />
      </Box>
      {!isSprint && <Histogram games={finished} rows={rows - 1} isTiles={rules.game === '2048'} />}
    </Box>
  );
});

function Histogram({
  games,
  rows,
  isTiles,
}: {
  games: readonly Summary[];
  rows: number;
  isTiles: boolean;
}): ReactElement {
  const { theme, isSpoken } = useLook();
  const counts = reachedCounts(games);
  // What does not fit shares the last row.
  const shown = counts.slice(0, rows).map(({ reached, count }, index) => {
    const rest = index === rows - 1 ? counts.slice(rows) : [];
    const label = `${rest.length > 0 ? '<=' : ''}${isTiles ? reached : reached - 2}`;
    return { reached, label, count: rest.reduce((sum, each) => sum + each.count, count) };
  });
  const most = Math.max(...shown.map(({ count }) => count));
  return (
    <Box flexDirection="column" width={histogramWidth}>
      <Text dimColor>{isTiles ? 'Highest tile' : 'Level reached'}</Text>
      {shown.map(({ reached, label, count }) => (
        <Text key={reached}>
          {label.padStart(6)}{' '}
          <Text color={isTiles && reached > 4 ? swatchOf(reached, theme).face : theme.tones.accent}>
            {isSpoken ? 'times' : '▆'.repeat(Math.ceil((10 * count) / most))}
          </Text>{' '}
          {formatCount(count)}
        </Text>
      ))}
    </Box>
  );
}
