import { Box } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { standingOf } from '../../games/index';
import { timelineOf } from '../../engine/timeline';
import { summarize } from '../../engine/scores/summary';

import { describeOutcome, formatCount, formatScore, formatTime } from '../../ui/wording';
import { Facts } from '../../ui/components/facts';
import { GameScreen } from '../../ui/components/game-screen';
import { Gauge } from '../../ui/components/gauge';
import { Stat } from '../../ui/components/stat';
import { StateBoard } from '../../ui/components/state-board';
import { TooSmall } from '../../ui/components/too-small';
import { useScene } from '../../ui/hooks/use-scene';
import { useTimer } from '../../ui/hooks/use-timer';
import { useLook } from '../../ui/look/look';
import { cardWidthOf, leastSize, playLayout } from '../../ui/look/play-layout';
import { confirm } from '../../ui/play/prompts';
import { backKey, type StudyRoute } from '../../ui/routes';
import { useStage } from '../../ui/stage';
import { type Playback, type PlaybackEvent, replaySpeeds, tickMsOf, updatePlayback } from './update';

export function Replay({ route }: { readonly route: StudyRoute }): ReactElement {
  const { size, services } = useStage();
  const { tileStyle, isSpoken } = useLook();
  const [timeline] = useState(() => timelineOf(route.recording));
  const [isAtStake] = useState(() => services.games.rankedTwinsOf(route.recording, 'branch').length > 0);
  const [playback, dispatch] = useScene<Playback, PlaybackEvent>(
    (model, event) => updatePlayback(model, event, { route, timeline, isAtStake }),
    () => ({ step: 0, isPlaying: !isSpoken && timeline.length > 0, speed: 2, hasStepped: false }),
  );
  const { step, isPlaying, speed, hasStepped } = playback;
  useTimer(isPlaying ? tickMsOf(playback) : undefined, () => dispatch({ type: 'tick' }));
  const shown = useMemo(() => timeline.at(step), [timeline, step]);
  const { state } = shown;
  const before = useMemo(
    () => (hasStepped ? timeline.at(step - 1).state : undefined),
    [timeline, step, hasStepped],
  );

  const layout = playLayout(state, size, tileStyle);
  if (!layout) return <TooSmall needs={leastSize(state)} />;
  const { score, moves } = standingOf(state);
  const summary = summarize(route.recording);
  const isCompact = !layout.panels;
  const width = cardWidthOf(layout);
  const position = `${formatCount(step)}/${formatCount(timeline.length)}`;

  return (
    <GameScreen
      layout={layout}
      recording={shown}

      status={{
        text: position.padStart(2 * formatCount(timeline.length).length + 1),
        lead: (
          <Gauge
            share={step / (timeline.length || 1)}
            width={Math.min(size.columns - 14, layout.geometry.columns)}
          />
        ),
      }}
      keys={[
        isPlaying ? 'Space pause' : 'Space play',
        '←→ step',
        backKey(route),
        'p play from here',
        '+- speed',
        '0-9 jump',
        'e end',
      ]}
      {...(playback.asking && confirm('This unranks your game. Go on?'))}
      stats={
        <>
          <Stat
            label={state.game === 'sprint' ? 'Time' : 'Score'}
            value={state.game === 'sprint' ? formatTime(score) : String(score)}
            isCompact={isCompact}
          />
          <Stat label="Moves" value={String(moves)} isCompact={isCompact} />
          <Stat label="Speed" value={`${replaySpeeds[speed]}/s`} isCompact={isCompact} />
        </>
      }
      aside={
        <>
          <Facts
            width={width}
            facts={[
              ['Replay', isPlaying ? 'playing' : 'paused'],
              ['Ends', describeOutcome(summary)],
              ['Final', formatScore(summary)],
            ]}
          />
          <Box flexDirection="column" marginTop={1}>
            <Facts
              width={width}
              facts={[
                ['Home', 'to start'],
                ['End', 'to end'],
                ['v', 'review'],
                ['q', 'quit'],
              ]}
            />
          </Box>
        </>
      }
    >
      <StateBoard state={state} before={before} geometry={layout.geometry} />
    </GameScreen>
  );
}
