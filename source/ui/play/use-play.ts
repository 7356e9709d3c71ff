import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { type Recording, standingOf } from '../../engine/recording';
import { type Records, recordsOf } from '../../engine/records';
import { beats, bestOf, ofVariant, summarize, type Summary } from '../../engine/scores';
import { useTimer } from '../animation';
import { type BoardSpec, type Layout, layoutFor } from '../geometry';
import { useLook } from '../look';
import { leave, useModel } from '../scene';
import { useStage, wayOut } from '../stage';
import { useWheelReports } from '../use-clicks';
import type { PlayProps } from '../view';
import { formatTime } from '../wording';
import { isTicking, newClock, setClock, tickMs, type Timing, updateTimed, withTimeLogged } from './clock';
import { isInPlay, type Play, type PlayEvent } from './model';
import { type Contest, contestOf } from './rival';

/** What a game's screen tells the shared frame. */
type Controls<Scene, Rules, State> = {
  readonly digits: number;
  /** Adds the game's own view state to the shared one. */
  readonly start: (play: Play<Rules, State>) => Scene;
  readonly update: (model: Scene, event: PlayEvent) => Scene;
  /** Present if the game has a clock. */
  readonly timing?: Timing<Scene>;
};

export type Playing<Scene = Play> = {
  readonly model: Scene;
  readonly dispatch: (event: PlayEvent) => void;
  readonly spec: BoardSpec;
  /** Missing while the window is too small. */
  readonly layout?: Layout;
  /** This game and the earlier ones with its rules that matter to it, newest first. */
  readonly games: readonly Summary[];
  /** This game and the others with its rules since the program started, newest first. */
  readonly sitting: readonly Summary[];
  readonly earlierBest?: Summary;
  /** As they stood before this game. */
  readonly records: Records;
  readonly best?: Summary;
  readonly isNewBest: boolean;
  /** Whether it was the last key that made it so. */
  readonly hasJustBeatenBest: boolean;
  /** What a race's clock shows. */
  readonly runningTime?: string;
  /** A running clock would never let a screen reader finish a sentence. */
  readonly isClockHidden: boolean;
  readonly rival?: Recording;
  readonly contest?: Contest;
};

const newPlay = { hasBell: true, speed: 2, clock: newClock };

/** A race that is killed loses no more of its time than this, and a tick, and the delay of a save. */
const clockSaveMs = 500;

/** Runs a game on screen: its reducer, its saving and its coach. */
export function usePlay<Scene extends Play<Rules, State>, Rules, State>(
  { recording: opened, file, isResumed, earlier: known, rival, back, wasStudied }: PlayProps<Rules, State>,
  { digits, start, update, timing }: Controls<Scene, Rules, State>,
): Playing<Scene> {
  const { services, size } = useStage();
  const { tileStyle } = useLook();
  const specOf = (recording: Recording): BoardSpec => ({ shape: standingOf(recording).board, digits });
  const layoutOf = ({ recording }: Scene): Layout | undefined =>
    layoutFor(specOf(recording), size, tileStyle);
  // A mere look with --debug must not become the game that is resumed next.
  const isSavedAtOnce = !isResumed && !(services.isDebug && opened.log === '');
  const saved = useRef({ recording: isSavedAtOnce ? undefined : opened, beat: 0 });

  const begin = (): Scene => {
    const first = start({ ...newPlay, id: file.id, recording: opened, back, wasStudied });
    const isPaused = isResumed && timing?.isRace(first) && timing.isRunning(first);
    return isPaused ? setClock(first, { isPaused }) : first;
  };

  const [model, dispatch] = useModel<Scene, PlayEvent>(
    (current, event) => {
      // Nobody should move blind, the coach included.
      if ((event.type !== 'key' && event.type !== 'step') || layoutOf(current))
        return timing ? updateTimed(current, event, timing, update) : update(current, event);
      return event.type === 'key' ? leave(current, wayOut(event.key)) : current;
    },
    begin,
    (shown) => {
      const { recording, clock } = shown;
      const beat = Math.floor(clock.unloggedMs / clockSaveMs);
      if (recording === saved.current.recording && beat === saved.current.beat) return;
      saved.current = { recording, beat };
      // Only the save gets the running time. The next one replaces it, so the game's own log does not grow by it.
      const timed = withTimeLogged(shown);
      file.save(timed);
      services.farewell.played(file.id, summarize(timed));
    },
  );

  // However the scene ends, the time since the last split goes into the log.
  const close = useEffectEvent(() => {
    if (model.clock.unloggedMs > 0) file.save(withTimeLogged(model));
    file.close();
  });
  useLayoutEffect(() => () => close(), []);
  useEffect(() => file.onUnranked(() => dispatch({ type: 'unranked' })), [file, dispatch]);
  useWheelReports();

  const layout = layoutOf(model);
  const isRace = timing?.isRace(model) ?? false;
  const ticks = timing !== undefined && isRace && isTicking(model, timing);
  useTimer(ticks ? tickMs : undefined, () =>
    dispatch({ type: 'tick', at: services.clock(), isHidden: !layout }),
  );
  const ms = isRace ? standingOf(model.recording).score + model.clock.unloggedMs : undefined;
  const isClockHidden = ticks && services.isSpoken;

  const [earlier, setEarlier] = useState(known);
  const relist = useEffectEvent(() => setEarlier(services.store.others(opened.setup, file.id)));
  useEffect(() => void services.store.indexing?.then(() => relist()), [services]);
  const [others] = useState(() => ofVariant(services.farewell.games(file.id), opened.setup));
  const summary = summarize(model.recording);
  const [earlierBest, records] = useMemo(() => [bestOf(earlier), recordsOf(earlier)] as const, [earlier]);
  const isBest = beats(summary, earlierBest);
  // A first game is best from its first point, which is no news.
  const isNewBest = isBest && earlierBest !== undefined;
  return {
    model,
    dispatch,
    spec: specOf(model.recording),
    layout,
    games: [summary, ...earlier],
    sitting: [summary, ...others],
    earlierBest,
    records,
    runningTime:
      ms === undefined ? undefined : isClockHidden ? 'running' : formatTime(ms, isInPlay(model) ? 1 : 2),
    isClockHidden,
    rival: rival?.recording,
    contest:
      rival &&
      contestOf(model.recording, rival.ghost, isClockHidden ? standingOf(model.recording).score : ms),
    best: isBest ? summary : earlierBest,
    isNewBest,
    hasJustBeatenBest:
      isNewBest && model.before !== undefined && !beats(summarize(model.before), earlierBest),
  };
}
