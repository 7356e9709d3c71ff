import { Box, Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { directionNames } from '../../engine/board';
import type { Review } from '../../engine/coach';
import { formatCode } from '../../engine/code';
import { type Exercise, keyOf, type Training } from '../../engine/exercise';
import type { Game } from '../../engine/game';
import { seedFrom } from '../../engine/random';
import { standingOf, startRecording } from '../../engine/recording';
import type { SetRequest } from '../../engine/schedule';
import type { Moment } from '../../engine/scores';
import { variantFor } from '../../engine/training';
import type { StoredHistory } from '../../storage/history';
import { useTimer } from '../../ui/animation';
import { layoutFor, leastWindow } from '../../ui/geometry';
import { useLook } from '../../ui/look';
import { BoardPage, type Keys, Page, TooSmall } from '../../ui/page';
import { Panel, panelInset, Paragraph, wrapWords } from '../../ui/panel';
import { useFindings } from '../../ui/review/use-review';
import { leave, type Model, useScene } from '../../ui/scene';
import { type Destination, useStage, wayOut } from '../../ui/stage';
import { useAnswer } from '../../ui/use-answer';
import { useWheelReports } from '../../ui/use-clicks';
import type { View } from '../../ui/view';
import { plural } from '../../ui/wording';
import {
  helpOf,
  isMoving,
  type Judgement,
  type Session,
  type SessionEvent,
  type SetOf,
  startSession,
  tipOf,
  update,
} from './model';
import { Skills } from './topics';

type Props = Pick<SetOf, 'exercises' | 'back'> & {
  readonly training: Training;
  readonly history: StoredHistory;
  readonly views: ReadonlyMap<Game, View>;
};

const kindTitles = { move: 'Find the move', playout: 'Play it out', lesson: 'Your turn' };
const outcomeTones = { right: 'good', helped: 'gold', wrong: 'bad' } as const;
const outcomeMarks = { right: '■', helped: '◆', wrong: '×' };
const tickMs = 1000;

function startsOf({ exercises, views }: Props): SetOf['starts'] {
  return exercises.map((exercise) => {
    const variant = variantFor(exercise, [...views.keys()]);
    const view = variant && views.get(variant.game);
    if (!view) throw new Error(`No game takes an exercise of ${exercise.training}`);
    const recording = startRecording({
      ...variant,
      seed: seedFrom(keyOf(exercise)),
      board: exercise.board,
      fair: false,
    });
    return { recording, view };
  });
}

/** What the upper panel says. */
function wordsOf(session: Session): Judgement & { readonly aside?: string } {
  const { set, index, phase, shown, hints, outcomes } = session;
  const exercise = set.exercises[index];
  const help = helpOf(session);
  if (phase.name === 'judged')
    return { ...phase.judgement, aside: phase.coming && 'The board shows what follows, with the best play.' };
  if (phase.name === 'grading')
    return { title: kindTitles.playout, text: 'The coach is going over your moves…', tone: 'accent' };
  if (phase.name === 'end') {
    const right = outcomes.filter((outcome) => outcome === 'right').length;
    const isMissed = outcomes.some((outcome) => outcome && outcome !== 'right');
    const text = isMissed
      ? 'What you missed will come back on another day.'
      : right === outcomes.length
        ? 'Every one at the first try.'
        : 'Skipped ones do not count.';
    return { title: `${right} of ${outcomes.length} right`, text, tone: isMissed ? 'accent' : 'good' };
  }
  const aside =
    exercise.kind === 'playout'
      ? `${plural(exercise.mostMoves - standingOf(shown).moves, 'move')} left. Luck does not count.`
      : exercise.kind === 'lesson' && (help || hints > 0)
        ? tipOf(session)?.why
        : exercise.source === 'own'
          ? 'From one of your own games.'
          : undefined;
  return {
    title: help === 'show' ? 'Watch' : kindTitles[exercise.kind],
    text: exercise.task,
    tone: 'gold',
    aside,
  };
}

function keysOf(session: Session): Keys {
  const { phase, set, index, hints, outcomes } = session;
  const { kind, idea } = set.exercises[index];
  const leaving = ['Esc back', 'q quit'];
  if (phase.name === 'end')
    return [
      'Enter go on',
      outcomes.some((outcome) => outcome !== 'right') && 'r try the rest again',
      'q quit',
    ];
  if (phase.name === 'judged')
    return [
      'Enter next',
      'r again',
      kind === 'move' && !phase.isRight && 't hint',
      isMoving(session) && 'Space step',
      ...leaving,
    ];
  if (helpOf(session) === 'show')
    return [isMoving(session) ? 'Space faster' : 'Space watch', 'r again', 'Enter your turn', ...leaving];
  return [
    `←↑↓→ ${kind === 'move' ? 'answer' : 'move'}`,
    kind === 'move' && (hints > 0 || !idea) ? 't show' : 't hint',
    'Enter skip',
    ...leaving,
  ];
}

/** The one scene for exercises of every kind and game. */
export function Exercises(props: Props): ReactElement {
  const { training, exercises, back } = props;
  const { settings, size, services } = useStage();
  const { theme, tileStyle, isSpoken } = useLook();
  const [session, dispatch] = useScene<Session, SessionEvent>(update, () =>
    startSession({ exercises, back, starts: startsOf(props), arrows: settings.arrows }),
  );
  const { set, index, phase, shown, before, hints, outcomes, message } = session;
  useWheelReports();
  useTimer(isMoving(session) && !isSpoken ? tickMs : undefined, () => dispatch({ type: 'tick' }));
  const isGrading = phase.name === 'grading';
  useAnswer<Review>(shown.setup, 'review', isGrading && { code: formatCode(shown), isPatient: false }, {
    onAnswer: (review) => dispatch({ type: 'review', review }),
  });
  const games = useFindings(props.history.games, !isGrading);
  const [time] = useState(() => services.now().time);
  const tried = exercises.flatMap((exercise, place) =>
    outcomes[place] && !('help' in exercise && exercise.help)
      ? { time, exercise, outcome: outcomes[place] }
      : [],
  );

  const exercise = exercises[index];
  const { view } = set.starts[index];
  const spec = { shape: exercise.board, digits: view.digits };
  const layout = layoutFor(spec, size, tileStyle, 30);
  if (!layout) return <TooSmall needs={leastWindow(spec)} />;
  const { geometry, side } = layout;
  const help = helpOf(session);
  const { title, text, tone, aside } = wordsOf(session);
  const idea = (help ?? hints > 0) && phase.name !== 'end' ? exercise.idea : undefined;
  const points =
    help === 'show' ||
    help === 'point' ||
    hints > Number(exercise.kind === 'move' && exercise.idea !== undefined);
  const pointer = phase.name === 'try' && points ? tipOf(session)?.move : undefined;
  const width = (side?.columns ?? size.columns) - panelInset;
  const rowsOf = (lines: readonly string[]): number => lines.flatMap((line) => wrapWords(line, width)).length;
  const lowerRows = 2 + (idea ? rowsOf(idea) : training.topics.length);
  const topic = training.topics.find(({ id }) => id === exercise.topic);
  // The habit would give away the answer to one's own mistake.
  const isNamed = phase.name !== 'end' && (exercise.source === 'new' || phase.name === 'judged');
  const brief = [`${title}: ${text}`, aside ?? idea?.at(0)].filter(Boolean).join(' ');
  return (
    <BoardPage
      layout={layout}
      title="Train"
      subtitle={(isNamed && topic?.title) || training.title}
      note={`${index + 1} of ${exercises.length}`}
      status={message ? { text: message, tone: 'accent' } : side ? undefined : { text: brief, tone }}
      keys={keysOf(session)}
      board={
        <view.Picture
          state={shown.state}
          before={before?.state}
          goal={'goal' in exercise ? exercise.goal : undefined}
          {...{ geometry, pointer }}
        />
      }
    >
      <Panel {...{ title, tone }} flexGrow={1}>
        <Box
          flexDirection="column"
          flexGrow={1}
          rowGap={Number(rowsOf([text, aside ?? '']) + lowerRows + 4 < (side?.rows ?? 0))}
        >
          <Paragraph {...{ text, width }} />
          {aside && (
            <Paragraph
              text={aside}
              width={width}
              isQuiet={exercise.kind !== 'lesson'}
              tone={exercise.kind === 'lesson' ? 'accent' : undefined}
            />
          )}
          {isSpoken && pointer && <Text>{`Play ${directionNames[pointer]}.`}</Text>}
        </Box>
        <Text aria-hidden>
          {outcomes.map((outcome, place) => (
            <Text
              key={place}
              color={outcome && theme.tones[outcomeTones[outcome]]}
              dimColor={!outcome && place !== index}
            >
              {`${outcome ? outcomeMarks[outcome] : place === index ? '▸' : '·'} `}
            </Text>
          ))}
        </Text>
      </Panel>
      {idea ? (
        <Panel title="The idea">
          {idea.map((line) => (
            <Paragraph key={line} text={line} width={width} />
          ))}
        </Panel>
      ) : (
        !isSpoken && (
          <Panel title={training.heading}>
            <Skills
              {...{ training, width, time }}
              history={{ games, attempts: [...props.history.attempts, ...tried] }}
              chosen={isNamed ? topic?.id : undefined}
            />
          </Panel>
        )
      )}
    </BoardPage>
  );
}

type TrainProps = Omit<Props, 'exercises'> & {
  readonly game: Game;
  readonly topic?: string;
  readonly now: Moment;
};

/** Has the coach choose a set, and then shows it. */
export function Train({ game, topic, now, ...props }: TrainProps): ReactElement {
  const [exercises, setExercises] = useState<readonly Exercise[]>();
  const { askCoach } = useStage().services;
  const { history } = props;
  useEffect(() => {
    const games = history.games.map(({ time, findings }) => ({ time, findings }));
    const request: SetRequest = { history: { ...history, games }, now, topic };
    return askCoach<Exercise[]>({ game, rules: game.defaultRules }, 'train', request, {
      onAnswer: setExercises,
    });
  }, [askCoach, game, history, now, topic]);
  return exercises ? <Exercises {...props} exercises={exercises} /> : <Waiting back={props.back} />;
}

function Waiting({ back }: { readonly back: Destination }): ReactElement {
  useScene<Model>(
    (model, { key }) => leave(model, wayOut(key, back)),
    () => ({}),
  );
  return (
    <Page
      title="Train"
      keys={['Esc back']}
      status={{ text: 'The coach is choosing your exercises…', isQuiet: true }}
    >
      {undefined}
    </Page>
  );
}
