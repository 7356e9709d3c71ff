import { Text } from 'ink';
import type { ReactElement } from 'react';
import { standingOf } from '../../engine/recording';
import { scoringOf } from '../../engine/scores';
import { CoveredBoard } from '../../ui/board';
import type { StatusText } from '../../ui/footer';
import { layoutFor, leastWindow } from '../../ui/geometry';
import { inWords } from '../../ui/guidance';
import { useLook } from '../../ui/look';
import type { Heading, Keys, Prompt } from '../../ui/page';
import { BoardPage, exitKeys, joinParts, TooSmall } from '../../ui/page';
import { Bar, Facts, KeyHint, Panel, panelInset, Paragraph } from '../../ui/panel';
import { describeAccuracy } from '../../ui/review/mistake';
import { useStage } from '../../ui/stage';
import { describeGame, formatCount, formatScore } from '../../ui/wording';
import { isUnderReview, type StudyModel } from './model';

type Props = Prompt & {
  readonly study: StudyModel;
  /** The title of the panel with the position's figures. */
  readonly activity: string;
  /** The status in a window without panels. */
  readonly brief?: StatusText;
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

export function exitKeysOf({ subject }: StudyModel): Keys {
  return [subject.other && 'g other game', ...exitKeys(subject)];
}

export const underReview = 'The coach is going over the game…';

/** The screen of the modes that show one board: the position, its place in the game, and the coach or the keys. */
export function BoardScreen({ study, activity, status, brief, keys }: Props): ReactElement {
  const { size } = useStage();
  const { tileStyle, isSpoken } = useLook();
  const { subject, shown, before, review, mode } = study;
  const { view, recording, timeline } = subject;
  const { board, score, moves, phase } = standingOf(shown);
  const isGuided = study.showsGuidance && !(mode.name === 'watch' && mode.isPlaying);
  const canMove = phase !== 'over' && board.cells.some(Boolean);
  const coach = view.useGuidance(recording.setup, isGuided && canMove && board);
  const guidance = isGuided ? (canMove ? coach : inWords('Coach', ['There is no move to make.'])) : undefined;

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
  const cursor = mode.name === 'edit' ? mode.cursor : undefined;
  const pointer = mode.name === 'edit' ? undefined : guidance?.pointer;
  const drawn = { state: shown.state, before: before?.state, geometry, cursor, pointer };
  const picture =
    study.stake === 'covered' ? <CoveredBoard geometry={geometry} /> : <view.Picture {...drawn} />;
  const page = { ...headingOf(study), layout, keys, status, board: picture };
  const figure = formatScore(recording.setup, score);
  if (!side) {
    const advice =
      guidance && !status?.isQuestion ? { text: guidance.line, tone: guidance.tone ?? 'good' } : status;
    const note = mode.name === 'edit' ? '' : joinParts(place, figure);
    return <BoardPage {...page} note={note} status={advice ?? brief} />;
  }

  const width = side.columns - panelInset;
  const rows = side.rows - 4 - lowerRows;
  const { label, unit } = scoringOf(shown.setup);
  const count = formatCount(moves);
  const hints = keys.filter((hint) => typeof hint === 'string');
  return (
    <BoardPage {...page} note={review && describeAccuracy(review)}>
      {hasGame && (
        <Panel title={activity} height={4}>
          <Facts facts={[unit === 'moves' ? [label, count] : [`${label} ${figure}`, `Moves ${count}`]]} />
          <Text>
            <Bar share={study.step / (timeline.length || 1)} width={width - place.length - 1} /> {place}
          </Text>
        </Panel>
      )}
      {hasGame && review && <view.ReviewChart review={review} at={played} rows={rows} />}
      {hasGame && !review && (
        <Panel title="Review" height={rows} justifyContent="center">
          <Paragraph text={isUnderReview(study) ? underReview : 'There is no review yet.'} isQuiet />
          {isUnderReview(study) && <Bar share={study.progress} width={width} />}
        </Panel>
      )}
      {guidance?.panel(lowerRows)}
      {!isSpoken && (!hasGame || !guidance) && (
        <Panel title="Keys">
          {hints.slice(2 - (hasGame ? lowerRows : side.rows - lowerRows)).map((hint) => (
            <KeyHint key={hint} hint={hint} />
          ))}
        </Panel>
      )}
    </BoardPage>
  );
}
