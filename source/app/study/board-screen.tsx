import { Text } from 'ink';
import type { ReactElement } from 'react';
import { standingOf } from '../../engine/recording';
import { scoringOf } from '../../engine/scores';
import type { Size } from '../../terminal/frame';
import { CoveredBoard } from '../../ui/board';
import { layoutFor, leastWindow } from '../../ui/geometry';
import { type Guidance, inWords } from '../../ui/guidance';
import { useLook } from '../../ui/look';
import {
  BoardPage,
  type Heading,
  joinParts,
  type Keys,
  type Prompt,
  type StatusText,
  TooSmall,
} from '../../ui/page';
import { Bar, type Fact, Facts, KeyHint, Panel, panelInset, Paragraph } from '../../ui/panel';
import { describeAccuracy } from '../../ui/review/mistake';
import { useStage } from '../../ui/stage';
import { describeGame, formatCount, formatScore } from '../../ui/wording';
import { isUnderReview, type StudyModel } from './model';

type Props = Prompt & {
  readonly study: StudyModel;
  /** The title of the panel with the position's figures. */
  readonly activity: string;
  /** Takes the place of the coach's guidance. */
  readonly guidance?: Guidance;
  /** The cell being edited. */
  readonly cursor?: number;
  /** The status in a window without panels. */
  readonly brief?: StatusText;
  readonly isCovered?: boolean;
};

export function headingOf({ subject: { recording, other, opening }, review, stake }: StudyModel): Heading {
  return {
    title: opening === 'edit' ? 'Study' : review || opening === 'review' ? 'Review' : 'Replay',
    subtitle: joinParts(
      other && (recording.setup.rival ? 'your game' : "your rival's game"),
      describeGame(recording.setup),
      stake === 'just-unranked' && 'now unranked',
    ),
  };
}

export function exitKeysOf({ subject: { back, other } }: StudyModel): Keys {
  return [back ? 'Esc back' : 'Esc menu', other && 'g other game'];
}

export const underReview = 'The coach is going over the game…';

/** The screen of the modes that show one board: the position, its place in the game, and the coach or the keys. */
export function BoardScreen({
  study,
  activity,
  cursor,
  isCovered,
  status,
  brief,
  keys,
  ...props
}: Props): ReactElement {
  const { size } = useStage();
  const { tileStyle, isSpoken } = useLook();
  const { subject, shown, before, review, mode } = study;
  const { view, recording, timeline } = subject;
  const { board, score, phase } = standingOf(shown);
  const isGuided = study.showsGuidance && !props.guidance && !(mode.name === 'watch' && mode.isPlaying);
  const canMove = phase !== 'over' && board.cells.some(Boolean);
  const coach = view.useGuidance(recording.setup, isGuided && canMove && board);
  const guidance = isGuided
    ? canMove
      ? coach
      : inWords('Coach', ['There is no move to make.'])
    : props.guidance;

  const spec = { shape: board, digits: view.digits };
  const layout = layoutFor(spec, size, tileStyle);
  if (!layout) return <TooSmall needs={leastWindow(spec)} />;
  const { side, geometry } = layout;
  const hasGame = subject.opening !== 'edit';
  const lowerRows = hasGame ? 10 : 12;
  // Moves are counted, and not steps, among which are an undo and the start of a level.
  const played = standingOf(mode.name === 'watch' ? shown : timeline.at(study.step)).moves;
  const total = formatCount(Math.max(played, standingOf(recording).moves));
  const place = `${formatCount(played).padStart(side ? total.length : 0)}/${total}`;
  return (
    <BoardPage
      {...headingOf(study)}
      {...{ layout, keys }}
      note={
        side
          ? review && describeAccuracy(review)
          : cursor === undefined
            ? joinParts(place, formatScore(recording.setup, score))
            : undefined
      }
      status={
        side || status?.isQuestion
          ? status
          : guidance
            ? { text: guidance.line, tone: guidance.tone ?? 'good' }
            : (status ?? brief)
      }
      board={
        isCovered ? (
          <CoveredBoard geometry={geometry} />
        ) : (
          <view.Picture
            state={shown.state}
            before={before?.state}
            pointer={cursor === undefined ? guidance?.pointer : undefined}
            {...{ geometry, cursor }}
          />
        )
      }
    >
      {side && hasGame && (
        <>
          <PlacePanel {...{ study, activity, place }} width={side.columns - panelInset} />
          <CoursePanel
            study={study}
            at={played}
            room={{ columns: side.columns, rows: side.rows - 4 - lowerRows }}
          />
        </>
      )}
      {side && guidance?.panel({ columns: side.columns, rows: lowerRows })}
      {side && !isSpoken && (!hasGame || !guidance) && (
        <Panel title="Keys" flexGrow={1}>
          {keys
            .filter(Boolean)
            .slice(2 - (hasGame ? lowerRows : side.rows - lowerRows))
            .map((hint) => hint && <KeyHint key={hint} hint={hint} />)}
        </Panel>
      )}
    </BoardPage>
  );
}

type PlaceProps = Pick<Props, 'study' | 'activity'> & { readonly place: string; readonly width: number };

function PlacePanel({ study: { shown, step, subject }, activity, place, width }: PlaceProps): ReactElement {
  const { score, moves } = standingOf(shown);
  const { label, unit } = scoringOf(shown.setup);
  const figures: Fact =
    unit === 'moves'
      ? [label, formatCount(moves)]
      : [`${label} ${formatScore(shown.setup, score)}`, `Moves ${formatCount(moves)}`];
  return (
    <Panel title={activity} height={4}>
      <Facts width={width} facts={[figures]} />
      <Text>
        <Bar share={step / (subject.timeline.length || 1)} width={width - place.length - 1} /> {place}
      </Text>
    </Panel>
  );
}

type CourseProps = { readonly study: StudyModel; readonly at: number; readonly room: Size };

function CoursePanel({ study, at, room }: CourseProps): ReactElement {
  const { review, subject, progress } = study;
  if (review) return <subject.view.ReviewChart {...{ review, at, room }} />;
  const width = room.columns - panelInset;
  return (
    <Panel title="Review" height={room.rows} justifyContent="center">
      <Paragraph
        text={isUnderReview(study) ? underReview : 'There is no review yet.'}
        width={width}
        isQuiet
      />
      {isUnderReview(study) && <Bar share={progress} width={width} />}
    </Panel>
  );
}
