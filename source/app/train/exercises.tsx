import { Text } from 'ink';
import { type ReactElement, useEffect, useState } from 'react';
import { directionNames } from '../../engine/board';
import type { Review } from '../../engine/coach';
import { formatCode } from '../../engine/code';
import { type Exercise, keyOf } from '../../engine/exercise';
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
import { BoardPage, Centred, type Keys, Page, TooSmall } from '../../ui/page';
import { Panel, panelInset, Paragraph, Stack, Toned, wrapWords } from '../../ui/panel';
import { useFindings } from '../../ui/review/use-review';
import { leave, useKeys, useScene } from '../../ui/scene';
import { useStage, wayOut } from '../../ui/stage';
import { useAnswer } from '../../ui/use-answer';
import { useWheelReports } from '../../ui/use-clicks';
import type { View } from '../../ui/view';
import { plural } from '../../ui/wording';
import { helpOf, isMoving, type Session, type SetOf, startSession, tipOf, update, type Words } from './model';
import { Skills } from './topics';

type Props = Pick<SetOf, 'back'> & {
  readonly game: Game;
  readonly history: StoredHistory;
  readonly views: ReadonlyMap<Game, View>;
  readonly now: Moment;
  readonly topic?: string;
  readonly exercises?: readonly Exercise[];
};

const kindTitles = { move: 'Find the move', playout: 'Play it out', lesson: 'Your turn' };
const outcomeTones = { right: 'good', helped: 'gold', wrong: 'bad' } as const;
const outcomeMarks = { right: '■', helped: '◆', wrong: '×' };
const tickMs = 1000;
/** The upper panel keeps this room, so that the panels seldom shift as its words change. */
const usualWordRows = 7;

function startsOf(exercises: readonly Exercise[], views: Props['views']): SetOf['starts'] {
  return exercises.map((exercise) => {
    const variant = variantFor(exercise, [...views.keys()]);
    const view = variant && views.get(variant.game);
    if (!view) throw new Error(`No game takes an exercise of ${exercise.training}`);
    const seed = seedFrom(keyOf(exercise));
    return { view, recording: startRecording({ ...variant, seed, board: exercise.board, fair: false }) };
  });
}

/** What the upper panel says. */
function wordsOf(session: Session): Words & { readonly aside?: string } {
  const { set, index, phase, shown, hints, outcomes } = session;
  const exercise = set.exercises[index];
  const help = helpOf(session);
  if (phase.name === 'judged')
    return { ...phase, aside: phase.coming && 'The board shows what follows, with the best play.' };
  if (phase.name === 'grading')
    return { title: kindTitles.playout, text: 'The coach is going over your moves…', tone: 'accent' };
  if (phase.name === 'end') {
    const right = outcomes.filter((outcome) => outcome === 'right').length;
    const isMissed = outcomes.some((outcome) => outcome && outcome !== 'right');
    const praise = right === outcomes.length ? 'Every one at the first try.' : 'Skipped ones do not count.';
    const text = isMissed ? 'What you missed will come back on another day.' : praise;
    return { title: `${right} of ${outcomes.length} right`, text, tone: isMissed ? 'accent' : 'good' };
  }
  const title = help === 'show' ? 'Watch' : kindTitles[exercise.kind];
  const task: Words = { title, text: exercise.task, tone: 'gold' };
  const left = exercise.kind === 'playout' && plural(exercise.mostMoves - standingOf(shown).moves, 'move');
  if (left) return { ...task, aside: `${left} left. Luck does not count.` };
  if (exercise.kind === 'lesson' && (help || hints > 0)) return { ...task, aside: tipOf(session)?.why };
  return exercise.source === 'own' ? { ...task, aside: 'From one of your own games.' } : task;
}

function keysOf(session: Session): Keys {
  const { phase, set, index, hints, outcomes } = session;
  const { kind, idea } = set.exercises[index];
  if (phase.name === 'end')
    return ['Enter go on', outcomes.some((outcome) => outcome !== 'right') && 'r try the rest again'];
  if (phase.name === 'judged') {
    const canHint = kind === 'move' && !phase.isRight;
    return ['Enter next', 'r again', canHint && 't hint', isMoving(session) && 'Space step'];
  }
  if (helpOf(session) === 'show')
    return [isMoving(session) ? 'Space faster' : 'Space watch', 'r again', 'Enter your turn'];
  if (kind !== 'move') return ['←↑↓→ move', 't hint', 'Enter skip'];
  return ['←↑↓→ answer', hints > 0 || !idea ? 't show' : 't hint', 'Enter skip'];
}

