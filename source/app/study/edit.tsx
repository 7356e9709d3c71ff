import { leave } from '../../ui/scene';
import { wayOut } from '../../ui/stage';
import { BoardScreen, exitKeysOf } from './board-screen';
import { edit } from './editor';
import { pressPositionKey } from './keys';
import { type Editing, editWith, type ModeParts, watchAt } from './model';

// Setting up a board.

export const editing: ModeParts<Editing> = {
  press(study, key) {
    const { opening, back, view } = study.subject;
    if (key.name === 'escape')
      return opening === 'edit' ? leave(study, wayOut(key, back)) : watchAt(study, study.step);
    return pressPositionKey(study, key) ?? editWith(study, edit(study.mode.editor, key, view.tiles ?? []));
  },

  Screen: ({ study }) => (
    <BoardScreen
      study={study}
      activity="Your board"
      cursor={study.mode.editor.cursor}
      keys={[
        '←↑↓→ cell',
        '0-9 tile',
        'Enter try moves',
        study.subject.opening === 'edit' ? exitKeysOf(study)[0] : 'Esc done',
        'p play from here',
        'q quit',
        '+- double, halve',
        'Backspace empties',
        'u takes a change back',
        'c clears the board',
        'Click picks, doubles',
      ]}
    />
  ),
};
