import { Text } from 'ink';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Advice, Ratings } from '../../engine/coach';
import { formatCode } from '../../engine/code';
import { type Recording, standingOf } from '../../engine/recording';
import { scoringOf } from '../../engine/scores';
import { timelineOf } from '../../engine/timeline';
import { useTimer } from '../../ui/animation';
import { CoveredBoard } from '../../ui/board';
import { layoutFor, leastWindow } from '../../ui/geometry';
import { useLook } from '../../ui/look';
import { BoardPage, joinParts, type Keys, question, type Status, TooSmall } from '../../ui/page';
import { Bar, Facts, KeyHint, Panel, panelInset, Paragraph } from '../../ui/panel';
import { RatingsPanel } from '../../ui/ratings';
import { useScene } from '../../ui/scene';
import { type Destination, type Opening, useStage } from '../../ui/stage';
import { useAnswer } from '../../ui/use-answer';
import { useWheelReports } from '../../ui/use-clicks';
import type { View } from '../../ui/view';
import { describeGame, formatCount, formatScore, plural } from '../../ui/wording';
import { type Note, trialNote } from './retry';
import { accuracyNote, describeProgress, type Progress, ReviewChart, ReviewPage } from './review';
import {
  realSpeed,
  shownOf,
  speeds,
  type StudyEvent,
  type StudyModel,
  type Subject,
  tickMsOf,
  updateStudy,
} from './update';

/** What a ranked game has to lose: nothing, the coach's help, the very sight of the board, or it has just lost its rank. */
export type Stake = 'none' | 'ranked' | 'covered' | 'just-unranked';

type Props = {
  readonly recording: Recording;
  readonly other?: Recording;
  readonly view: View;
  readonly opening: Opening;
  readonly back?: Destination;
  readonly stake: Stake;
};

function start({ recording, opening, stake }: Props, { timeline }: Subject, isSpoken: boolean): StudyModel {
  const isRace = scoringOf(recording.setup).unit === 'ms' && timeline.msAt(timeline.length) > 0;
  return {
    step: opening === 'review' ? timeline.length : 0,
    isPlaying: opening === 'replay' && !isSpoken && timeline.length > 0 && stake !== 'covered',
    speed: isRace ? realSpeed : 2,
    isAtStake: stake === 'ranked' || stake === 'covered',
    asking: stake === 'covered' ? { name: opening === 'review' ? 'v' : ' ', at: 0 } : undefined,
    awaitsReview: opening === 'review',
    mistake: 0,
    flip: 0,
    editor: opening === 'edit' ? { board: standingOf(recording).board, cursor: 0, typed: '' } : undefined,
    showsRatings: opening === 'edit',
    ...(typeof opening === 'object' && { ...opening, step: Math.min(opening.step, timeline.length) }),
  };
}

