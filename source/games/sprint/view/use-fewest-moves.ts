import { useEffect, useState } from 'react';
import { patientWaitMs } from '../../../cli/coach/coach';
import type { Solution } from '../../sliding/coach/solve';
import { type Board, sideOf } from '../../../engine/board';
import { useStage } from '../../../ui/stage';

/** The shortest solution of a board that has been solved, for the sizes where it can be proved. */
export function useFewestMoves(board: Board | undefined): Solution | undefined {
  const { askCoach } = useStage().services;
  const [solution, setSolution] = useState<Solution>();
  useEffect(() => {
    if (!board || sideOf(board) > 4) return undefined;
    return askCoach(
      'solve',
      { board, ms: 10_000 },
      { onAnswer: setSolution, waitForTablesMs: sideOf(board) === 4 ? patientWaitMs : 0 },
    );
  }, [board, askCoach]);
  return solution;
}
