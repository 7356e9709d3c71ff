import { emit } from '../../ui/scene';
import { BoardScreen } from './board-screen';
import { pressPositionKey } from './keys';
import { type Exploring, type ModeParts, moveBy } from './model';

// Trying moves that go into no game.

export const exploring: ModeParts<Exploring> = {
  press(study, key) {
    const { mode, shown } = study;
    if (key.name === 'escape') return { ...study, ...mode.from };
    if (key.name === 'u' || key.name === 'backspace')
      return { ...study, mode: { ...mode, line: mode.line.slice(0, -1) }, shown: mode.line.at(-1) ?? shown };
    const to = moveBy(study, shown, key)?.to;
    if (!to) return (key.name !== 'enter' && pressPositionKey(study, key)) || study;
    if (to === shown) return emit(study, { type: 'bell' });
    return { ...study, mode: { ...mode, line: [...mode.line, shown] }, before: shown, shown: to };
  },

  Screen: ({ study }) => (
    <BoardScreen
      study={study}
      activity="Exploring"
      keys={[
        '←↑↓→ move',
        'u take a move back',
        't ratings',
        'p play from here',
        study.subject.view.tiles && 'b set up a board',
        'Esc done',
        'q quit',
      ]}
    />
  ),
};
