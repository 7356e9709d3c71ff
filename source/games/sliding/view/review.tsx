import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Chart, roundUp } from '../../../ui/chart';
import { clamp } from '../../../ui/input';
import { joinParts, useRoom } from '../../../ui/page';
import { Bar, Panel, panelInset, Paragraph, useWidth, wrapWords } from '../../../ui/panel';
import { describeAccuracy, describeLesson, MistakePage, ReviewFrame } from '../../../ui/review/mistake';
import { type Column, spellOut, tableLine } from '../../../ui/table';
import type { ReviewChartProps, ReviewPage, ReviewPageProps } from '../../../ui/view';
import { formatCount, formatTime } from '../../../ui/wording';
import { type PlayedStep, wasteOf } from '../coach/played-steps';
import type { Pause, PuzzleReview } from '../coach/review';

export function ReviewChart({ review, at, rows }: ReviewChartProps<PuzzleReview>): ReactElement {
  const title = joinParts('Moves still needed', useWidth() >= 36 && '△ mistake');
  return (
    <Box aria-hidden>
      <Panel title={title} height={rows}>
        <Chart
          values={review.curve}
          top={roundUp(review.curve.reduce((a, b) => Math.max(a, b), 1))}
          format={formatCount}
          marks={review.mistakes.map(({ number }) => number - 1)}
          cursor={at}
          rows={rows - 2}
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
        chart={(rows) => <ReviewChart {...{ review, rows }} at={mistake.number - 1} />}
      />
    ),
  }));
  if (review.steps.length === 0) return mistakes;
  return [{ draw: (props) => <StepsPage {...props} review={review} /> }, ...mistakes];
}

type Reviewed = { readonly review: PuzzleReview };

function StepsPage({ review, heading, keys }: ReviewPageProps & Reviewed): ReactElement {
  const { columns, rows } = useRoom();
  const lesson = describeLesson(review);
  const pauses = describePauses(review.pauses.slice(0, rows < 16 ? 1 : undefined));
  const textRows = wrapWords(lesson, columns).length + wrapWords(pauses, columns).length;
  const tableRows = Math.min(review.steps.length + 3, rows - textRows - (rows >= 19 ? 6 : 0));
  return (
    <ReviewFrame
      {...{ heading, keys }}
      note={describeAccuracy(review) + (review.isByMethod && columns >= 56 ? ' by the method' : '')}
      rows={tableRows + textRows}
      chart={(height) => <ReviewChart review={review} rows={height} at={review.moves} />}
    >
      <Steps review={review} rows={tableRows} />
      {pauses && <Paragraph text={pauses} />}
      {lesson && <Paragraph text={lesson} tone="gold" />}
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
function Steps({ review, rows }: Reviewed & { readonly rows: number }): ReactElement {
  const { steps, fewest, moves } = review;
  const width = useWidth() - panelInset;
  const dearest = steps.toSorted((a, b) => wasteOf(b) - wasteOf(a)).slice(0, rows - 3);
  const columns: Column<PlayedStep>[] = [
    { title: 'Tiles', width: -clamp(width - 22, 14, 30), text: ({ name }) => name },
    { title: 'Moves', width: 5, text: (step) => formatCount(step.moves) },
    { title: 'Method', width: 6, text: ({ par }) => formatCount(par) },
  ];
  if (steps.some(({ ms }) => ms > 0))
    columns.push({ title: 'Time', width: 8, text: ({ ms }) => formatTime(ms) });
  const barWidth = width - tableLine(columns).length - 2;
  const most = Math.max(...dearest.map((step) => step.moves));
  const line = (step: PlayedStep, index: number): ReactElement => {
    const tone = wasteOf(step) === 0 ? 'good' : wasteOf(step) < step.par ? 'gold' : 'bad';
    return (
      <Text key={index} bold={step === dearest[0] && wasteOf(step) > 0} aria-label={spellOut(columns, step)}>
        {tableLine(columns, step) + (barWidth > 5 ? '  ' : '')}
        {barWidth > 5 && <Bar share={step.moves / most} width={barWidth} tone={tone} />}
      </Text>
    );
  };
  const title =
    dearest.length < steps.length ? `The ${dearest.length} dearest of ${steps.length} steps` : 'Steps';
  const note = `Fewest ${fewest.exact ? '' : '≈'}${formatCount(fewest.moves)} of your ${formatCount(moves)}`;
  return (
    <Panel title={joinParts(title, title.length + note.length + 5 < width && note)} height={rows}>
      <Text dimColor aria-hidden>
        {tableLine(columns)}
      </Text>
      {steps.filter((step) => dearest.includes(step)).map(line)}
    </Panel>
  );
}
