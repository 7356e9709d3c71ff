import { useEffect, useState } from 'react';
import { needsTables, patientWaitMs } from '../../../coach/coach';
import type { Review } from '../../../coach/review';
import type { Recording } from '../../../game/record/recording';
import { useStage } from '../../stage';

/** The coach's verdict once it has come, and until then its progress. Leaving the scene cancels the work. */
export function useReview(recording: Recording): { review?: Review; progress: number; isUnranking: boolean } {
  const { askCoach, games } = useStage().services;
  const [review, onAnswer] = useState<Review>();
  const [progress, onProgress] = useState(0);
  const [isUnranking] = useState(() => games.rankedTwinsOf(recording, 'review').length > 0);

  useEffect(() => {
    games.unrankTwinsOf(recording, 'review');
    return askCoach('review', recording, {
      onAnswer,
      onProgress,
      waitForTablesMs: needsTables(recording) ? patientWaitMs : 0,
    });
  }, [recording, askCoach, games]);

  return { review, progress, isUnranking };
}
