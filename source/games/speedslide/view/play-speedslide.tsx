import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { levelName } from '../level';
import type { SpeedSlideState } from '../reducer';
import { describeBest } from '../../../ui/wording';
import type { Status } from '../../../ui/components/footer';
import { GameScreen } from '../../../ui/components/game-screen';
import { PuzzleBoard } from '../../sliding/view/board';
import { ScoreLabel } from '../../../ui/components/score-label';
import { Stat } from '../../../ui/components/stat';
import { TooSmall } from '../../../ui/components/too-small';
import { useTimer } from '../../../ui/hooks/use-timer';
import { useLook } from '../../../ui/look/look';
import { leastSize } from '../../../ui/look/play-layout';
import type { PlayRoute } from '../../../ui/routes';
import { useStage } from '../../../ui/stage';
import { KeyHelp } from '../../../ui/play/key-help';
import { tipOf } from '../../../ui/play/model';
import { playKeys, promptOf, quietStatus } from '../../../ui/play/prompts';
import { usePlay } from '../../../ui/play/use-play';
import { eventArt } from './event-art';
import { GameOver } from './game-over';
import { cardMs, LevelCard } from './level-card';
import { describeEvent, LevelPanel, listMovable, recentEvent } from './level-panel';
import { countUpMs, LevelSummary } from './level-summary';
import { Shuffle, shuffleMs } from './shuffle';
import { type PlaySpeedSlide as Model, startSpeedSlidePlay, updateSpeedSlide } from './update';

const skipPrompt = { keys: ['Any key skips'] };

export function PlaySpeedSlide({ route }: { readonly route: PlayRoute<SpeedSlideState> }): ReactElement {
  const { services, settings } = useStage();
  const isAnimated = useLook().frameMs > 0;
  const { model, dispatch, layout, best, isNewBest } = usePlay<Model>(
    route,
    (current, event) => updateSpeedSlide(current, event, isAnimated),
    () => startSpeedSlidePlay(route.recording, settings, isAnimated),
  );
  const { interlude, recording } = model;
  const { state, ranked } = recording;
  const { level, phase } = state;
  useTimer(interlude && { card: cardMs, shuffle: shuffleMs, 'count-up': countUpMs(state) }[interlude], () =>
    dispatch({ type: 'tick', at: services.clock() }),
  );
  useSceneChange(phase);

  if (!layout) return <TooSmall needs={leastSize(state)} isGame />;
  if (model.dialog === 'help') return <KeyHelp game="speedslide" />;
  if (phase === 'over') return <GameOver state={state} best={best} isNewBest={isNewBest} isRanked={ranked} />;
  if (phase === 'summary') {
    const prompt = interlude
      ? skipPrompt
      : promptOf(model, { keys: ['Enter next level', 'Esc menu', 'q quit'] });
    return (
      <LevelSummary state={state} isCounting={interlude !== undefined} isNewBest={isNewBest} {...prompt} />
    );
  }
  if (interlude === 'card') return <LevelCard level={level} />;

  const { geometry, panels } = layout;
  const usual = {
    status: panels ? undefined : compactStatus(model),
    keys: playKeys.toSpliced(2, 0, '/ commands').filter((hint) => hint !== 'n new'),
  };
  return (
    <GameScreen
      layout={layout}
      recording={recording}

      {...(interlude ? skipPrompt : promptOf(model, usual))}
      stats={
        panels ? (
          <>
            <ScoreLabel label="Total" value={state.total} />
            <Stat
              label="Best"
              value={best ? describeBest(best).replace(',', '') : '-'}
              isRecord={isNewBest}
            />
            <ScoreLabel label="Moves" value={level.attempt.moves} />
          </>
        ) : (
          <>
            <Stat label={levelName(level)} value={`Moves ${level.attempt.moves}`} isCompact />
            <Stat label="Target" value={String(level.target)} isCompact />
            <Stat label="Max" value={String(level.max)} isCompact />
          </>
        )
      }
      aside={<LevelPanel model={model} width={panels?.aside ?? 0} />}
    >
      {interlude ? (
        <Shuffle level={level} geometry={geometry} />
      ) : (
        <PuzzleBoard
          board={level.attempt.board}
          before={model.before?.level.attempt.board}
          geometry={geometry}
          colouring="home"
          hidden={level.hidden}
          pointer={tipOf(model)}
          steering={model.arrows}
          marksMovable
          isClickable
        />
      )}
    </GameScreen>
  );
}

/** Stands in for the side panel. */
function compactStatus(model: Model): Status {
  const { level } = model.recording.state;
  const event = recentEvent(level);
  const movable = `Slide ${listMovable(level)}`;
  return event
    ? { text: `${describeEvent(event)} · ${movable}`, tone: eventArt[event].tone }
    : quietStatus(model, movable);
}

/** A level's end and the next one's start are changes of scene, though the game goes on. */
function useSceneChange(phase: SpeedSlideState['phase']): void {
  const { display } = useStage().services.terminal;
  const { frameMs } = useLook();
  const shown = useRef(phase);
  useLayoutEffect(() => {
    if (phase !== shown.current)
      display.beginTransition(phase === 'playing' ? 'slide-in' : 'scatter', frameMs);
    shown.current = phase;
  }, [phase, display, frameMs]);
}
