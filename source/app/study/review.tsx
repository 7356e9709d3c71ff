import { moveCursor } from '../../ui/input';
import { exitKeysOf, headingOf } from './board-screen';
import { pressGameKey } from './keys';
import { type ModeParts, openReview, pagesOf, type Reviewing } from './model';

// Reading the review, whose pages the game's view draws.

export const reviewing: ModeParts<Reviewing> = {
  press(study, key) {
    if (key.name === 'tab') return { ...study, mode: { name: 'review', flip: study.mode.flip + 1 } };
    if (key.name === 'up' || key.name === 'down')
      return openReview(study, moveCursor(study.page, pagesOf(study).length, key));
    return pressGameKey(study, key);
  },

  Screen({ study }) {
    const { review, shown, mode, subject } = study;
    const { draw, mistake } = pagesOf(study)[study.page];
    const hasMistakes = Boolean(review?.mistakes.length);
    return draw({
      heading: headingOf(study),
      keys: [
        hasMistakes && '↑↓ mistake',
        hasMistakes && 'r try again',
        ...exitKeysOf(study),
        '←→ step',
        review?.lesson && '? lesson',
        mistake && 'Enter explore',
        'Space play',
      ],
      position: shown,
      flip: mode.flip,
      Picture: subject.view.Picture,
    });
  },
};
