import { type Board, boardOf, placeOf } from '../../engine/board';
import { clamp, type Press } from '../../ui/input';
import { directionOf } from '../../ui/keymap';

/** A board that is being set up. */
export type Editor = {
  readonly board: Board;
  readonly cursor: number;
  /** The digits typed into this cell so far. */
  readonly typed: string;
  readonly previous?: Editor;
};

export function startEditor(board: Board): Editor {
  return { board, cursor: 0, typed: '' };
}

/** `tiles` are the values that a cell steps through. */
export function edit(editor: Editor, key: Press, tiles: readonly number[]): Editor {
  const { board, cursor, typed, previous = editor } = editor;
  const change = (cells: readonly number[], text = ''): Editor => ({
    board: boardOf(board, cells),
    cursor,
    typed: text,
    previous: editor,
  });
  const set = (value: number, text = ''): Editor => change(board.cells.with(cursor, value), text);
  const moveTo = (cell: number): Editor => ({ ...editor, cursor: cell, typed: '' });
  const stepBy = (step: number): Editor =>
    set(tiles[(tiles.indexOf(board.cells[cursor]) + step + tiles.length) % tiles.length]);

  const direction = directionOf(key);
  if (direction) {
    const { column, row } = placeOf(cursor, board);
    const across = clamp(
      column + Number(direction === 'R') - Number(direction === 'L'),
      0,
      board.columns - 1,
    );
    const down = clamp(row + Number(direction === 'D') - Number(direction === 'U'), 0, board.rows - 1);
    return moveTo(down * board.columns + across);
  }
  if (/^\d$/.test(key.name)) {
    // The first digits are enough: 1 is 16, 12 is 128 and 10 is 1024.
    const startingWith = (text: string): number | undefined =>
      tiles.find((tile) => String(tile).startsWith(text));
    const text = startingWith(typed + key.name) === undefined ? key.name : typed + key.name;
    return set(startingWith(text) ?? board.cells[cursor], text);
  }
  switch (key.name) {
    case 'click':
      return key.target === cursor ? stepBy(1) : moveTo(key.target ?? cursor);
    case '+':
    case '=':
    case ' ':
      return stepBy(1);
    case '-':
      return stepBy(-1);
    case 'backspace':
      return set(0);
    case 'c':
      return change(board.cells.map(() => 0));
    case 'u':
      return previous;
    default:
      return editor;
  }
}
