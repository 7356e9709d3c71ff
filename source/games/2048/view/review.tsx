import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Direction } from '../../../engine/board';
import { Chart } from '../../../ui/chart';
import { Panel, panelInset } from '../../../ui/panel';
import { MistakePage } from '../../../ui/review/mistake';
import type { ReviewChartProps, ReviewPage } from '../../../ui/view';
import { formatCount } from '../../../ui/wording';
import type { Review2048 } from '../coach/review';
import { safetyTone } from './ratings';

export function ReviewChart({
  review: { curve, meaning, mistakes },
  at,
  room,
}: ReviewChartProps<Review2048>): ReactElement {
  const title = `Safety: ${meaning}`;
  const isWide = title.length + 6 <= room.columns;
  return (
    <Box aria-hidden>
      <Panel title={isWide ? title : 'Safety'} width={room.columns} height={room.rows}>
        {!isWide && (
          <Text dimColor wrap="truncate">
            {meaning}
          </Text>
        )}
        <Chart
          values={curve}
          top={100}
          format={formatCount}
          toneOf={safetyTone}
          marks={mistakes.map(({ number }) => number - 1)}
          cursor={at}
          columns={room.columns - panelInset}
          rows={room.rows - 2 - Number(!isWide)}
        />
      </Panel>
    </Box>
  );
}

export function reviewPages(review: Review2048): ReviewPage[] {
  return review.mistakes.map((mistake) => {
    const safetyOf = (move: Direction): string =>
      `${mistake.ratings.moves.find((each) => each.move === move)?.safety ?? 0}%`;
    return {
      mistake,
      draw: (props) => (
        <MistakePage
          {...props}
          {...{ review, mistake }}
          figures={[safetyOf(mistake.played), safetyOf(mistake.best)]}
          chart={(room) => <ReviewChart {...{ review, room }} at={mistake.number - 1} />}
        />
      ),
    };
  });
}
