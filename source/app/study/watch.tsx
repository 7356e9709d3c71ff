import { standingOf } from '../../engine/recording';
import { joinParts, type StatusText } from '../../ui/page';
import { BoardScreen, exitKeysOf, underReview } from './board-screen';
import { pressGameKey, realSpeed, speeds } from './keys';
import { isUnderReview, type ModeParts, pagesOf, type StudyModel, watchAt, type Watching } from './model';

// Watching the game, or stepping through it.

const mostTicksPerSecond = 25;

/** The time until the replay goes on, while it plays. */
export function tickMsOf({ mode, speed, step, subject: { timeline } }: StudyModel): number | undefined {
  if (mode.name !== 'watch' || !mode.isPlaying) return undefined;
  if (speed === realSpeed) return Math.max(1, timeline.msAt(step + 1) - timeline.msAt(step));
  return 1000 / Math.min(speeds[speed], mostTicksPerSecond);
}

export function tick(study: StudyModel, ms: number): StudyModel {
  const due = tickMsOf(study);
  // A timer can fire again before it is replaced, but each move of a real game has a wait of its own.
  const steps = study.speed === realSpeed ? Number(ms === due) : (speeds[study.speed] * ms) / 1000;
  return due === undefined ? study : watchAt(study, study.step + steps, true);
}

function describeReview(study: StudyModel): StatusText | undefined {
  const { review, stake, subject } = study;
  if (standingOf(subject.recording).moves === 0) return { text: 'No moves to review.', isQuiet: true };
  if (stake === 'just-unranked' && !review)
    return { text: 'This review has unranked the game.', tone: 'accent' };
  return review && pagesOf(study).length === 0
    ? { text: joinParts('No move really hurt.', review.lesson?.text), tone: 'good' }
    : undefined;
}

export const watching: ModeParts<Watching> = {
  press: pressGameKey,

  Screen({ study }) {
    const { mode, review, speed, progress, subject } = study;
    const hasMistakes = Boolean(review?.mistakes.length);
    const isAwaited = mode.awaitsReview && isUnderReview(study);
    return (
      <BoardScreen
        study={study}
        activity={`${mode.isPlaying ? 'Playing' : 'Paused'}, ${speed === realSpeed ? 'real speed' : `${speeds[speed]}/s`}`}
        status={describeReview(study)}
        brief={isAwaited ? { text: `${Math.floor(100 * progress)}% ${underReview}` } : undefined}
        keys={[
          mode.isPlaying ? 'Space pause' : 'Space play',
          '←→ step',
          (!review || pagesOf(study).length > 0) && 'v review',
          't ratings',
          ...exitKeysOf(study),
          'n new game',
          '+- speed',
          '0-9 jump; e the end',
          'Enter try other moves',
          'p play from here',
          subject.view.tiles && 'b set up a board',
          hasMistakes && 'r try a mistake again',
        ]}
      />
    );
  },
};
