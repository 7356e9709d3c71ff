import type { Board } from '../../engine/board';
import type { Advice } from '../../engine/coach';
import { standingOf } from '../../engine/recording';
import { useTimer } from '../animation';
import { useStage } from '../stage';
import { type UseAnswer, useAnswer } from '../use-answer';
import { coachSpeeds, isInPlay, type Play } from './model';
import type { Playing } from './use-play';

/** Every coach can say what to do next, after a search of at most `ms`. */
const useAdvisor: UseAnswer<{ advise: (rules: unknown, input: { board: Board; ms: number }) => Advice }> =
  useAnswer;

/** Asks for advice while it `isWanted` and the game has none, and paces the coach's own play. */
export function useAdvice({ model, dispatch }: Playing, isWanted: boolean, ms: number): void {
  const { clock } = useStage().services;
  const { board } = standingOf(model.recording);
  useAdvisor(model.recording.setup, 'advise', isWanted && isInPlay(model) && !model.advice && { board, ms }, {
    onAnswer: (advice) => dispatch({ type: 'advice', board, advice }),
  });
  const isPlaying = model.coaching === 'auto' && isInPlay(model);
  useTimer(isPlaying ? coachMoveMs(model) : undefined, () => dispatch({ type: 'step', at: clock() }));
}

export function coachMoveMs({ speed }: Play): number {
  return 1000 / coachSpeeds[speed];
}

export function describeCoachSpeed({ speed }: Play): string {
  return `Coach plays ${coachSpeeds[speed]}/s`;
}
