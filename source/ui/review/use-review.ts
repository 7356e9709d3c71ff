import { useMemo } from 'react';
import type { Review } from '../../engine/coach';
import { formatCode } from '../../engine/code';
import type { Listener } from '../../engine/questions';
import type { Recording } from '../../engine/recording';
import { useStage } from '../stage';
import { useAnswer } from '../use-answer';

/**
 * Has the coach review a game, while there is one. A draft comes first if a better review would have to wait for
 * tables, so the listener may hear two answers.
 */
export function useReview(recording: Recording, isWanted: boolean, listener: Listener<Review>): void {
  const { store } = useStage().services;
  const code = useMemo(() => isWanted && formatCode(recording), [isWanted, recording]);
  const onAnswer = (review: Review | undefined): void => {
    if (!review) return;
    if (!review.isDraft) store.noteAccuracy(recording, review.accuracy);
    listener.onAnswer(review);
  };
  const ask = { ...listener, onAnswer };
  const first = useAnswer(recording.setup, 'review', code !== false && { code, isPatient: false }, ask);
  useAnswer(recording.setup, 'review', code !== false && first?.isDraft && { code, isPatient: true }, ask);
}
