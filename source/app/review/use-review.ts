import { useEffect, useState } from 'react';
import { needsTables, patientWaitMs } from '../../cli/coach/coach';
import type { Review } from '../../cli/coach/review';
import type { Recording } from '../../engine/recording';
import { useStage } from '../../ui/stage';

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
