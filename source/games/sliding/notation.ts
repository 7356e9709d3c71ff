import { type Board, boardOf, formatShape, type Shape, square } from '../../engine/board';
import { InputError, quote } from '../../engine/input-error';
import type { BoardKind, Entry, Form, ReadOptions } from '../../engine/board-kind';
import { cellValue, cellValues, shapeOfList, UnsolvableError } from '../../notation/board';
import { flipMoves, parseMoves } from '../../notation/moves';
import { reachableGoals } from './goals';
import { isSolvable, movingCell, solvedBoard } from './tiles';

function hasAllTiles(cells: readonly number[]): boolean {
  return cells.every((tile) => tile >= 0 && tile < cells.length) && new Set(cells).size === cells.length;
}

/** A square with no 0 may write its gap as the last number. A rectangle like that could be the top of a square. */
function fromNumbers(board: Board): Board {
  const { columns, rows, cells } = board;
  if (columns !== rows || cells.includes(0)) return board;
  return boardOf(
    board,
    cells.map((tile) => (tile === cells.length ? 0 : tile)),
  );
}

function listedBoard(cells: readonly number[], size?: Shape): Board {
  return fromNumbers(boardOf(shapeOfList(cells.length, size) ?? square(Math.sqrt(cells.length)), cells));
}

/** A character a cell: nine digits, or 16 hex digits. */
const packed: Form = {
  claims: ({ text }) =>
    /^(0x)?[\da-f]{16}$|^(?=(\D*\d){8})[\d._x-]{3}(\/?)[\d._x-]{3}\3[\d._x-]{3}$/i.test(text),
  read({ text }, { size }) {
    const characters = text.replace(/^0x(?=.{16})|\//gi, '').split('');
    return listedBoard(
      characters.map((character) => cellValue(character) ?? parseInt(character, 16)),
      size,
    );
  },
};

/** Korf's lists: the board's number, then its cells. */
const numberedLine: Form = {
  claims({ cells }, { size }) {
    const isListed = cells.length > 9 && shapeOfList(cells.length - 1, size) !== undefined;
    if (!isListed || !/^\d+[.:)]?$/.test(cells[0]) || cells.includes('')) return false;
    // Ten cells may also be a row of a wide board.
    return (
      cells.length > 10 ||
      size !== undefined ||
      cells.slice(1).filter((cell) => Number(cell) >= 9).length === 0
    );
  },
  read({ cells, line }, { size }) {
    if (!size && line === 1 && cells.length === 10 && cells[0] === '9')
      throw new InputError(
        'this is a 3x3 board after its number, or a list of ten cells; say which with --size',
      );
    return listedBoard(cellValues([cells.slice(1)], anyBoards), size);
  },
};

/** As in Simon Tatham's Fifteen. */
const gameId: Form = {
  claims: ({ text }) => /^\d+[x×]\d+[:#] ?[\d_.x-]/i.test(text),
  read({ text }) {
    const [columns, rows, ...list] = text.replace(/[x×]/i, ',').split(/ *[:,] */);
    const shape = { columns: Number(columns), rows: Number(rows) };
    const cells = cellValues([list], anyBoards);
    if (shapeOfList(cells.length, shape)) return fromNumbers(boardOf(shape, cells));
    throw new InputError(
      `a game ID of ${formatShape(shape)} needs ${shape.columns * shape.rows} cells, not ${cells.length}`,
    );
  },
};

function playScramble(
  text: string,
  { size, gapMoves }: ReadOptions,
  goalOf: (shape?: Shape) => Board,
): Board {
  const goal = goalOf(size);
  const cells = [...goal.cells];
  const board = boardOf(goal, cells);
  const moves = parseMoves(text);
  for (const [index, move] of (gapMoves ? flipMoves(moves) : moves).entries()) {
    const cell = movingCell(board, move);
    if (cell === undefined) {
      throw new InputError(
        `move ${index + 1} of the scramble ${quote(text)} is blocked on ${formatShape(goal)}; check --size, or ${
          gapMoves
            ? 'leave out --gap-moves if the tiles go that way'
            : 'add --gap-moves if the gap goes that way'
        }`,
      );
    }
    [cells[cells.indexOf(0)], cells[cell]] = [cells[cell], 0];
  }
  return board;
}

/** Before a scramble may stand its number in a list, or the word itself. */
function withoutLabel({ text }: Entry): string {
  return text.replace(/^(\d+[.:)]|scramble ?\d*:)\s*(?!\d)/i, '');
}

