import { Box } from 'ink';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { square } from '../../../engine/board';
import { seedFrom } from '../../../engine/random';
import { useTimer } from '../../../ui/animation';
import { useLook } from '../../../ui/look';
import { joinParts, skipPrompt } from '../../../ui/page';
import type { KeyHelp } from '../../../ui/play/help';
import { type Playing, usePlay } from '../../../ui/play/use-play';
import { useStage } from '../../../ui/stage';
import type { PlayProps, View } from '../../../ui/view';
import { formatCount, formatResult } from '../../../ui/wording';
import { startAttempt } from '../../sliding/rules';
import { digits, PuzzleBoard } from '../../sliding/view/board';
import { type PuzzleLesson, puzzleView, sampleBoard } from '../../sliding/view/parts';
import { PuzzleScreen } from '../../sliding/view/screen';
import { levelName, sides, sumOf } from '../level';
import { type Rules, standing, start, type State } from '../rules';
import { Finale, interludeMs, LevelCard, Shuffle, Title } from './interludes';
import { LevelPanels, levelStatus, speakLevel } from './level-panels';
import { countUpMs, GameOver, LevelSummary } from './summaries';
import { type PlaySpeedSlide, startPhase, update } from './update';

const help: KeyHelp = {
  aim: 'Put the tiles in order, with the gap last. Solve within the target to go up a size. Reaching max ends the run.',
  keys: [
    ['u', 'slide back, as a move'],
    ['/', 'quit, surrender, give-up?'],
  ],
};

const commandKeys = ['Enter run', 'Esc cancel', '/quit menu', '/surrender end', '/give-up? solution'];
/** The side column's panels, with the idle coach's. */
const panelRows = 25;

function Screen(props: PlayProps<Rules, State>): ReactElement {
  const { services, settings } = useStage();
  const own = { arrows: settings.arrows, slidesOneTile: true, isAnimated: useLook().frameMs > 0 };
  const play = usePlay(props, { digits, update, start: (shared) => startPhase({ ...shared, ...own }) });
  const { model, dispatch, layout } = play;
  const { state } = model.recording;
  const interlude = model.interludes.at(0);
  const ms = interlude && (interlude === 'count-up' ? countUpMs(state) : interludeMs[interlude]);
  useTimer(ms, () => dispatch({ type: 'tick', at: services.clock() }));
  const isOnBoard = interlude === 'shuffle' || interlude === 'solved';
  const scene = isOnBoard ? 'playing' : interlude === 'count-up' ? 'summary' : (interlude ?? state.phase);
  useTransition(scene);

  if (!layout || model.dialog === 'help' || scene === 'playing') return <LevelScreen play={play} />;
  if (scene === 'title') return <Title />;
  if (scene === 'card') return <LevelCard state={state} />;
  if (scene === 'finale') return <Finale state={state} />;
  return scene === 'over' ? <GameOver play={play} /> : <LevelSummary play={play} />;
}

function LevelScreen({ play }: { readonly play: Playing<PlaySpeedSlide> }): ReactElement {
  const { isSpoken } = useLook();
  const { typed, interludes, recording } = play.model;
  const { state } = recording;
  const { level, cleared } = state;
  const interlude = interludes.at(0);
  const moves = `Moves ${formatCount(level.attempt.moves)}`;
  const limits = `Target ${level.target} · Max ${level.max}`;
  const total = `Total ${formatCount(sumOf(interlude === 'solved' ? cleared.slice(0, -1) : cleared))}`;
  const aim = { text: 'Solve within the target for a larger board. At max, the run ends.', isQuiet: true };
  const command = typed?.startsWith('/') ? { status: { text: `${typed}_` }, keys: commandKeys } : undefined;
  const side = play.layout?.side;
  const top = Math.max(0, ((side?.rows ?? 0) - panelRows) >> 1);
  return (
    <PuzzleScreen
      {...{ play, help }}
      subtitle={`Level ${levelName(level)}`}
      note={joinParts(isSpoken ? limits : moves, total)}
      figures={joinParts(`${levelName(level)} ${moves}`, limits)}
      status={side ? (state.moves === 0 ? aim : undefined) : levelStatus(level)}
      keys={['/ commands']}
      prompt={interlude ? skipPrompt : command}
      hidesIdleCoach={top === 0 || isSpoken}
      board={(props) =>
        interlude === 'shuffle' ? (
          <Shuffle level={level} geometry={props.geometry} />
        ) : (
          <PuzzleBoard
            {...props}
            colouring="home"
            hidden={interlude ? [] : level.hidden}
            figures={speakLevel(level)}
            celebration={interlude && (props.celebration ?? { text: 'Solved!', trigger: state })}
          />
        )
      }
    >
      {(rows) => (
        <Box flexDirection="column" marginTop={top} aria-hidden>
          <LevelPanels
            level={level}
            rows={rows - top}
            best={formatResult(play.best)}
            isShuffling={!!interlude}
          />
        </Box>
      )}
    </PuzzleScreen>
  );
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

const lesson: PuzzleLesson = {
  id: 'speedslide',
  title: 'SpeedSlide',
  paragraphs: [
    'Solve within Target for a bonus and a larger board. Within Max, you try that size again. Max unsolved ends the run.',
    'Past Target, coins and angels pay, mice and curses cost, and a witch hides tiles.',
    '/quit leaves, /surrender ends the run, and /give-up? shows a solution.',
  ],
  cells: [1, 2, 3, 4, 5, 10, 6, 8, 13, 0, 7, 11, 14, 9, 15, 12],
  marks: { colouring: 'home', hidden: [10, 11] },
};

export const view: View<Rules, State> = {
  ...puzzleView(standing, lesson, 'home'),
  Screen,
  sample(rules) {
    const state = start(rules, seedFrom('sample'));
    const attempt = startAttempt(sampleBoard(square(sides.min), 'run'));
    return { ...state, level: { ...state.level, attempt } };
  },
};