/** Watching a game, its review, and trying other moves, in one scene. */
export function Study(props: Props): ReactElement {
  const { recording, other, view, opening, back, stake } = props;
  const { services, settings, size } = useStage();
  const { tileStyle, isSpoken } = useLook();
  const { setup } = recording;
  const [subject] = useState((): Subject => {
    const movesGap = recording.setup.game.hasGap === true && settings.arrows === 'gap';
    return {
      recording,
      other,
      back,
      movesGap,
      timeline: timelineOf(recording),
      tiles: view.tiles,
      isBoardOnly: opening === 'edit',
      isCovered: stake === 'covered',
    };
  });
  const [model, dispatch] = useScene<StudyModel, StudyEvent>(
    (current, event) => updateStudy(current, event, subject),
    () => start(props, subject, isSpoken),
  );
  const { review, trial, editor, line, step, isPlaying } = model;
  useWheelReports();
  useTimer(isPlaying ? tickMsOf(model, subject) : undefined, (ms) => dispatch({ type: 'tick', ms }));

  const code = useMemo(() => formatCode(recording), [recording]);
  const [progress, setProgress] = useState<Progress>({ share: 0 });
  const hasMoves = standingOf(recording).moves > 0;
  const isReviewing = hasMoves && !review && !model.isAtStake;
  useAnswer(setup, 'review', isReviewing && { code }, {
    onProgress: (share, isBuilding) => setProgress({ share, isBuilding }),
    onAnswer: (answer) => answer && dispatch({ type: 'review', review: answer }),
  });
  useEffect(() => {
    if (review) services.store.noteAccuracy(recording, review.accuracy);
  }, [review, recording, services]);

  // The same position must stay the same object, or its last move would be animated again.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  const shown = useMemo(() => shownOf(model, subject), [line, editor, trial, step, subject]);
  const { board, score, moves, phase } = standingOf(shown);
  const isRated = model.showsRatings && !trial && !isPlaying && !model.page;
  const hasMovesToRate = isRated && phase !== 'over' && board.cells.some(Boolean);
  const { hasGap = false } = setup.game;
  const firstRatings = useAnswer(setup, 'rate', hasMovesToRate && !hasGap && { board });
  const [built, setBuilt] = useState<number>();
  const exactRatings = useAnswer(setup, 'rateExactly', firstRatings && !firstRatings.goal && { board }, {
    onProgress: setBuilt,
    onAnswer: () => setBuilt(undefined),
  });
  const ratings = exactRatings ?? firstRatings;
  const way = useAnswer(setup, 'advise', hasGap && (hasMovesToRate || trial?.tried) && { board, ms: 1000 });
  useEffect(() => {
    if (trial?.tried && !trial.way && way) dispatch({ type: 'way', tried: trial.tried, way });
  }, [trial, way, dispatch]);

  const heading = {
    title: subject.isBoardOnly ? 'Study' : review || opening === 'review' ? 'Review' : 'Replay',
    subtitle: joinParts(
      other && (setup.rival ? 'your game' : "your rival's game"),
      describeGame(setup),
      stake === 'just-unranked' && 'now unranked',
    ),
  };
  const exitKeys = [back ? 'Esc back' : 'Esc menu', other && 'g other game'];
  if (review && model.page)
    return <ReviewPage {...{ model, review, view, heading, exitKeys }} position={shown} />;
  const spec = { shape: board, digits: view.digits };
  const layout = layoutFor(spec, size, tileStyle);
  if (!layout) return <TooSmall needs={leastWindow(spec)} />;

  const { side, geometry } = layout;
  const { length } = subject.timeline;
  // Moves are counted, and not steps, among which are an undo and the start of a level.
  const played = line || editor || trial ? standingOf(subject.timeline.at(step)).moves : moves;
  const total = formatCount(Math.max(played, standingOf(recording).moves));
  const place = `${formatCount(played)}/${total}`;
  const speed = model.speed === realSpeed ? 'real speed' : `${speeds[model.speed]}/s`;
  const { label, unit } = scoringOf(setup);
  const note =
    trial && review
      ? trialNote(review, model.mistake, trial)
      : isRated
        ? adviceNote(hasMovesToRate, hasGap, way)
        : undefined;
  const lowerRows = subject.isBoardOnly ? 12 : 10;
  const activity = trial ? 'Your try' : line ? 'Exploring' : editor && 'Your board';
  const status = statusOf(
    model,
    side ? undefined : (note ?? briefRating(ratings, isRated)),
    hasMoves || subject.isBoardOnly,
    stake,
    isReviewing && !side ? progress : undefined,
  );
  const width = (side?.columns ?? 0) - panelInset;
  return (
    <BoardPage
      {...heading}
      layout={layout}
      note={side ? accuracyNote(review) : editor ? undefined : joinParts(place, formatScore(setup, score))}
      status={status}
      keys={keysOf(model, subject, exitKeys)}
      {...(model.asking &&
        question(
          subject.isCovered
            ? 'This unranks your game of this deal. Go on?'
            : 'This unranks your game. Go on?',
        ))}
      board={
        subject.isCovered && model.isAtStake ? (
          <CoveredBoard geometry={geometry} />
        ) : (
          <view.Picture
            state={shown.state}
            before={model.before?.state}
            geometry={geometry}
            pointer={
              isRated && !(editor && !line) ? (ratings?.moves.at(0)?.move ?? way?.moves.at(0)) : undefined
            }
            cursor={line ? undefined : editor?.cursor}
          />
        )
      }
    >
      {side && !subject.isBoardOnly && (
        <>
          <Panel title={activity ?? `${isPlaying ? 'Playing' : 'Paused'}, ${speed}`} height={4}>
            <Facts
              width={width}
              facts={[
                unit === 'moves'
                  ? [label, formatCount(moves)]
                  : [`${label} ${formatScore(setup, score)}`, `Moves ${formatCount(moves)}`],
              ]}
            />
            <Text>
              <Bar share={step / (length || 1)} width={width - 2 * total.length - 2} />{' '}
              {place.padStart(2 * total.length + 1)}
            </Text>
          </Panel>
          <ReviewChart
            review={review}
            progress={isReviewing ? progress : undefined}
            at={played}
            room={{ columns: side.columns, rows: side.rows - 4 - lowerRows }}
          />
        </>
      )}
      {side && note && (
        <Panel title={note.title} tone={note.tone} height={lowerRows}>
          <Paragraph text={note.text} width={width} />
        </Panel>
      )}
      {side && !note && isRated && (
        <RatingsPanel {...{ ratings, built }} width={side.columns} height={lowerRows} />
      )}
      {side && !isSpoken && (subject.isBoardOnly || (!note && !isRated)) && (
        <Panel title="Keys" flexGrow={1}>
          {moreKeys(model, subject)
            .slice(0, (subject.isBoardOnly ? side.rows - lowerRows : lowerRows) - 2)
            .map((hint) => hint && <KeyHint key={hint} hint={hint} />)}
        </Panel>
      )}
    </BoardPage>
  );
}

