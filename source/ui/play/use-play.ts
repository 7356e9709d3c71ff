import { useEffect, useEffectEvent, useState } from 'react';
import { beats, bestOf, withRules } from '../../engine/scores/bests';
import { summarize, type Summary } from '../../engine/scores/summary';
import { useScene } from '../hooks/use-scene';
import { useLook } from '../look/look';
import { type PlayLayout, playLayout } from '../look/play-layout';
import { type PlayRoute, wayOut } from '../routes';
import { useStage } from '../stage';
import type { Play, PlayEvent } from './model';
import { useAutosave } from './use-autosave';
import { useCoach } from './use-coach';

export type Playing<Model> = {
  readonly model: Model;
  readonly dispatch: (event: PlayEvent) => void;
  /** Missing while the window is too small. */
  readonly layout?: PlayLayout;
  /** This game and the earlier ones with its rules that matter to it, newest first. */
  readonly games: readonly Summary[];
  readonly best?: Summary;
  readonly isNewBest: boolean;
};

/** Runs a game on screen: its reducer, its saving, its coach and its bell. */
export function usePlay<Model extends Play>(
  route: PlayRoute,
  update: (model: Model, event: PlayEvent) => Model,
  start: () => Model,
): Playing<Model> {
  const { services, settings, size } = useStage();
  const { tileStyle } = useLook();
  const layoutOf = ({ recording }: Model): PlayLayout | undefined =>
    playLayout(recording.state, size, tileStyle);

  const [model, dispatch] = useScene<Model, PlayEvent>((current, event) => {
    // Nobody should move blind, the coach included.
    if (layoutOf(current) || event.type === 'answer' || event.type === 'tick') return update(current, event);
    return event.type === 'key' ? { ...current, leave: wayOut(event.key) } : current;
  }, start);
  useAutosave(model.recording, route);
  useCoach(model, dispatch);

  // Pushing against a wall is ordinary play in 2048, and worth a bell only to those who cannot see it.
  const hasBell = settings.bell && (services.isSpoken || route.recording.state.game !== '2048');
  const ring = useEffectEvent(() => hasBell && services.terminal.bell());
  useEffect(() => {
    if (model.bells > 0) ring();
  }, [model.bells]);

  const [earlier] = useState(() =>
    withRules(services.games.highlights(), route.recording.setup.rules).filter(({ id }) => id !== route.id),
  );
  const summary = summarize(model.recording);
  const earlierBest = bestOf(earlier);
  const isBest = beats(summary, earlierBest);
  return {
    model,
    dispatch,
    layout: layoutOf(model),
    games: [summary, ...earlier],
    best: isBest ? summary : earlierBest,
    // A first game is best from its first point, which is worth a word only when it is over.
    isNewBest: isBest && (earlierBest !== undefined || summary.status !== 'playing'),
  };
}
