import { Text } from 'ink';
import type { ReactElement } from 'react';
import { solveTimes } from '../../../engine/scores/bests';
import { averageOf } from '../averages';
import { isClockRunning, type SprintState } from '../reducer';
import { formatTime, plural } from '../../../ui/wording';
import { Facts } from '../../../ui/components/facts';
import { GameScreen } from '../../../ui/components/game-screen';
import { PuzzleBoard } from '../../sliding/view/board';
import { Stat } from '../../../ui/components/stat';
import { TooSmall } from '../../../ui/components/too-small';
import { useTimer } from '../../../ui/hooks/use-timer';
import { cardWidthOf, leastSize } from '../../../ui/look/play-layout';
import type { PlayRoute } from '../../../ui/routes';
import { useStage } from '../../../ui/stage';
import { KeyHelp } from '../../../ui/play/key-help';
import { tipOf, isInPlay, startPlay } from '../../../ui/play/model';
import { playKeys, type Prompt, promptOf, quietStatus, resultBanner, resultKeys } from '../../../ui/play/prompts';
import { ResultCard } from '../../../ui/play/result-card';
import { isTicking, type PlaySprint as Model, updateSprint } from './update';
import { useFewestMoves } from './use-fewest-moves';
import { usePlay } from '../../../ui/play/use-play';

const tickMs = 100;

export function PlaySprint({ route }: { readonly route: PlayRoute<SprintState> }): ReactElement {
  const { services, settings } = useStage();
  const { model, dispatch, layout, games, best, isNewBest } = usePlay<Model>(route, updateSprint, () => ({
    ...startPlay(route.recording, settings),
    isPaused: route.id !== undefined && isClockRunning(route.recording.state),
  }));
  const { state, ranked } = model.recording;
  const isSolved = !isInPlay(model);
  const fewest = useFewestMoves(isSolved ? state.dealt : undefined);
  useTimer(isTicking(model) ? tickMs : undefined, () =>
    dispatch({ type: 'tick', at: services.clock(), isHidden: !layout }),
  );
  if (!layout) return <TooSmall needs={leastSize(state)} isGame />;
  if (model.dialog === 'help') return <KeyHelp game="sprint" />;

  const { board, moves } = state.attempt;
  const isCompact = !layout.panels;
  const width = cardWidthOf(layout);
  // A running clock would never let a screen reader finish a sentence.
  const isQuiet = services.isSpoken && isTicking(model);
  const average = (count: number): string => timeOrDash(averageOf(count, solveTimes(games)));
  const pace = state.ms > 0 && !isQuiet ? ((1000 * moves) / state.ms).toFixed(1) : '-';

  const figures = [
    fewest?.optimal === true && `fewest ${fewest.moves.length}`,
    `${pace}/s`,
    `ao5 ${average(5)}`,
    `ao12 ${average(12)}`,
  ];

  return (
    <GameScreen
      layout={layout}
      recording={model.recording}
      {...promptOf(model, usualPrompt(model, isCompact ? figures : undefined))}
      stats={
        <>
          <Stat
            label="Time"
            value={isQuiet ? 'running' : formatTime(state.ms, isSolved ? 2 : 1)}
            isCompact={isCompact}
          />
          <Stat label="Best" value={timeOrDash(best?.score)} isRecord={isNewBest} isCompact={isCompact} />
          <Stat label="Moves" value={String(moves)} isCompact={isCompact} />
        </>
      }
      aside={
        <>
          <Facts
            width={width}
            facts={[
              ['Moves/s', pace],
              ['ao5', average(5)],
              ['ao12', average(12)],
              ['Game', ranked ? 'ranked' : 'unranked'],
            ]}
          />
          {isSolved && (
            <ResultCard title="Solved!" tone="good" width={width} isNewBest={isNewBest}>
              <Text>{plural(moves, 'move')}</Text>
              {fewest?.optimal && <Text dimColor>fewest {fewest.moves.length}</Text>}
            </ResultCard>
          )}
        </>
      }
    >
      <PuzzleBoard
        board={board}
        before={model.before?.attempt.board}
        geometry={layout.geometry}
        colouring="fringe"
        isCovered={() => model.isPaused}
        pointer={model.isPaused ? undefined : tipOf(model)}
        steering={model.arrows}
        isClickable={!isSolved}
      />
    </GameScreen>
  );
}

const timeOrDash = (ms: number | undefined): string => (ms === undefined ? '-' : formatTime(ms));

function usualPrompt(model: Model, figures?: (string | false)[]): Prompt {
  const { ms, attempt } = model.recording.state;
  if (!isInPlay(model)) {
    return {
      status: resultBanner(model, figures ? 'Solved' : `Solved in ${formatTime(ms)}`, 'good', figures),
      keys: resultKeys.toSpliced(1, 0, 'r retry'),
    };
  }
  if (model.isPaused)
    return {
      status: { text: 'Paused', tone: 'accent', isBanner: true },
      keys: ['Space resume', 'n new', 'Esc menu', 'q quit'],
    };
  const status =
    attempt.moves === 0
      ? { text: 'The clock starts with your first move.', isQuiet: true }
      : figures && quietStatus(model, ...figures);
  return { status, keys: playKeys.toSpliced(2, 1, 'Space pause') };
}
