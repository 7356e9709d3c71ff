import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Board } from '../../../engine/board';
import { fitThumbnail, type Geometry } from '../../../ui/geometry';
import { arrows, nameMove } from '../../../ui/keymap';
import { useLook } from '../../../ui/look';
import { joinParts, Page, type StatusText, useRoom } from '../../../ui/page';
import type { Fact } from '../../../ui/panel';
import {
  Facts,
  KeyButton,
  Panel,
  panelInset,
  Paragraph,
  Row,
  Toned,
  useWidth,
  wrapWords,
} from '../../../ui/panel';
import { describeAccuracy, describeLesson } from '../../../ui/review/mistake';
import type { Tone } from '../../../ui/theme';
import type { ReviewChartProps, ReviewPage, ReviewPageProps } from '../../../ui/view';
import { formatCount } from '../../../ui/wording';
import { percentOf, titleOf } from '../coach/grades';
import type { Review2048 } from '../coach/review';
import { type LineMove, turnOf } from '../coach/review/line';
import type { Moment } from '../coach/review/moment';
import { highestTile, shiftTiles } from '../tiles';
import { Board2048, digits } from './board';
import { causeTones, CourseChart, describeCurve, mainMoments } from './course-chart';

export function ReviewChart({ review, at, rows }: ReviewChartProps<Review2048>): ReactElement {
  const whole = describeCurve(review);
  const title = whole.length + 6 <= useWidth() ? whole : titleOf(review.measures[0]);
  return (
    <Box aria-hidden>
      <Panel title={title} height={rows}>
        <CourseChart {...{ review, at }} rows={rows - 2} isSmall={rows < 8} />
      </Panel>
    </Box>
  );
}

/** A page for each moment. A game without any has one for its story. */
export function reviewPages(review: Review2048): ReviewPage[] {
  if (review.moments.length === 0)
    return review.moves === 0 ? [] : [{ draw: (props) => <StoryPage {...props} review={review} /> }];
  return review.moments.map((moment, place) => ({
    step: moment.step,
    mistake: moment.better?.mistake,
    isMinor: place >= mainMoments,
    plies: Math.max(moment.line.length, moment.better?.line.length ?? 0),
    draw: (props) => <MomentPage {...props} {...{ review, moment }} />,
  }));
}

type PageProps = ReviewPageProps & { readonly review: Review2048 };

function lessonStatus(review: Review2048): StatusText | undefined {
  return review.lesson && { text: describeLesson(review), tone: 'gold' };
}

function StoryPage({ review, heading, keys }: PageProps): ReactElement {
  const room = useRoom();
  const storyRows = wrapWords(review.story, room.columns).length;
  const rows = Math.min(16, room.rows - storyRows - 2);
  return (
    <Page
      {...heading}
      {...{ keys }}
      note={describeAccuracy(review)}
      status={lessonStatus(review)}
      room={{ ...room, rows: rows + storyRows + 2 }}
    >
      <Text dimColor aria-hidden>
        {describeCurve(review)}
      </Text>
      <CourseChart {...{ review, rows }} />
      <Box marginTop={1}>
        <Paragraph text={review.story} />
      </Box>
    </Page>
  );
}

/** One of the two boards of a page. `move` led to it. */
type Side = Readonly<{ title: string; chance?: number; tone?: Tone; board: Board; move?: LineMove }>;

/** The board before and after; or, after so many plies, the game and the better line. */
function sidesOf(moment: Moment, ply: number | undefined, isSpoken: boolean): Side[] {
  const { cause, line, better, before, after } = moment;
  const [first] = line;
  const tone = causeTones[cause];
  const start = { title: 'Before', chance: before, board: first.board };
  const along = (name: string, moves: readonly LineMove[]): Side => {
    const move = moves[Math.min(ply ?? 1, moves.length) - 1];
    const title = `${name}: ${nameMove(move.played, isSpoken)}`;
    return { title, chance: move.chance, board: move.after, move };
  };
  const own = { ...along('You', line), tone };
  if (ply !== undefined) return [better ? { ...along('Better', better.line), tone: 'good' } : start, own];
  if (better) return [start, { ...own, chance: after }];
  const { board } = shiftTiles(first.board, first.played);
  return [
    { ...start, title: `After ${nameMove(first.played, isSpoken)}`, board },
    { ...own, title: 'The new tile' },
  ];
}

const leastPanel = 26;

