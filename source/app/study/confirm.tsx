import { question } from '../../ui/page';
import { emit, leave } from '../../ui/scene';
import { BoardScreen } from './board-screen';
import { pressGameKey } from './keys';
import { type Confirming, type ModeParts, watchAt } from './model';

// Asking before the study costs a game its rank.

export const confirming: ModeParts<Confirming> = {
  press(study, { name }) {
    const { mode, stake, step, subject } = study;
    if (name === 'y') {
      const unranked = emit(
        { ...watchAt(study, step), stake: 'none' as const },
        { type: 'unrank', recording: subject.recording },
      );
      return pressGameKey(unranked, mode.key);
    }
    if (name !== 'n' && name !== 'escape') return study;
    return stake === 'covered' ? leave(study, subject.back ?? { scene: 'menu' }) : watchAt(study, step);
  },

  Screen({ study }) {
    const isCovered = study.stake === 'covered';
    return (
      <BoardScreen
        {...{ study, isCovered }}
        activity="Paused"
        {...question(`This unranks your game${isCovered ? ' of this deal' : ''}. Go on?`)}
      />
    );
  },
};
