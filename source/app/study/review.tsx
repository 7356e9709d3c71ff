import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Direction } from '../../engine/board';
import type { Mistake, Review } from '../../engine/coach';
import { type Recording, standingOf } from '../../engine/recording';
import type { Size } from '../../terminal/screen';
import { Chart, roundUp } from '../../ui/chart';
import { fitThumbnail, type Geometry } from '../../ui/geometry';
import { useLook } from '../../ui/look';
import { type Heading, joinParts, type Keys, Page, useRoom } from '../../ui/page';
import { Bar, Panel, panelInset, Paragraph, Row, wrapWords } from '../../ui/panel';
import { nameMove, safetyTone } from '../../ui/ratings';
import type { Tone } from '../../ui/theme';
import type { View } from '../../ui/view';
import { formatCount, readOut } from '../../ui/wording';
import { Steps, Tally } from './tables';
import { after, mistakeOf, type StudyModel } from './update';

export function accuracyNote(review: Review | undefined): string | undefined {
  return review && `Accuracy ${Math.round(review.accuracy)}%`;
}

/** `share` runs from 0 to 1, and does so twice if the coach must first build its tables. */
export type Progress = { readonly share: number; readonly isBuilding?: boolean };

export function describeProgress({ isBuilding }: Progress): string {
  return isBuilding
    ? 'Working out perfect play, just once. Esc cancels.'
    : 'The coach is going over the game…';
}

type ChartProps = {
  readonly review?: Review;
  /** While the coach is at work. */
  readonly progress?: Progress;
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
          text={progress ? describeProgress(progress) : 'There is no review yet.'}
          width={width}
          isQuiet
        />
        {progress && <Bar share={progress.share} width={width} />}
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

/** A mistake, a puzzle's steps or the tally of second tries, between the chart and the lesson. */
export function ReviewPage({ model, review, position, view, heading, exitKeys }: Props): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  const room = useRoom();
  const { lesson, fewest, steps = [] } = review;
  const mistake = model.page === 'mistake' ? mistakeOf(model) : undefined;
  const isTally = model.page === 'tally';
  const spec = { shape: standingOf(position).board, digits: view.digits };
  // A merge can add a digit.
  const digits = Math.min(view.digits, String(2 * Math.max(...spec.shape.cells)).length);
  const isNarrow = room.columns < 70;
  // Under the boards go the reason and the lesson, where the window is tall enough.
  const linesOf = (text = ''): number => wrapWords(text, room.columns).length;
  const reasonRows = Math.max(0, ...review.mistakes.map(({ reason }) => linesOf(reason)));
  const lessonText = lesson && `Lesson: ${lesson.text}`;
  const isShort = room.rows < 16;
  const textRows = isShort
    ? Number(!mistake) * linesOf(lessonText)
    : Math.max(1, reasonRows + linesOf(lessonText));
  // In a short window they come after the three boards, in their place.
  const flip = model.flip % (isShort ? 4 : 3);
  const words = (
    <>
      {mistake && <Paragraph text={mistake.reason} width={room.columns} />}
      {lessonText && <Paragraph text={lessonText} width={room.columns} tone="gold" />}
    </>
  );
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
    : Math.min(
        (isTally ? review.mistakes : steps).length + 3,
        room.rows - textRows - (room.rows >= 19 ? 6 : 0),
      );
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
        isShort && mistake
          ? joinParts(`Move ${mistake.number}`, captionsOf(mistake, isSpoken).at(flip)?.text ?? 'Why')
          : joinParts(!(isNarrow && counter) && accuracyNote(review), counter ?? (!isNarrow && shortest))
      }
      status={isShort && mistake && flip < 3 ? { text: mistake.reason } : undefined}
      keys={
        isTally
          ? [
              review.mistakes.every((_, index) => model.tally?.[index]?.isFound)
                ? 'r start again'
                : 'r try the rest',
              'Esc answers',
              lesson && '? lesson',
              'q quit',
            ]
          : [
              review.mistakes.length > 0 && '↑↓ mistake',
              mistake && (isShort ? 'Tab more' : !three && 'Tab boards'),
              review.mistakes.length > 0 && 'r try again',
              ...exitKeys,
              '←→ step',
              lesson && '? lesson',
              mistake && steps.length > 0 ? 'v steps' : mistake && 'Enter explore',
              'Space play',
            ]
      }
    >
      {chartRows >= 5 && (
        <ReviewChart
          review={review}
          at={mistake ? mistake.number - 1 : review.moves}
          room={{ columns: room.columns, rows: chartRows }}
        />
      )}
      <Box flexDirection="column" flexGrow={1}>
        {mistake && flip === 3 ? (
          <Box flexDirection="column" marginTop={1} rowGap={1}>
            {words}
          </Box>
        ) : mistake ? (
          <Row
            columnGap={three && (room.columns - 3 * three.columns) >> 1}
            paddingLeft={three ? 0 : (room.columns - geometry.columns) >> 1}
          >
            {captionsOf(mistake, isSpoken).map(({ text, figure, tone, move }, index) =>
              isSpoken ? (
                <Text
                  key={index}
                >{`${joinParts(text, figure)}. ${spell(move ? after(position, move) : position)}`}</Text>
              ) : (
                (three !== undefined || index === flip) && (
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
        ) : isTally ? (
          <Tally
            mistakes={review.mistakes}
            tally={model.tally}
            room={{ columns: room.columns, rows: bodyRows }}
          />
        ) : (
          <Steps steps={steps} room={{ columns: room.columns, rows: bodyRows }} />
        )}
      </Box>
      {textRows > 0 && (
        <Box flexDirection="column" height={textRows} flexShrink={0}>
          {words}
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

function captionsOf({ played, best, ratings, cost, exact }: Mistake, isSpoken: boolean): Caption[] {
  const safetyOf = (move: Direction): string => {
    const rating = ratings?.moves.find((each) => each.move === move);
    return rating ? `${rating.safety}%` : '';
  };
  return [
    { text: 'Before', figure: '' },
    {
      text: `You: ${nameMove(played, isSpoken)}`,
      figure: ratings ? safetyOf(played) : `${exact ? '' : '≈'}+${cost}`,
      tone: 'bad',
      move: played,
    },
    { text: `Better: ${nameMove(best, isSpoken)}`, figure: safetyOf(best), tone: 'good', move: best },
  ];
}
