import { boardOf, placeOf } from '../../engine/board';
import { clamp, cycle, type Press, sideStep } from '../../ui/input';
import { directionOf } from '../../ui/keymap';
import { exitKeys } from '../../ui/page';
import { leave } from '../../ui/scene';
import { wayOut } from '../../ui/stage';
import { BoardScreen } from './board-screen';
import { pressPositionKey } from './keys';
import { type Editing, editWith, type ModeParts, watchAt } from './model';

// Setting up a board.

/** `tiles` are the values that a cell steps through. */
function edit(editor: Editing, key: Press, tiles: readonly number[]): Editing {
  const { board, cursor, typed = '', previous = editor } = editor;
  const { name, target = cursor } = key;
  const change = (cells: readonly number[]): Editing => ({
    name: 'edit',
    board: boardOf(board, cells),
    cursor,
    previous: editor,
  });
  const set = (value: number): Editing => change(board.cells.with(cursor, value));

  if (directionOf(key)) {
    const { column, row } = placeOf(cursor, board);
    const across = clamp(column + sideStep(key), 0, board.columns - 1);
    const down = clamp(row + Number(name === 'down') - Number(name === 'up'), 0, board.rows - 1);
    return { ...editor, cursor: down * board.columns + across, typed: '' };
  }
  if (/^\d$/.test(name)) {
    // The first digits are enough: 1 is 16, 12 is 128 and 10 is 1024.
    const startingWith = (text: string): number | undefined =>
      tiles.find((tile) => `${tile}`.startsWith(text));
    const text = startingWith(typed + name) === undefined ? name : typed + name;
    return { ...set(startingWith(text) ?? board.cells[cursor]), typed: text };
  }
  if (name === 'click' && target !== cursor) return { ...editor, cursor: target, typed: '' };
  if (['click', '+', '=', ' ', '-'].includes(name))
    return set(cycle(tiles, board.cells[cursor], name === '-' ? -1 : 1));
  if (name === 'backspace') return set(0);
  if (name === 'c') return change(board.cells.map(() => 0));
  return name === 'u' ? previous : editor;
}

export const editing: ModeParts<Editing> = {
  press(study, key) {
    const { opening, back, view } = study.subject;
    if (key.name === 'escape')
      return opening === 'edit' ? leave(study, wayOut(key, back)) : watchAt(study, study.step);
    return pressPositionKey(study, key) ?? editWith(study, edit(study.mode, key, view.tiles ?? []));
  },

  Screen({ study }) {
    const keys = [
      ...['←↑↓→ cell', '0-9 tile', 'Enter try moves', 'p play from here'],
      ...(study.subject.opening === 'edit' ? exitKeys(study.subject) : ['Esc done', 'q quit']),
      ...['+- double, halve', 'Backspace empties', 'u takes a change back', 'c clears the board'],
      'Click picks, doubles',
    ];
    return <BoardScreen {...{ study, keys }} activity="Your board" />;
  },
};