function statusOf(
  model: StudyModel,
  note: Note | undefined,
  hasMoves: boolean,
  stake: Stake,
  progress: Progress | undefined,
): Status | undefined {
  const { review, line, editor, trial, awaitsReview } = model;
  if (note) return { text: `${note.title.replace(/\w$/, '$&:')} ${note.text}`, tone: note.tone };
  if (trial ?? editor ?? line) return undefined;
  if (!hasMoves) return { text: 'No moves to review.', isQuiet: true };
  if (stake === 'just-unranked' && !review)
    return { text: 'This review has unranked the game.', tone: 'accent' };
  if (progress && awaitsReview)
    return { text: `${Math.floor(100 * progress.share)}% ${describeProgress(progress)}` };
  return review?.mistakes.length === 0
    ? { text: joinParts('No move really hurt.', review.lesson?.text), tone: 'good' }
    : undefined;
}

function briefRating(ratings: Ratings | undefined, isRated: boolean): Note | undefined {
  const best = ratings?.moves.at(0);
  return isRated && best ? { title: `${best.safety}%`, tone: 'good', text: best.reason } : undefined;
}

/** What stands in for the ratings where there are none to give. */
function adviceNote(hasMoves: boolean, isPuzzle: boolean, way: Advice | undefined): Note | undefined {
  if (!hasMoves) return { title: 'Coach', tone: 'good', text: 'There is no move to make.' };
  if (!isPuzzle) return undefined;
  const text =
    way &&
    `${way.optimal ? 'Exactly' : 'At most'} ${plural(way.moves.length, 'move')} to go. The marked tile starts that way.`;
  return { title: 'Coach', tone: 'good', text: text ?? 'Thinking…' };
}

function keysOf(
  { trial, line, editor, isPlaying, review }: StudyModel,
  { isBoardOnly }: Subject,
  exitKeys: Keys,
): Keys {
  if (trial)
    return trial.tried ? ['Enter next', '←↑↓→ try another', 'Esc answer'] : ['←↑↓→ move', 'Esc answer'];
  if (line) return ['←↑↓→ move', 'u back', 'Esc done', 't ratings', 'p play from here'];
  if (editor)
    return ['←↑↓→ cell', '0-9 tile', 'Enter try moves', isBoardOnly ? exitKeys[0] : 'Esc done', 'q quit'];
  const mistakes = review ? review.mistakes.length > 0 && '↑↓ mistakes' : 'v review';
  return [isPlaying ? 'Space pause' : 'Space play', '←→ step', ...exitKeys, mistakes, 't ratings', 'q quit'];
}

/** The keys that the last line has no room for. Each fits one line of the narrowest panel, and a low one drops the last. */
function moreKeys({ line, editor, review }: StudyModel, { tiles }: Subject): Keys {
  if (line) return ['u takes a move back', 'p plays from here', tiles && 'b sets up this board'];
  if (editor)
    return [
      '0-9 type a tile',
      '+- double, halve',
      'Backspace empties',
      'p plays from here',
      'u takes a change back',
      'c clears the board',
      'Click picks, doubles',
    ];
  return [
    '+- speed',
    '0-9 jump; Home, End',
    'Enter try other moves',
    'p play from here',
    tiles && 'b set up a board',
    review && 'v the review',
    review?.mistakes.length ? 'r try a mistake again' : undefined,
    review?.lesson && '? see the lesson',
  ];
}
