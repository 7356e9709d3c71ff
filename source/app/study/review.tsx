import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { type Direction } from '../../engine/board';
import type { Mistake, Review, PlayedStep } from '../../engine/coach';
import { type Recording, standingOf } from '../../engine/recording';
import type { Size } from '../../terminal/screen';
import { Chart, roundUp } from '../../ui/chart';
import { fitThumbnail, type Geometry } from '../../ui/geometry';
import { clamp } from '../../ui/input';
import { useLook } from '../../ui/look';
import { type Heading, joinParts, type Keys, Page, useRoom } from '../../ui/page';
import { Bar, Panel, panelInset, Paragraph, Row, wrapWords } from '../../ui/panel';
import { nameMove, safetyTone } from '../../ui/ratings';
import { type Column, spellOut, tableLine } from '../../ui/table';
import type { Tone } from '../../ui/theme';
import type { View } from '../../ui/view';
import { formatCount, formatTime, readOut } from '../../ui/wording';
import { after, mistakeOf, type StudyModel } from './update';

export function accuracyNote(review: Review | undefined): string | undefined {
  return review && `Accuracy ${Math.round(review.accuracy)}%`;
}

type ChartProps = {
  readonly review?: Review;
  /** From 0 to 1, while the coach is at work. */
  readonly progress?: number;
  /** The number of moves played at the position to point at. */
  readonly at: number;
  readonly room: Size;
};

/** The game's course, with its mistakes marked. */
export function ReviewChart({ review, progress, at, room }: ChartProps): ReactElement {
  const width = room.columns - panelInset;
  const marks = useMemo(() => review?.mistakes.map(({ number }) => number - 1), [review]);
  if (!review) {
    return (
      <Panel title="Review" height={room.rows} justifyContent="center">
        <Paragraph
          text={progress === undefined ? 'There is no review yet.' : 'The coach is going over the game…'}
          width={width}
          isQuiet
        />
        {progress !== undefined && <Bar share={progress} width={width} />}
      </Panel>
    );
  }
  const { curve, fewest, meaning = '' } = review;
  const full = fewest ? 'Moves still needed' : `Safety: ${meaning}`;
  const title = [`${full} · △ mistake`, full].find((text) => text.length + 6 <= room.columns);
  return (
    <Box aria-hidden>
      <Panel title={title ?? 'Safety'} width={room.columns} height={room.rows}>
        {!title && (
          <Text dimColor wrap="truncate">
            {meaning}
          </Text>
        )}
        <Chart
          values={curve}
          top={fewest ? roundUp(curve.reduce((a, b) => Math.max(a, b), 1)) : 100}
          format={formatCount}
          toneOf={fewest ? undefined : safetyTone}
          marks={marks}
          cursor={at}
          columns={width}
          rows={room.rows - 2 - Number(!title)}
        />
      </Panel>
    </Box>
  );
}

type Props = {
  readonly model: StudyModel;
  readonly review: Review;
  /** Before the mistake. */
  readonly position: Recording;
  readonly view: View;
  readonly heading: Heading;
  readonly exitKeys: Keys;
};

