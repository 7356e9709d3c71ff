import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Mistake, Review } from '../../cli/coach/review';
import { directionNames } from '../../engine/board';
import { formatCount, plural } from '../../ui/wording';
import { BigText } from '../../ui/components/big-text';
import { Chart } from '../../ui/components/chart';
import { Menu } from '../../ui/components/menu';

type Props = {
  readonly review: Review;
  readonly cursor: number;
  readonly columns: number;
  readonly rows: number;
};

/** The accuracy, the chart and the list of mistakes. */
export function Verdict({ review, cursor, columns, rows }: Props): ReactElement {
  const { accuracy, moves, curve, mistakes, fewest } = review;
  const percent = Math.round(accuracy);
  const tone = percent >= 85 ? 'good' : percent >= 60 ? 'gold' : 'bad';
  const chosen = mistakes.at(cursor);
  const labelOf = ({ number, played, best, cost, exact }: Mistake): string =>
    `${String(number).padStart(String(moves).length)} ${directionNames[played]} → ${directionNames[best]}`.padEnd(
      columns - 9,
    ) + `${exact ? '' : '≈'}${fewest ? '+' : '-'}${Math.round(cost)}`.padStart(5);

  return (
    <Box flexDirection="column" width={columns} flexShrink={0}>
      <Box alignItems="center" justifyContent="space-between">
        <Box flexDirection="column">
          <Text bold>Accuracy {percent}%</Text>
          <Text dimColor>{plural(moves, 'move')}</Text>
          {fewest && <Text dimColor>{`fewest ${fewest.exact ? '' : '≈'}${formatCount(fewest.moves)}`}</Text>}
        </Box>
        <Box aria-hidden>
          <BigText text={`${percent}%`} columns={15} tone={tone} />
        </Box>
      </Box>
      <Box flexDirection="column" marginY={1} aria-hidden>
        <Text dimColor>{fewest ? 'Moves still needed' : 'Safety, move by move'}</Text>
        <Chart
          values={curve}
          columns={columns}
          rows={Math.min(8, Math.floor(rows / 5))}
          top={fewest ? undefined : 100}
          marked={chosen && chosen.number - 1}
          tone={fewest ? 'accent' : 'good'}
        />
      </Box>
      {chosen ? (
        <>
          <Text dimColor>{`Move, played → better`.padEnd(columns - 7) + (fewest ? 'wasted' : 'safety')}</Text>
          <Menu
            items={mistakes}
            labelOf={labelOf}
            cursor={cursor}
            width={columns}
            height={Math.min(mistakes.length, rows - 9 - Math.min(8, Math.floor(rows / 5)))}
          />
        </>
      ) : (
        <Text>{fewest && moves > fewest.moves ? 'No one move stands out.' : 'No move really hurt.'}</Text>
      )}
    </Box>
  );
}
