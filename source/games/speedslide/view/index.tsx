import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { square } from '../../../engine/board';
import { seedFrom } from '../../../engine/random';
import { useTimer } from '../../../ui/animation';
import { useLook } from '../../../ui/look';
import { joinParts, type Prompt, question, skipPrompt, type StatusText } from '../../../ui/page';
import type { KeyHelp } from '../../../ui/play/help';
import { PlayScreen } from '../../../ui/play/screen';
import { usePlay } from '../../../ui/play/use-play';
import { useStage } from '../../../ui/stage';
import type { PlayProps, View } from '../../../ui/view';
import { formatCount, formatResult } from '../../../ui/wording';
import type { PuzzleReview } from '../../sliding/coach/review';
import { startAttempt } from '../../sliding/rules';
import { digits, PuzzleBoard } from '../../sliding/view/board';
import { basics, method, puzzleLesson, puzzleView, sampleBoard } from '../../sliding/view/parts';
import { boardPropsOf, numberPrompt, puzzleKeys, startPuzzle } from '../../sliding/view/play';
import { useCoach } from '../../sliding/view/use-coach';
import { type Level, levelName, sides, sumOf } from '../level';
import { type Rules, start, type State } from '../rules';
import { eventArt } from './event-art';
import { Finale, interludeMs, LevelCard, Shuffle, Title } from './interludes';
import { describeEvent, LevelPanels, listMovable, recentEvent } from './level-panels';
import { countUpMs, GameOver, LevelSummary } from './summaries';
import { type Interlude, type PlaySpeedSlide, startRun, update } from './update';

const help: KeyHelp = {
  aim: 'Put the tiles in order, with the gap last. Solve within the target to go up a size. Reaching max ends the run.',
  keys: [...puzzleKeys, ['u', 'slide back, as a move'], ['/', 'quit, surrender, give-up?']],
};

/** The scene that each interlude belongs to. There is no transition within one. */
const scenes: Record<Interlude, string> = {
  title: 'title',
  card: 'card',
  shuffle: 'playing',
  solved: 'playing',
  finale: 'finale',
  'count-up': 'summary',
};

function Screen(props: PlayProps<Rules, State>): ReactElement {
  const { services, settings } = useStage();
  const { frameMs } = useLook();
  const play = usePlay(props, {
    digits,
    update,
    start: (shared) => startRun(startPuzzle(shared, settings), frameMs > 0),
  });
  const { model, dispatch, layout } = play;
  const coach = useCoach(play);
  const { state } = model.recording;
  const { level, phase } = state;
  const interlude = model.interludes.at(0);
  const ms = interlude && (interlude === 'count-up' ? countUpMs(state) : interludeMs[interlude]);
  useTimer(ms, () => dispatch({ type: 'tick', at: services.clock() }));
  useTransition(interlude ? scenes[interlude] : phase);

  if (layout && model.dialog !== 'help') {
    if (interlude === 'title') return <Title />;
    if (interlude === 'card') return <LevelCard state={state} />;
    if (interlude === 'finale') return <Finale state={state} />;
    if (phase === 'over') return <GameOver play={play} />;
    if (phase === 'summary' && interlude !== 'solved') {
      const usual = interlude ? skipPrompt : { keys: ['Enter next level', 'Esc menu', 'q quit'] };
      return (
        <LevelSummary play={play} {...(model.dialog ? question('Give this run up for a new one?') : usual)} />
      );
    }
  }

  const moves = `Moves ${formatCount(level.attempt.moves)}`;
  const total = sumOf(interlude === 'solved' ? state.cleared.slice(0, -1) : state.cleared);
  return (
    <PlayScreen
      play={play}
      subtitle={`Level ${levelName(level)}`}
      note={joinParts(moves, `Total ${formatCount(total)}`)}
      figures={joinParts(`${levelName(level)} ${moves}`, `Target ${level.target}`, `Max ${level.max}`)}
      status={layout?.side ? undefined : describeLevel(level)}
      keys={['/ commands']}
      prompt={interlude ? skipPrompt : promptOf(model)}
      coach={coach}
      help={help}
      hidesIdleCoach
      board={(geometry, newBest) =>
        interlude === 'shuffle' ? (
          <Shuffle level={level} geometry={geometry} />
        ) : (
          <PuzzleBoard
            {...boardPropsOf(model, coach.step)}
            geometry={geometry}
            colouring="home"
            hidden={interlude ? [] : level.hidden}
            celebration={interlude && (newBest ?? { text: 'Solved!', trigger: state })}
          />
        )
      }
    >
      {(room) => (
        <LevelPanels {...{ level, room }} best={formatResult(play.best)} isShuffling={!!interlude} />
      )}
    </PlayScreen>
  );
}

function promptOf(model: PlaySpeedSlide): Prompt | undefined {
  if (!model.typed?.startsWith('/')) return numberPrompt(model);
  return {
    status: { text: `${model.typed}_` },
    keys: ['Enter run', 'Esc cancel', '/quit menu', '/surrender end', '/give-up? solution'],
  };
}

function describeLevel(level: Level): StatusText {
  const event = recentEvent(level);
  const movable = `Slide ${listMovable(level)}`;
  return event
    ? { text: joinParts(describeEvent(event), movable), tone: eventArt[event].tone }
    : { text: movable, isQuiet: true };
}

/** A run has scenes of its own, which change as the app's do. */
function useTransition(scene: string): void {
  const { display } = useStage().services.terminal;
  const { frameMs } = useLook();
  const shown = useRef(scene);
  useLayoutEffect(() => {
    if (scene !== shown.current) display.beginTransition(scene === 'card' ? 'slide-in' : 'scatter', frameMs);
    shown.current = scene;
  }, [scene, display, frameMs]);
}

const lesson = puzzleLesson(
  {
    id: 'speedslide',
    title: 'SpeedSlide',
    paragraphs: [
      'Solve within Target for a bonus and a larger board. Within Max, you try that size again. Max unsolved ends the run.',
      'Past Target, coins and angels pay, mice and curses cost, and a witch hides tiles.',
      '/quit leaves, /surrender ends the run, and /give-up? shows a solution.',
    ],
  },
  [1, 2, 3, 4, 5, 10, 6, 8, 13, 0, 7, 11, 14, 9, 15, 12],
  { colouring: 'home', hidden: [10, 11] },
);

export const view: View<Rules, State, PuzzleReview> = {
  ...puzzleView,
  Screen,
  Picture: ({ state: { level }, before, geometry, pointer }) => (
    <PuzzleBoard
      board={level.attempt.board}
      before={before?.level.attempt.board}
      colouring="home"
      hidden={level.hidden}
      {...{ geometry, pointer }}
    />
  ),
  sample(rules) {
    const state = start(rules, seedFrom('sample'));
    const attempt = startAttempt(sampleBoard(square(sides.min), 'run'));
    return { ...state, level: { ...state.level, attempt } };
  },
  lessons: [basics, lesson, method],
};
