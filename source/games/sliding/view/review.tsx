import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../../terminal/frame';
import { Chart, roundUp } from '../../../ui/chart';
import { clamp } from '../../../ui/input';
import { useLook } from '../../../ui/look';
import { joinParts, useRoom } from '../../../ui/page';
import { Bar, Panel, panelInset, Paragraph, wrapWords } from '../../../ui/panel';
import { describeAccuracy, describeLesson, MistakePage, ReviewFrame } from '../../../ui/review/mistake';
import { type Column, spellOut, tableLine } from '../../../ui/table';
import type { ReviewChartProps, ReviewPage, ReviewPageProps } from '../../../ui/view';
import { formatCount, formatTime } from '../../../ui/wording';
import { type PlayedStep, wasteOf } from '../coach/played-steps';
import type { Pause, PuzzleReview } from '../coach/review';

export function ReviewChart({
  review: { curve, mistakes },
  at,
  room,
}: ReviewChartProps<PuzzleReview>): ReactElement {
  return (
    <Box aria-hidden>
      <Panel
        title={`Moves still needed${room.columns >= 36 ? ' · △ mistake' : ''}`}
        width={room.columns}
        height={room.rows}
      >
        <Chart
          values={curve}
          top={roundUp(curve.reduce((a, b) => Math.max(a, b), 1))}
          format={formatCount}
          marks={mistakes.map(({ number }) => number - 1)}
          cursor={at}
          columns={room.columns - panelInset}
          rows={room.rows - 2}
        />
      </Panel>
    </Box>
  );
}

/** The solve's steps, and then each mistake. */
export function reviewPages(review: PuzzleReview): ReviewPage[] {
  const mistakes = review.mistakes.map((mistake): ReviewPage => ({
    mistake,
    draw: (props) => (
      <MistakePage
        {...props}
        {...{ review, mistake }}
        figures={[`${mistake.exact ? '' : '≈'}+${mistake.cost}`, '']}
        chart={(room) => <ReviewChart {...{ review, room }} at={mistake.number - 1} />}
      />
    ),
  }));
  return review.steps.length > 0
    ? [{ draw: (props) => <StepsPage {...props} review={review} /> }, ...mistakes]
    : mistakes;
}

function StepsPage({
  review,
  heading,
  keys,
}: ReviewPageProps & { readonly review: PuzzleReview }): ReactElement {
  const { columns, rows } = useRoom();
  const { fewest, steps, moves } = review;
  const lesson = describeLesson(review);
  const pauses = describePauses(review.pauses.slice(0, rows < 16 ? 1 : undefined));
  const textRows = wrapWords(lesson, columns).length + wrapWords(pauses, columns).length;
  const tableRows = Math.min(steps.length + 3, rows - textRows - (rows >= 19 ? 6 : 0));
  const shortest = `Fewest ${fewest.exact ? '' : '≈'}${formatCount(fewest.moves)} of your ${formatCount(moves)}`;
  return (
    <ReviewFrame
      {...{ heading, keys }}
      note={describeAccuracy(review) + (review.isByMethod && columns >= 56 ? ' by the method' : '')}
      rows={tableRows + textRows}
      chart={(room) => <ReviewChart {...{ review, room }} at={moves} />}
    >
      <Box flexDirection="column" flexGrow={1}>
        <Steps steps={steps} note={shortest} room={{ columns, rows: tableRows }} />
      </Box>
      {pauses && <Paragraph text={pauses} width={columns} />}
      {lesson && <Paragraph text={lesson} width={columns} tone="gold" />}
    </ReviewFrame>
  );
}

function describePauses(pauses: readonly Pause[]): string {
  const each = pauses.map(
    ({ ms, number, name }) => `${(ms / 1000).toFixed(1)} s before move ${formatCount(number)} (${name})`,
  );
  return pauses.length > 0 ? `Pauses: ${each.join(', ')}.` : '';
}

/** Each step of the method, against the method's moves for it. Where they do not all fit, the dearest are shown. */
function Steps({
  steps,
  note,
  room,
}: {
  readonly steps: readonly PlayedStep[];
  readonly note: string;
  readonly room: Size;
}): ReactElement {
  const { isSpoken } = useLook();
  const width = room.columns - panelInset;
  const dearest = steps.toSorted((a, b) => wasteOf(b) - wasteOf(a)).slice(0, room.rows - 3);
  const columns: Column<PlayedStep>[] = [
    { title: 'Step', width: -clamp(width - 22, 14, 30), text: ({ name }) => name },
    { title: 'Moves', width: 5, text: ({ moves }) => formatCount(moves) },
    { title: 'Method', width: 6, text: ({ par }) => formatCount(par) },
    ...(steps.some(({ ms }) => ms > 0)
      ? [{ title: 'Time', width: 8, text: ({ ms }: PlayedStep) => formatTime(ms) }]
      : []),
  ];
  const titles = tableLine(columns);
  const barWidth = width - titles.length - 2;
  const most = Math.max(...dearest.map(({ moves }) => moves));
  const title =
    dearest.length < steps.length ? `The ${dearest.length} dearest of ${steps.length} steps` : 'Steps';
  return (
    <Panel title={joinParts(title, title.length + note.length + 5 < width && note)} height={room.rows}>
      <Text dimColor aria-hidden>
        {titles}
      </Text>
      {steps
        .filter((step) => dearest.includes(step))
        .map((step, index) => (
          <Text key={index} bold={step === dearest[0] && wasteOf(step) > 0}>
            {isSpoken ? spellOut(columns, step) : tableLine(columns, step)}
            {barWidth > 5 && !isSpoken && (
              <>
                {'  '}
                <Bar
                  share={step.moves / most}
                  width={barWidth}
                  tone={wasteOf(step) === 0 ? 'good' : wasteOf(step) < step.par ? 'gold' : 'bad'}
                />
              </>
            )}
          </Text>
        ))}
    </Panel>
  );
}
