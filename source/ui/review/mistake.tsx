import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Mistake, Review } from '../../engine/coach';
import { standingOf } from '../../engine/recording';
import { afterMove } from '../../engine/timeline';
import { fitThumbnail, type Geometry } from '../geometry';
import { nameMove } from '../keymap';
import { useLook } from '../look';
import { joinParts, Page, type StatusText, useRoom } from '../page';
import { Paragraph, Row, Stack, Toned, wrapWords } from '../panel';
import type { ReviewPageProps } from '../view';
import { formatCount } from '../wording';

type FrameProps = Pick<ReviewPageProps, 'heading' | 'keys'> & {
  readonly note: string;
  readonly status?: StatusText;
  /** What the body and the words under it take. A chart gets the rest, if that is enough. */
  readonly rows: number;
  readonly chart: (rows: number) => ReactElement;
  readonly children: ReactNode;
};

export function ReviewFrame({ heading, rows, chart, children, ...page }: FrameProps): ReactElement {
  const spare = useRoom().rows - rows;
  const chartRows = Math.min(spare - Number(spare >= 8), 16);
  return (
    <Page {...heading} {...page}>
      {chartRows >= 5 && chart(chartRows)}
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

const tones = [undefined, 'bad', 'good'] as const;

/** The board before a mistake, after it, and after the better move. */
export function MistakePage(props: Props): ReactElement {
  const { review, mistake, figures, position, Picture, keys, heading, chart } = props;
  const { tileStyle, isSpoken } = useLook();
  const room = useRoom();
  const { board } = standingOf(position);
  const spec = { shape: board, digits: String(Math.max(...board.cells)).length };
  const linesOf = (text: string): number => wrapWords(text, room.columns).length;
  const lesson = describeLesson(review);
  // Under the boards go the reason and the lesson. In a short window they come after them, in their place.
  const isShort = room.rows < 16;
  const reasonRows = Math.max(...review.mistakes.map(({ reason }) => linesOf(reason)));
  const textRows = isShort ? 0 : reasonRows + linesOf(lesson);
  const flip = props.flip % (isShort ? 4 : 3);
  const fit = (columns: number, chartRows: number): Geometry =>
    fitThumbnail(spec, { columns, rows: room.rows - textRows - Number(!isShort) - chartRows }, tileStyle);
  const three = [8, 5, 0]
    .map((chartRows) => fit(Math.floor((room.columns - 2) / 3), chartRows))
    .find(({ pitch, tileWidth }) => pitch > 1 && tileWidth >= spec.digits);
  const geometry = three ?? fit(room.columns, 0);
  const moves = [undefined, mistake.played, mistake.best];
  const titles = moves.map((move, at) =>
    move ? `${at === 1 ? 'You' : 'Better'}: ${nameMove(move, isSpoken)}` : 'Before',
  );
  const boards = moves.map((move, at) => {
    const tone = tones[at];
    const caption = joinParts(titles[at], move && figures[at - 1]);
    return (
      <Box key={at} flexDirection="column">
        {!isShort && (
          <Toned tone={tone} bold={tone !== undefined} dimColor={!tone}>
            {caption.length <= geometry.columns ? caption : titles[at]}
          </Toned>
        )}
        <Picture state={(move ? afterMove(position, move) : position).state} geometry={geometry} />
      </Box>
    );
  });
  const counter = `Mistake ${review.mistakes.indexOf(mistake) + 1} of ${review.mistakes.length}, move ${formatCount(mistake.number)}`;
  const note = isShort
    ? joinParts(`Move ${mistake.number}`, titles.at(flip) ?? 'Why')
    : joinParts(room.columns >= 70 && describeAccuracy(review), counter);
  return (
    <ReviewFrame
      {...{ heading, chart, note }}
      rows={textRows + geometry.rows + 1}
      status={isShort && flip < 3 ? { text: mistake.reason } : undefined}
      keys={keys.toSpliced(1, 0, isShort ? 'Tab more' : !three && 'Tab boards')}
    >
      {flip < 3 && (
        <Row flexGrow={1} justifyContent={three ? 'space-between' : 'center'}>
          {three || isSpoken ? boards : boards[flip]}
        </Row>
      )}
      {(!isShort || flip === 3) && (
        <Stack minHeight={textRows} marginTop={Number(isShort)} rowGap={Number(isShort)}>
          <Paragraph text={mistake.reason} />
          {lesson && <Paragraph text={lesson} tone="gold" />}
        </Stack>
      )}
    </ReviewFrame>
  );
}