/** The share of a text's letters that are moves, all in one case. A word such as "Dull" has three in four. */
function shareOfMoves(text: string): number {
  const letters = text.slice(0, 1000).replace(/[\d\s,.'’]/g, '');
  const [upper, lower] = [/[LRUD←↑→↓]/g, /[lrud]/g].map((moves) => letters.match(moves)?.length ?? 0);
  return Math.max(upper, lower) / (letters.length || 1);
}

function resemblesScramble(text: string): boolean {
  const words = text.slice(0, 1000).split(/[\s,;]+/);
  const moves = words.filter((word) => /^[lrud←↑→↓]\d*['’]?$/i.test(word));
  return 2 * moves.length >= words.length || (shareOfMoves(text) > 0.6 && !/\p{Lu}\p{Ll}/u.test(text));
}

/** Boards with the right tiles, whichever goals they can reach. A scramble starts from the goal. */
export function boardsFor(goalOf: (size?: Shape) => Board): BoardKind {
  const scramble = (text: string, options: ReadOptions): Board => playScramble(text, options, goalOf);
  const scrambled: Form = {
    claims: (entry) => !/^\d/.test(withoutLabel(entry)) && shareOfMoves(withoutLabel(entry)) > 0.8,
    resembles: (entry) => resemblesScramble(withoutLabel(entry)),
    read: (entry, options) => scramble(withoutLabel(entry), options),
  };
  return {
    sides: { min: 2, max: 10 },
    example: '8 2 0/4 6 1/3 7 5',
    forms: [packed, numberedLine, gameId, scrambled],
    heading: /scramble/i,
    flags: ['scramble', 'gap-moves'],
    fromNumbers,
    hasAllTiles,
    scramble,
    check({ cells }) {
      if (!hasAllTiles(cells)) throw new InputError(faultsIn(cells).slice(0, 6).join('; '));
    },
  };
}

export const anyBoards = boardsFor((size = square(4)) => solvedBoard(size));

/** The boards that can be played to the usual goal. */
export const boards: BoardKind = {
  ...anyBoards,
  check(board) {
    anyBoards.check(board);
    if (isSolvable(board)) return;
    const goals = reachableGoals(board).map((name) => `solve --goal ${name}`);
    throw new UnsolvableError(
      `unsolvable: swap any two tiles${goals.length > 0 ? `, or try ${goals.join(' or ')}` : ''}`,
    );
  },
};

function faultsIn(cells: readonly number[]): string[] {
  if (
    cells.some((tile) => tile >= cells.length) &&
    cells.every((tile) => tile !== 1 && (tile & (tile - 1)) === 0)
  )
    return ['these are the tiles of a 2048 board, which hint answers; a puzzle has each number from 1 once'];
  const present = [...new Set(cells)];
  const surplus = present.flatMap((tile) => {
    if (tile >= cells.length) return [`${tile} is too high; tiles run from 1 to ${cells.length - 1}`];
    const count = cells.filter((other) => other === tile).length;
    if (count === 1) return [];
    return [`${tile === 0 ? 'the gap' : `tile ${tile}`} appears ${count === 2 ? 'twice' : `${count} times`}`];
  });
  const missing = [...cells.keys()].filter((tile) => !present.includes(tile));
  return [...surplus, ...missing.map((tile) => `${tile === 0 ? 'the gap (0)' : tile} is missing`)];
}
