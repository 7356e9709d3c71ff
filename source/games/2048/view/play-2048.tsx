import { Text } from 'ink';
import type { ReactElement } from 'react';
import { canUndo, holdsGoal, type State2048 } from '../reducer';
import { goalTile, modes, victoryTile } from '../rules';
import { Facts } from '../../../ui/components/facts';
import { GameScreen } from '../../../ui/components/game-screen';
import { ScoreLabel } from '../../../ui/components/score-label';
import { StateBoard } from '../../../ui/components/state-board';
import { TooSmall } from '../../../ui/components/too-small';
import { cardWidthOf, leastSize } from '../../../ui/look/play-layout';
import type { Tone } from '../../../ui/look/theme';
import type { PlayRoute } from '../../../ui/routes';
import { useStage } from '../../../ui/stage';
import { KeyHelp } from '../../../ui/play/key-help';
import { tipOf, startPlay } from '../../../ui/play/model';
import { playKeys, type Prompt, promptOf, quietStatus, resultBanner, resultKeys } from '../../../ui/play/prompts';
import { ResultCard } from '../../../ui/play/result-card';
import { update2048 } from './update';
import { usePlay } from '../../../ui/play/use-play';

type Result = { readonly title: string; readonly detail: string; readonly tone: Tone };

export function Play2048({ route }: { readonly route: PlayRoute<State2048> }): ReactElement {
  const { settings } = useStage();
  const { model, layout, best, isNewBest } = usePlay(route, update2048, () =>
    startPlay(route.recording, settings),
  );
  const { state, ranked } = model.recording;
  if (!layout) return <TooSmall needs={leastSize(state)} isGame />;
  if (model.dialog === 'help') return <KeyHelp game="2048" />;

  const { now, rules, turn } = state;
  const isCompact = !layout.panels;
  const width = cardWidthOf(layout);
  const undo = modes[rules.mode].undo === 'none' ? 'off' : canUndo(state) ? 'ready' : 'not now';
  const result = resultOf(state);
  const gain = turn?.shift.gain ?? 0;
  const usual: Prompt = result
    ? {
        status: resultBanner(
          model,
          `${result.title} · ${result.detail}`,
          result.tone,
          isCompact ? [] : undefined,
        ),
        keys: keysAtResult(state),
      }
    : {
        status: isCompact ? quietStatus(model, gain > 0 && `+${gain}`, `Undo ${undo}`) : undefined,
        keys: playKeys.filter((hint) => hint !== 'u undo' || undo !== 'off'),
      };

  return (
    <GameScreen
      layout={layout}
      recording={model.recording}
      {...promptOf(model, usual)}
      stats={
        <>
          <ScoreLabel label="Score" value={now.score} gain={gain} isCompact={isCompact} />
          <ScoreLabel label="Best" value={best?.score ?? 0} isRecord={isNewBest} isCompact={isCompact} />
          <ScoreLabel label="Moves" value={now.moves} isCompact={isCompact} />
        </>
      }
      aside={
        <>
          <Facts
            width={width}
            facts={[
              ['Goal', nextGoal(state)],
              ['Twos', `${rules.twos}%`],
              ['Undo', undo],
              ['Game', ranked ? 'ranked' : 'unranked'],
            ]}
          />
          {result ? (
            <ResultCard title={result.title} tone={result.tone} width={width} isNewBest={isNewBest}>
              <Text aria-hidden>Score {now.score}</Text>
            </ResultCard>
          ) : (
            isNewBest && <ResultCard title="Keep going" tone="gold" width={width} isNewBest />
          )}
        </>
      }
    >
      <StateBoard state={state} before={model.before} geometry={layout.geometry} pointer={tipOf(model)} />
    </GameScreen>
  );
}

function nextGoal({ now, rules, wentOn }: State2048): number | string {
  if (!wentOn || !holdsGoal(now.board, rules)) return goalTile(rules);
  return modes[rules.mode].hasVictory ? victoryTile(rules) : 'endless';
}

function resultOf({ phase, rules, now }: State2048): Result | undefined {
  switch (phase) {
    case 'playing':
      return undefined;
    case 'choosing':
      return { title: `${goalTile(rules)}!`, detail: 'Keep going, or finish?', tone: 'gold' };
    case 'victory':
      return { title: 'Victory!', detail: `You made ${victoryTile(rules)}`, tone: 'gold' };
    case 'stopped':
      return { title: 'You win!', detail: `You made ${goalTile(rules)}`, tone: 'good' };
    case 'stuck':
      return {
        detail: 'No moves left',
        ...(holdsGoal(now.board, rules)
          ? { title: 'You win!', tone: 'good' }
          : { title: 'Game over', tone: 'bad' }),
      };
  }
}

function keysAtResult(state: State2048): Prompt['keys'] {
  const undo = canUndo(state) && 'u undo';
  return state.phase === 'choosing'
    ? ['Enter keep going', 'f finish', undo, 'Esc menu', 'q quit']
    : [undo, ...resultKeys];
}
