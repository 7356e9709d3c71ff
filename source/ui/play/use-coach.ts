import { useEffect } from 'react';
import type { Solution } from '../../games/sliding/coach/solve';
import { sideOf } from '../../engine/board';
import { standingOf } from '../../games/index';
import { useTimer } from '../hooks/use-timer';
import { useStage } from '../stage';
import { adviceOf, coachSpeeds, isInPlay, type Play, type PlayEvent } from './model';

/** Together they keep a puzzle's tip within a second, in a worker that has yet to start. */
const searchMs = 500;
const waitForTablesMs = 250;

/** Asks the coach while advice is wanted and missing, and paces its play. */
export function useCoach(model: Play, dispatch: (event: PlayEvent) => void): void {
  const { askCoach, clock } = useStage().services;
  const { rules } = model.recording.setup;
  const { board } = standingOf(model.recording.state);
  const movesPerSecond = coachSpeeds[model.speed];
  const isAuto = model.coaching === 'auto' && isInPlay(model);
  const isAsking = model.coaching !== 'off' && isInPlay(model) && !adviceOf(model);
  // The coach thinks less when it must play faster than it could think.
  const effort = !isAuto || movesPerSecond < 15 ? 4 : movesPerSecond < 100 ? 3 : 2;

  useEffect(() => {
    if (!isAsking) return undefined;
    const onAnswer = (solution: Solution): void => dispatch({ type: 'answer', board, solution });
    return rules.game === '2048'
      ? askCoach('tip', { board, twos: rules.twos, effort }, { onAnswer })
      : askCoach(
          'solve',
          { board, ms: searchMs },
          { onAnswer, waitForTablesMs: sideOf(board) === 4 ? waitForTablesMs : 0 },
        );
  }, [isAsking, board, rules, effort, askCoach, dispatch]);

  useTimer(isAuto ? 1000 / movesPerSecond : undefined, () => dispatch({ type: 'step', at: clock() }));
}
