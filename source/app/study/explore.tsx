import { afterMove } from '../../engine/timeline';
import { moveOf } from '../../ui/keymap';
import { emit } from '../../ui/scene';
import { BoardScreen } from './board-screen';
import { pressPositionKey } from './keys';
import { type Exploring, type ModeParts } from './model';

// Trying moves that go into no game.

export const exploring: ModeParts<Exploring> = {
  press(study, key) {
    const { mode, shown } = study;
    if (key.name === 'escape') return { ...study, ...mode.from };
    if (key.name === 'u' || key.name === 'backspace')
      return { ...study, mode: { ...mode, line: mode.line.slice(0, -1) }, shown: mode.line.at(-1) ?? shown };
    const move = moveOf(key, shown.setup.game, study.subject.arrows);
    if (!move) return (key.name !== 'enter' && pressPositionKey(study, key)) || study;
    const to = afterMove(shown, move);
    if (to === shown) return emit(study, { type: 'bell' });
    return { ...study, mode: { ...mode, line: [...mode.line, shown] }, before: shown, shown: to };
  },

  Screen({ study }) {
    const setUp = study.subject.view.tiles && 'b set up a board';
    const keys = ['←↑↓→ move', 'u take back', 't ratings', 'p play from here', setUp, 'Esc done', 'q quit'];
    return <BoardScreen {...{ study, keys }} activity="Exploring" />;
  },
};
