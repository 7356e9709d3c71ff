import { formatBoard } from '../../source/notation/board';
import { BoardReader } from '../../source/notation/read-boards';

export { boards as tiles } from '../../source/games/2048/notation';
export { anyBoards as puzzles } from '../../source/games/sliding/notation';

/** Each board in the notation, and each error as `line: message`. */
export const shown = (readings) =>
  [...readings].map((each) =>
    'board' in each ? formatBoard(each.board) : `${each.line}: ${each.error.message}`,
  );

export const readAll = (text, kind, options) => shown(new BoardReader(kind, options).readAll(text));

export const isError = (reading) => /^\d+: /.test(reading);