/** The chart, what happened in a line, two boards, and what would have been better. Tab shows them in turn in a small window. */
function MomentPage(props: PageProps & { readonly moment: Moment }): ReactElement {
  const { review, moment, heading, keys, flip, ply } = props;
  const { tileStyle, isSpoken } = useLook();
  const room = useRoom();
  const { number, cause, reason } = moment;
  const { board } = moment.line[0];
  const spec = { shape: board, digits: Math.min(digits, String(2 * highestTile(board)).length) };
  const fit = (columns: number, chartRows: number): Geometry =>
    fitThumbnail(spec, { columns, rows: room.rows - 2 - chartRows }, tileStyle);
  const paired = [Math.max(6, Math.round(room.rows / 3) - 1), 0]
    .map((chartRows) => fit((room.columns - 2 - leastPanel) >> 1, chartRows))
    .find(({ pitch, tileWidth }) => pitch > 1 && tileWidth >= spec.digits && room.rows >= 14);
  // The words name tiles by their numbers, so those are written out where they fit at all.
  const geometry = { ...(paired ?? fit(room.columns, 0)), digits: spec.digits };
  const bodyRows = Math.min(room.rows - 1, paired ? Math.max(geometry.rows + 1, 13) : Infinity);
  const chartRows = Math.min(16, room.rows - 1 - bodyRows);
  const width = paired ? Math.min(44, room.columns - 2 * (geometry.columns + 1)) : room.columns;

  const place = review.moments.indexOf(moment);
  const count = place < mainMoments ? Math.min(mainMoments, review.moments.length) : review.moments.length;
  const isTurn = review.turningPoint?.number === number && place === 0;
  const verdict =
    cause === 'tile'
      ? `Bad luck at move ${formatCount(number)}.`
      : `Move ${formatCount(number)}${isTurn ? ' lost the game' : ''}.`;
  const isWhole = isSpoken || verdict.length + reason.length < room.columns;
  const canTrain = moment.better !== undefined && review.lesson !== undefined;
  const parts = [
    ...sidesOf(moment, ply, isSpoken).map((side, index) => (
      <SideBoard key={index} {...{ side, geometry }} isAnimated={ply !== undefined} />
    )),
    <WordsPanel key="words" {...{ moment, ply, width, canTrain }} height={bodyRows} hasReason={!isWhole} />,
  ];
  return (
    <Page
      {...heading}
      subtitle={joinParts(heading.subtitle, !isSpoken && chartRows >= 6 && describeCurve(review))}
      note={joinParts(`Moment ${place + 1} of ${count}`, describeAccuracy(review))}
      status={moment.better && lessonStatus(review)}
      keys={keys.toSpliced(1, 0, !paired && !isSpoken && 'Tab more')}
    >
      {chartRows >= 6 && <CourseChart review={review} at={number - 1} rows={chartRows} />}
      <Text wrap="truncate">
        <Toned bold tone={causeTones[cause]}>
          {verdict}
        </Toned>
        {isWhole && ` ${reason}`}
      </Text>
      <Row justifyContent={paired ? 'space-between' : 'center'}>
        {paired || isSpoken ? parts : parts[flip % 3]}
      </Row>
    </Page>
  );
}

type SideProps = { readonly side: Side; readonly geometry: Geometry; readonly isAnimated: boolean };

function SideBoard({ side, geometry, isAnimated }: SideProps): ReactElement {
  const { isSpoken } = useLook();
  const { title, chance = 0, tone, board, move } = side;
  const turn = useMemo(() => move && turnOf(move), [move]);
  // Spoken, it is one line with its title, as a line that the last screen had is not read again.
  return (
    <Box flexDirection={isSpoken ? 'row' : 'column'} width={geometry.columns}>
      <Toned tone={tone} bold={tone !== undefined} dimColor={!tone} wrap="truncate">
        {`${title}${isSpoken ? ',' : ' '} ${percentOf(chance)}%${isSpoken ? '.' : ''}`}
      </Toned>
      <Board2048 {...{ board, geometry, turn, isAnimated }} />
    </Box>
  );
}

/** It `hasReason` where the line above the boards has no room for that. */
type WordsProps = Readonly<{
  moment: Moment;
  ply?: number;
  hasReason: boolean;
  canTrain: boolean;
  width: number;
  height: number;
}>;

function WordsPanel({ moment, ply, hasReason, canTrain, width, height }: WordsProps): ReactElement {
  const { isSpoken } = useLook();
  const { better, before, sequel, line } = moment;
  const describe = (move?: LineMove): string =>
    move ? `${arrows[move.played]} ${`${percentOf(move.chance)}%`.padStart(4)}` : '';
  if (ply !== undefined) {
    if (isSpoken) return <Text>{`Move ${ply} of the line.`}</Text>;
    const moves = Array.from({ length: ply }, (_, at): Fact => [
      describe(better?.line.at(at)),
      describe(line.at(at)),
    ]);
    return (
      <Panel title="What follows" {...{ width, height }}>
        <Facts facts={[[better ? 'Better' : '', 'You'], ...moves]} />
        <Box flexGrow={1} />
        {better && <Paragraph text="The better line is dealt ordinary luck." isQuiet />}
      </Panel>
    );
  }
  const texts = [
    better?.reason ?? 'Your move was sound. There is nothing to learn from this.',
    hasReason ? moment.reason : undefined,
    sequel,
  ].filter((text) => text !== undefined);
  const rows = texts.flatMap((text) => wrapWords(text, width - panelInset)).length;
  return (
    <Panel
      title={better ? `Better: ${nameMove(better.mistake.best, isSpoken)} ${percentOf(before)}%` : 'Luck'}
      tone={better ? 'good' : causeTones.tile}
      rowGap={Number(rows + texts.length < height)}
      {...{ width, height }}
    >
      {texts.map((text, index) => (
        <Paragraph key={text} text={text} isQuiet={index > 0} />
      ))}
      {canTrain && rows + texts.length + 2 < height && (
        <Box flexGrow={1} alignItems="flex-end">
          <KeyButton hint="t train the lesson" />
        </Box>
      )}
    </Panel>
  );
}
