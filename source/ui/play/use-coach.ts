import type { Board } from '../../engine/board';
import type { Ratings } from '../../engine/coach';
import { standingOf } from '../../engine/recording';
import { useTimer } from '../animation';
import { useStage } from '../stage';
import { useAnswer } from '../use-answer';
import { adviceOf, coachSpeeds, hasSolutions, isInPlay, type Play, type PlayEvent } from './model';

/** With the wait for its tables, this keeps a puzzle's tip within a second. */
const adviceMs = 500;

/** Asks the coach for what is wanted and missing, and paces its play. */
export function useCoach(model: Play, dispatch: (event: PlayEvent) => void): void {
  const { clock } = useStage().services;
  const { recording, judged } = model;
  const { setup } = recording;
  const { board, hidden } = standingOf(recording);
  const coaching = isInPlay(model) ? model.coaching : undefined;
  const moveMs = 1000 / coachSpeeds[model.speed];
  // A move at a time must be found within its own time.
  const ms = coaching === 'auto' && !hasSolutions(model) ? moveMs / 2 : adviceMs;
  const isRating = !hasSolutions(model) && (coaching === 'tip' || coaching === 'live');
  const rated = (of: Board) => (ratings?: Ratings) => dispatch({ type: 'answer', board: of, ratings });
  // The coach's thread takes a while to start, which it can do while the player is asked to give up the rank.
  const isAdvising = coaching ? coaching !== 'method' : model.dialog === 'tip' && !hasSolutions(model);

  useAnswer(setup, 'advise', isAdvising && !adviceOf(model) && { board, ms }, {
    onAnswer: (plan) => dispatch({ type: 'answer', board, plan }),
  });
  useAnswer(setup, 'rate', isRating && !model.ratings && { board }, { onAnswer: rated(board) });
  useAnswer(setup, 'rate', isRating && judged && !judged.ratings && { board: judged.board }, {
    onAnswer: rated(judged?.board ?? board),
  });
  useAnswer(setup, 'rateExactly', isRating && model.ratings && !model.ratings.goal && { board }, {
    onProgress: (built) => dispatch({ type: 'building', built }),
    onAnswer(ratings) {
      dispatch({ type: 'building' });
      rated(board)(ratings);
    },
  });
  useAnswer(setup, 'nextStep', coaching === 'method' && !model.step && { board, hidden }, {
    onAnswer: (step) => dispatch({ type: 'answer', board, step }),
  });
  useTimer(coaching === 'auto' ? moveMs : undefined, () => dispatch({ type: 'step', at: clock() }));
}