/** The one scene for exercises of every kind and game. */
function Exercises(props: Props & Pick<SetOf, 'exercises'>): ReactElement {
  const { exercises, back, views, history } = props;
  const [{ training }, { time }] = [props.game, props.now];
  const { settings, size } = useStage();
  const { tileStyle, isSpoken } = useLook();
  const [session, dispatch] = useScene(update, () =>
    startSession({ exercises, back, starts: startsOf(exercises, views), arrows: settings.arrows }),
  );
  const { set, index, phase, shown, before, hints, outcomes, message } = session;
  useWheelReports();
  useTimer(isMoving(session) && !isSpoken ? tickMs : undefined, () => dispatch({ type: 'tick' }));
  const isGrading = phase.name === 'grading';
  useAnswer<Review>(shown.setup, 'review', isGrading && { code: formatCode(shown), isPatient: false }, {
    onAnswer: (review) => dispatch({ type: 'review', review }),
  });
  const games = useFindings(history.games, !isGrading);
  const tried = exercises.flatMap((exercise, at) =>
    outcomes[at] && !('help' in exercise && exercise.help) ? { time, exercise, outcome: outcomes[at] } : [],
  );
  const known = { games, attempts: [...history.attempts, ...tried] };

  const exercise = exercises[index];
  const { view } = set.starts[index];
  const spec = { shape: exercise.board, digits: view.digits };
  const layout = layoutFor(spec, size, tileStyle, 30);
  if (!layout) return <TooSmall needs={leastWindow(spec)} />;
  const { geometry, side } = layout;
  const help = helpOf(session);
  const { title, text, tone, aside } = wordsOf(session);
  const idea = (help ?? hints > 0) && phase.name !== 'end' ? exercise.idea : undefined;
  const hintsBeforeMove = Number(exercise.kind === 'move' && exercise.idea !== undefined);
  const points = help === 'show' || help === 'point' || hints > hintsBeforeMove;
  const pointer = phase.name === 'try' && points ? tipOf(session)?.move : undefined;
  const rowsOf = (lines: readonly string[]): number =>
    lines.flatMap((line) => wrapWords(line, (side ?? size).columns - panelInset)).length;
  const upperRows = (side ?? size).rows - 5 - (idea ? rowsOf(idea) : training.topics.length);
  const gap = Number(rowsOf([text, aside ?? '']) + 1 < upperRows);
  const topic = training.topics.find(({ id }) => id === exercise.topic);
  // The habit would give away the answer to one's own mistake.
  const isNamed = phase.name !== 'end' && (exercise.source === 'new' || phase.name === 'judged');
  const brief = [`${title}: ${text}`, aside ?? idea?.at(0)].filter(Boolean).join(' ');
  const goal = 'goal' in exercise ? exercise.goal : undefined;
  const isLesson = exercise.kind === 'lesson';
  return (
    <BoardPage
      layout={layout}
      title="Train"
      subtitle={(isNamed && topic?.title) || training.title}
      note={`${index + 1} of ${exercises.length}`}
      status={message ? { text: message, tone: 'accent' } : side ? undefined : { text: brief, tone }}
      keys={[...keysOf(session), 'Esc back', 'q quit']}
      board={<view.Picture state={shown.state} before={before?.state} {...{ geometry, pointer, goal }} />}
    >
      <Centred>
        <Panel {...{ title, tone }}>
          <Stack rowGap={gap} minHeight={Math.min(upperRows, usualWordRows)}>
            <Paragraph text={text} />
            {aside && <Paragraph text={aside} isQuiet={!isLesson} tone={isLesson ? 'accent' : undefined} />}
            {isSpoken && pointer && <Text>{`Play ${directionNames[pointer]}.`}</Text>}
          </Stack>
          <Text aria-hidden>
            {outcomes.map((outcome, at) => (
              <Toned key={at} tone={outcome && outcomeTones[outcome]} dimColor={!outcome && at !== index}>
                {`${outcome ? outcomeMarks[outcome] : at === index ? '▸' : '·'} `}
              </Toned>
            ))}
          </Text>
        </Panel>
        {idea && (
          <Panel title="The idea">
            {idea.map((line) => (
              <Paragraph key={line} text={line} />
            ))}
          </Panel>
        )}
        {!idea && !isSpoken && (
          <Panel title={training.heading}>
            <Skills {...{ training, time }} history={known} chosen={isNamed ? topic?.id : undefined} />
          </Panel>
        )}
      </Centred>
    </BoardPage>
  );
}

/** Unless it is given exercises, it first has the coach choose a set. */
export function Train(props: Props): ReactElement {
  const { game, history, now, topic } = props;
  const [exercises, onAnswer] = useState(props.exercises);
  const { askCoach } = useStage().services;
  useEffect(() => {
    if (exercises) return undefined;
    const games = history.games.map(({ time, findings }) => ({ time, findings }));
    const request: SetRequest = { history: { ...history, games }, now, topic };
    return askCoach<Exercise[]>({ game, rules: game.defaultRules }, 'train', request, { onAnswer });
  }, [askCoach, exercises, game, history, now, topic]);
  return exercises ? <Exercises {...props} exercises={exercises} /> : <Waiting back={props.back} />;
}

function Waiting({ back }: Pick<Props, 'back'>): ReactElement {
  useKeys({}, (model, key) => leave(model, wayOut(key, back)));
  const text = 'The coach is choosing your exercises…';
  return <Page title="Train" keys={['Esc back']} status={{ text, isQuiet: true }} />;
}
