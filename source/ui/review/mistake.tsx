import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Mistake, Review } from '../../engine/coach';
import { type Recording, standingOf } from '../../engine/recording';
import { afterMove } from '../../engine/timeline';
import type { Size } from '../../terminal/frame';
import { fitThumbnail, type Geometry } from '../geometry';
import { nameMove } from '../keymap';
import { useLook } from '../look';
import { joinParts, Page, type StatusText, useRoom } from '../page';
import { Paragraph, Row, wrapWords } from '../panel';
import type { Tone } from '../theme';
import type { ReviewPageProps } from '../view';
import { formatCount, readOut } from '../wording';

type FrameProps = Pick<ReviewPageProps, 'heading' | 'keys'> & {
  readonly note: string;
  readonly status?: StatusText;
  /** What the body and the words under it take. A chart gets the rest, if that is enough. */
  readonly rows: number;
  readonly chart: (room: Size) => ReactElement;
  readonly children: ReactNode;
};

export function ReviewFrame({ heading, rows, chart, children, ...page }: FrameProps): ReactElement {
  const room = useRoom();
  const spare = room.rows - rows;
  const chartRows = Math.min(spare - Number(spare >= 8), 16);
  return (
    <Page {...heading} {...page}>
      {chartRows >= 5 && chart({ columns: room.columns, rows: chartRows })}
      {children}
    </Page>
  );
}

export function describeAccuracy({ accuracy }: Review): string {
  return `Accuracy ${Math.round(accuracy)}%`;
}

export function describeLesson({ lesson }: Review): string {
  return lesson ? `Lesson: ${lesson.text}` : '';
}

type Props = ReviewPageProps &
  Pick<FrameProps, 'chart'> & {
    readonly review: Review;
    readonly mistake: Mistake;
    /** The figures for the move that was played and for the better one. */
    readonly figures: readonly [string, string];
  };

/** The board before a mistake, after it, and after the better move. */
export function MistakePage({
  review,
  mistake,
  figures,
  position,
  Picture,
  keys,
  ...props
}: Props): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  const room = useRoom();
  const { board } = standingOf(position);
  // A merge can add a digit.
  const digits = Math.min(4, String(2 * Math.max(...board.cells)).length);
  const spec = { shape: board, digits };
  const linesOf = (text: string): number => wrapWords(text, room.columns).length;
  const lesson = describeLesson(review);
  // Under the boards go the reason and the lesson. In a short window they come after them, in their place.
  const isShort = room.rows < 16;
  const textRows = isShort
    ? 0
    : Math.max(...review.mistakes.map(({ reason }) => linesOf(reason))) + linesOf(lesson);
  const flip = props.flip % (isShort ? 4 : 3);
  const boardRows = room.rows - textRows - Number(textRows > 0);
  const sideBySide = (chartRows: number): Geometry =>
    fitThumbnail(
      spec,
      { columns: Math.floor((room.columns - 2) / 3), rows: boardRows - chartRows },
      tileStyle,
    );
  const three = [8, 5, 0].map(sideBySide).find(({ pitch, tileWidth }) => pitch > 1 && tileWidth >= digits);
  const geometry = three ?? fitThumbnail(spec, { columns: room.columns, rows: boardRows }, tileStyle);
  const boards: { text: string; figure: string; tone?: Tone; shown: Recording }[] = [
    { text: 'Before', figure: '', shown: position },
    {
      text: `You: ${nameMove(mistake.played, isSpoken)}`,
      figure: figures[0],
      tone: 'bad',
      shown: afterMove(position, mistake.played),
    },
    {
      text: `Better: ${nameMove(mistake.best, isSpoken)}`,
      figure: figures[1],
      tone: 'good',
      shown: afterMove(position, mistake.best),
    },
  ];
  const counter = `Mistake ${review.mistakes.indexOf(mistake) + 1} of ${review.mistakes.length}, move ${formatCount(mistake.number)}`;
  const words = (
    <>
      <Paragraph text={mistake.reason} width={room.columns} />
      {lesson && <Paragraph text={lesson} width={room.columns} tone="gold" />}
    </>
  );
  return (
    <ReviewFrame
      heading={props.heading}
      chart={props.chart}
      rows={textRows + geometry.rows + 1}
      note={
        isShort
          ? joinParts(`Move ${mistake.number}`, boards.at(flip)?.text ?? 'Why')
          : joinParts(room.columns >= 70 && describeAccuracy(review), counter)
      }
      status={isShort && flip < 3 ? { text: mistake.reason } : undefined}
      keys={keys.toSpliced(1, 0, isShort ? 'Tab more' : !three && 'Tab boards')}
    >
      <Box flexDirection="column" flexGrow={1}>
        {flip === 3 ? (
          <Box flexDirection="column" marginTop={1} rowGap={1}>
            {words}
          </Box>
        ) : (
          <Row
            columnGap={three && (room.columns - 3 * three.columns) >> 1}
            paddingLeft={three ? 0 : (room.columns - geometry.columns) >> 1}
          >
            {boards.map(({ text, figure, tone, shown }, index) =>
              isSpoken ? (
                <Text key={index}>{`${joinParts(text, figure)}. ${spell(shown)}`}</Text>
              ) : (
                (three !== undefined || index === flip) && (
                  <Box key={index} flexDirection="column">
                    {textRows > 0 && (
                      <Text color={tone && theme.tones[tone]} bold={tone !== undefined} dimColor={!tone}>
                        {text.length + figure.length + 3 <= geometry.columns ? joinParts(text, figure) : text}
                      </Text>
                    )}
                    <Picture state={shown.state} geometry={geometry} />
                  </Box>
                )
              ),
            )}
          </Row>
        )}
      </Box>
      {textRows > 0 && (
        <Box flexDirection="column" height={textRows} flexShrink={0}>
          {words}
        </Box>
      )}
    </ReviewFrame>
  );
}

function spell(position: Recording): string {
  const { board, hidden = [] } = standingOf(position);
  return readOut(board, (tile) => (hidden.includes(tile) ? 'hidden' : String(tile)));
}
