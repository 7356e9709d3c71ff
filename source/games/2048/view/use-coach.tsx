import { useState } from 'react';
import type { Board } from '../../../engine/board';
import { standingOf } from '../../../engine/recording';
import type { Variant } from '../../../engine/scores';
import { type Guidance, inWords } from '../../../ui/guidance';
import type { PlayCoach } from '../../../ui/play/screen';
import { coachMoveMs, describeCoachSpeed, useAdvice } from '../../../ui/play/use-advice';
import type { Playing } from '../../../ui/play/use-play';
import { type UseAnswer, useAnswer } from '../../../ui/use-answer';
import type { questions } from '../coach';
import { gradeMove, percentOf } from '../coach/grades';
import { RatingsPanel } from './ratings';

const useRater: UseAnswer<typeof questions> = useAnswer;

/** The ratings of a board's moves, while there is a board. */
export function useRatings(variant: Variant, board: Board | false): Guidance {
  const [built, setBuilt] = useState<number>();
  const estimated = useRater(variant, 'rate', board && { board });
  const exact = useRater(variant, 'rateExactly', board && estimated?.measure.kind === 'trials' && { board }, {
    onProgress: setBuilt,
    onAnswer: () => setBuilt(undefined),
  });
  const ratings = exact ?? estimated;
  const first = ratings?.moves.at(0);
  return {
    pointer: first?.move,
    line: first ? `${percentOf(first.chance)}%: ${first.reason}` : 'The coach is thinking…',
    panel: (height) => <RatingsPanel {...{ ratings, built, height }} />,
  };
}

export function useCoach(play: Playing): PlayCoach {
  const { model } = play;
  const { coaching, dialog, watched, recording } = model;
  const { board, lastMove } = standingOf(recording);
  const isAuto = coaching === 'auto';
  useAdvice(play, isAuto, coachMoveMs(model) / 2);
  // The coach's thread takes a while to start, which it can do while the player is asked to give up the rank.
  const ratings = useRatings(recording.setup, (coaching ? !isAuto : dialog === 'tip') && board);
  const earlier = useRater(recording.setup, 'rate', coaching === 'live' && watched && { board: watched });
  const isBlunder = earlier && lastMove && gradeMove(earlier, lastMove) === 'blunder';
  return {
    offers: ['t tip', 'p play'],
    guidance: isAuto
      ? inWords('Coach', [describeCoachSpeed(model), 'Any move takes the game back.'])
      : coaching && ratings,
    blunder: isBlunder ? earlier.moves.find(({ move }) => move === lastMove)?.reason : undefined,
  };
}