/** A mistake or a puzzle's steps, between the chart and the lesson. */
export function ReviewPage({ model, review, position, view, heading, exitKeys }: Props): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  const room = useRoom();
  const { lesson, fewest, steps = [] } = review;
  const mistake = model.page === 'mistake' ? mistakeOf(model) : undefined;
  const spec = { shape: standingOf(position).board, digits: view.digits };
  // A merge can add a digit.
  const digits = Math.min(view.digits, String(2 * Math.max(...spec.shape.cells)).length);
  const isNarrow = room.columns < 70;
  // Under the boards go the reason and the lesson, where the window is tall enough.
  const linesOf = (text = ''): number => wrapWords(text, room.columns).length;
  const reasonRows = Math.max(0, ...review.mistakes.map(({ reason }) => linesOf(reason)));
  const lessonText = lesson && `Lesson: ${lesson.text}`;
  const textRows = room.rows < 16 ? 0 : Math.max(1, reasonRows + linesOf(lessonText));
  const boardRows = room.rows - textRows - Number(textRows > 0);
  const sideBySide = (chartRows: number): Geometry =>
    fitThumbnail(
      spec,
      { columns: Math.floor((room.columns - 2) / 3), rows: boardRows - chartRows },
      tileStyle,
    );
  const three = [8, 5, 0].map(sideBySide).find(({ pitch, tileWidth }) => pitch > 1 && tileWidth >= digits);
  const geometry = three ?? fitThumbnail(spec, { columns: room.columns, rows: boardRows }, tileStyle);
  const bodyRows = mistake
    ? geometry.rows + 1
    : Math.min(steps.length + 3, room.rows - textRows - (room.rows >= 19 ? 6 : 0));
  const spare = room.rows - textRows - bodyRows;
  const gap = Number(spare >= 8);
  const chartRows = Math.min(spare - gap, 16);
  const counter =
    mistake &&
    `Mistake ${model.mistake + 1} of ${review.mistakes.length}, move ${formatCount(mistake.number)}`;
  const shortest =
    fewest &&
    `Fewest ${fewest.exact ? '' : '≈'}${formatCount(fewest.moves)} of your ${formatCount(review.moves)}`;

  return (
    <Page
      {...heading}
      note={
        textRows === 0 && mistake
          ? joinParts(`Move ${mistake.number}`, captionsOf(mistake)[model.flip].text)
          : joinParts(!(isNarrow && counter) && accuracyNote(review), counter ?? (!isNarrow && shortest))
      }
      status={textRows === 0 ? { text: mistake?.reason ?? lesson?.text ?? '' } : undefined}
      keys={[
        review.mistakes.length > 0 && '↑↓ mistake',
        mistake && !three && 'Tab boards',
        review.mistakes.length > 0 && 'r try again',
        ...exitKeys,
        '←→ step',
        lesson && '? lesson',
        mistake && steps.length > 0 ? 'v steps' : mistake && 'Enter explore',
        'Space play',
      ]}
    >
      {chartRows >= 5 && (
        <ReviewChart
          review={review}
          at={mistake ? mistake.number - 1 : review.moves}
          room={{ columns: room.columns, rows: chartRows }}
        />
      )}
      <Box flexDirection="column" flexGrow={1}>
        {mistake ? (
          <Row
            columnGap={three && (room.columns - 3 * three.columns) >> 1}
            paddingLeft={three ? 0 : (room.columns - geometry.columns) >> 1}
          >
            {captionsOf(mistake).map(({ text, figure, tone, move }, index) =>
              isSpoken ? (
                <Text
                  key={index}
                >{`${joinParts(text, figure)}. ${spell(move ? after(position, move) : position)}`}</Text>
              ) : (
                (three !== undefined || index === model.flip) && (
                  <Box key={index} flexDirection="column">
                    {textRows > 0 && (
                      <Text color={tone && theme.tones[tone]} bold={tone !== undefined} dimColor={!tone}>
                        {text.length + figure.length + 3 <= geometry.columns ? joinParts(text, figure) : text}
                      </Text>
                    )}
                    <view.Picture
                      state={(move ? after(position, move) : position).state}
                      geometry={geometry}
                    />
                  </Box>
                )
              ),
            )}
          </Row>
        ) : (
          <Steps steps={steps} room={{ columns: room.columns, rows: bodyRows }} />
        )}
      </Box>
      {textRows > 0 && (
        <Box flexDirection="column" height={textRows} flexShrink={0}>
          {mistake && <Paragraph text={mistake.reason} width={room.columns} />}
          {lessonText && <Paragraph text={lessonText} width={room.columns} tone="gold" />}
        </Box>
      )}
    </Page>
  );
}

function spell(position: Recording): string {
  const { board, hidden = [] } = standingOf(position);
  return readOut(board, (tile) => (hidden.includes(tile) ? 'hidden' : String(tile)));
}

type Caption = {
  readonly text: string;
  readonly figure: string;
  readonly tone?: Tone;
  readonly move?: Direction;
};

function captionsOf({ played, best, ratings, cost, exact }: Mistake): Caption[] {
  const safetyOf = (move: Direction): string => {
    const rating = ratings?.moves.find((each) => each.move === move);
    return rating ? `${rating.safety}%` : '';
  };
  return [
    { text: 'Before', figure: '' },
    {
      text: `You: ${nameMove(played)}`,
      figure: ratings ? safetyOf(played) : `${exact ? '' : '≈'}+${cost}`,
      tone: 'bad',
      move: played,
    },
    { text: `Better: ${nameMove(best)}`, figure: safetyOf(best), tone: 'good', move: best },
  ];
}

/** Each step of the method, against the fewest moves for it. Where they do not all fit, the dearest are shown. */
function Steps({
  steps,
  room,
}: {
  readonly steps: readonly PlayedStep[];
  readonly room: Size;
}): ReactElement {
  const { isSpoken } = useLook();
  const width = room.columns - panelInset;
  const wasteOf = ({ moves, fewest }: PlayedStep): number => moves - fewest;
  const dearest = steps.toSorted((a, b) => wasteOf(b) - wasteOf(a)).slice(0, room.rows - 3);
  const columns: Column<PlayedStep>[] = [
    {
      title: 'Step',
      width: -clamp(width - 22, 14, 30),
      text: ({ name }) => name.slice(0, clamp(width - 22, 14, 30)),
    },
    { title: 'Moves', width: 5, text: ({ moves }) => formatCount(moves) },
    { title: 'Fewest', width: 6, text: ({ fewest }) => formatCount(fewest) },
    ...(steps.some(({ ms }) => ms > 0)
      ? [{ title: 'Time', width: 8, text: ({ ms }: PlayedStep) => formatTime(ms) }]
      : []),
  ];
  const titles = tableLine(columns);
  const barWidth = width - titles.length - 2;
  const most = Math.max(...dearest.map(({ moves }) => moves));
  return (
    <Panel
      title={
        dearest.length < steps.length ? `The ${dearest.length} dearest of ${steps.length} steps` : 'Steps'
      }
      height={room.rows}
    >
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
                  tone={wasteOf(step) <= 0 ? 'good' : wasteOf(step) < step.fewest ? 'gold' : 'bad'}
                />
              </>
            )}
          </Text>
        ))}
    </Panel>
  );
}
