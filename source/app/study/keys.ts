import { branchFrom, standingOf, statusOf } from '../../engine/recording';
import { retryOf } from '../../engine/training';
import { type Press, sideStep } from '../../ui/input';
import { emit, leave } from '../../ui/scene';
import { wayOut } from '../../ui/stage';
import { editWith, here, openReview, pagesOf, type StudyModel, watchAt } from './model';

// The keys that several modes share.

/** The keys that act on the position on the board, wherever it came from. */
export function pressPositionKey(study: StudyModel, key: Press): StudyModel | undefined {
  const { mode, shown, showsGuidance, subject } = study;
  if (key.name === 'p') return playFromHere(study);
  if (key.name === 'b') return subject.view.tiles && editWith({ ...study, showsGuidance: true });
  if (key.name === 't') {
    const isOwnBoard = mode.name === 'edit' || mode.name === 'explore';
    return { ...(isOwnBoard ? study : watchAt(study, study.step)), showsGuidance: !showsGuidance };
  }
  if (key.name !== 'enter') return undefined;
  const from = { mode: mode.name === 'watch' ? { name: mode.name } : mode, shown, showsGuidance };
  return { ...study, mode: { name: 'explore', line: [], from }, showsGuidance: true };
}

function playFromHere(study: StudyModel): StudyModel {
  const { shown, step, subject } = study;
  // From a game's very end there is nothing to play, so that means from just before it.
  const isAtEnd = statusOf(shown) !== 'playing' && shown.log === subject.timeline.at(step).log && step > 0;
  const from = isAtEnd ? subject.timeline.at(step - 1) : shown;
  if (statusOf(from) !== 'playing' || !standingOf(from).board.cells.some(Boolean))
    return emit(study, { type: 'bell' });
  return leave(study, { scene: 'play', recording: branchFrom(from), back: here(study) });
}

/** The mistakes from this page on, as exercises. Minor ones are tried only from a minor page. */
function retry(study: StudyModel): StudyModel {
  const { setup } = study.subject.recording;
  const pages = pagesOf(study).slice(study.page);
  const exercises = pages.flatMap(({ mistake, isMinor }) =>
    mistake && isMinor === pages[0].isMinor ? retryOf(setup, mistake) : [],
  );
  return exercises.length > 0
    ? leave(study, { scene: 'train', training: setup.game.training.id, exercises, back: here(study) })
    : study;
}

/** Moves a second. */
export const speeds = [1, 2, 4, 8, 16, 50, 250, 1000];
export const realSpeed = -1;

/** The keys that move through the game and its review. */
export function pressGameKey(study: StudyModel, key: Press): StudyModel {
  const { mode, step, speed, review, page, subject } = study;
  const { recording, other, back, timeline } = subject;
  const isPlaying = mode.name === 'watch' && mode.isPlaying;
  if (/^\d$/.test(key.name)) return watchAt(study, (timeline.length * Number(key.name)) / 10, isPlaying);
  switch (key.name) {
    case ' ':
      return watchAt(study, step === timeline.length ? 0 : step, !isPlaying);
    case 'left':
    case 'right':
      return watchAt(study, step + sideStep(key));
    case 'home':
      return watchAt(study, 0);
    case 'end':
    case 'e':
      return watchAt(study, timeline.length);
    case '+':
    case '=':
      return { ...study, speed: Math.min(speeds.length - 1, speed + 1) };
    case '-':
      return { ...study, speed: Math.max(timeline.msAt(timeline.length) > 0 ? realSpeed : 0, speed - 1) };
    case 'up':
    case 'down':
      return review ? openReview(study, page) : study;
    case 'v':
      return openReview(study, 0);
    case 'r':
      return retry(study);
    case 'n':
      return leave(study, { scene: 'new-game', variant: recording.setup });
    case 'g': {
      const opening = mode.name === 'watch' ? { step } : 'review';
      return leave(study, other && { scene: 'study', recording: other, other: recording, back, opening });
    }
    default:
      return pressPositionKey(study, key) ?? leave(study, wayOut(key, back));
  }
}
