import { clamp, moveCursor, sideStep } from '../../ui/input';
import { leave } from '../../ui/scene';
import { exitKeysOf, headingOf } from './board-screen';
import { pressGameKey } from './keys';
import { here, type ModeParts, openReview, pagesOf, type Reviewing, type StudyModel } from './model';

// Reading the review, whose pages the game's view draws.

export const plyMs = 900;

/** Shows more or less of what followed. Before the first move is the page itself. */
export function stepLine(study: StudyModel<Reviewing>, by: number, isPlaying = false): StudyModel {
  const { plies = 0 } = pagesOf(study)[study.page];
  const ply = clamp((study.mode.ply ?? 0) + by, 0, plies);
  return { ...study, mode: { ...study.mode, ply: ply || undefined, isPlaying: isPlaying && ply < plies } };
}

export const reviewing: ModeParts<Reviewing> = {
  press(study, key) {
    const { mode, page, review, subject } = study;
    const pages = pagesOf(study);
    const { plies, isMinor } = pages[page];
    const main = pages.filter((each) => !each.isMinor).length;
    if (key.name === 't' && review?.lesson) {
      const { topic, exercise } = review.lesson;
      const training = subject.recording.setup.game.training.id;
      const exercises = exercise && [exercise];
      return leave(study, { scene: 'train', training, topic, exercises, back: here(study) });
    }
    if (key.name === 'tab') return { ...study, mode: { ...mode, flip: mode.flip + 1 } };
    if (key.name === 'up' || key.name === 'down')
      return openReview(study, moveCursor(page, isMinor ? pages.length : main, key));
    if (key.name === 'm') return openReview(study, isMinor ? 0 : main % pages.length);
    if (key.name === ' ' && plies)
      return stepLine(study, mode.ply === plies ? -plies : 1, mode.ply !== plies);
    if (mode.ply && key.name === 'escape') return openReview(study, page);
    return mode.ply && sideStep(key) ? stepLine(study, sideStep(key)) : pressGameKey(study, key);
  },

  Screen({ study }) {
    const { review, shown, mode, subject } = study;
    const pages = pagesOf(study);
    const { draw, mistake, plies, isMinor } = pages[study.page];
    const minor = pages.filter((each) => each.isMinor).length;
    const keys = [
      pages.length > 1 && '↑↓ next',
      plies ? 'Space what follows' : 'Space replay',
      mistake && 'r try it',
      minor > 0 && !isMinor && `m ${minor} more`,
      review?.lesson && 't train',
      ...exitKeysOf(study),
      'n new game',
      '←→ step through the game',
      'Enter try other moves',
      'p play from here',
    ];
    return draw({
      heading: headingOf(study),
      keys: mode.ply ? ['←→ step', mode.ply === plies ? 'Space back' : 'Space next', 'Esc back'] : keys,
      position: shown,
      flip: mode.flip,
      ply: mode.ply,
      Picture: subject.view.Picture,
    });
  },
};
