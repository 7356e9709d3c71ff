import { type Board, boardOf, formatShape, isSameBoard, type Shape, square } from '../../engine/board';
import type { BoardKind, Form, Goal, ReadOptions } from '../../engine/board-kind';
import { quote, refuse, UnsolvableError } from '../../engine/input-error';
import { cellValue, cellValues, shapeOfList } from '../../notation/board';
import { flipMoves, gapAdvice, parseMoves } from '../../notation/moves';
import { goalNames, namedGoal, reachableGoals } from './goals';
import { isSolvable, movingCell, solvedBoard } from './tiles';

function hasAllTiles(cells: readonly number[]): boolean {
  return cells.every((tile) => tile >= 0 && tile < cells.length) && new Set(cells).size === cells.length;
}

/** A square with no 0 may write its gap as the last number. A rectangle like that could be the top of a square. */
function fromNumbers(board: Board): Board {
  const { columns, rows, cells } = board;
  if (columns !== rows || cells.includes(0)) return board;
  return { ...board, cells: cells.map((tile) => (tile === cells.length ? 0 : tile)) };
}

/** A character a cell: nine digits, or 16 hex digits. */
const packed: Form = {
  matches: ({ text }) =>
    /^(0x)?[\da-f]{16}$|^(?=(\D{0,2}\d){8})[\d._x-]{3}(\/?)[\d._x-]{3}\3[\d._x-]{3}$/i.test(text),
  read({ text }, { size }) {
    const characters = text.replace(/^0x(?=.{16})|\//gi, '').split('');
    const cells = characters.map((character) => cellValue(character) ?? parseInt(character, 16));
    return fromNumbers(boardOf(shapeOfList(cells.length, size) ?? square(Math.sqrt(cells.length)), cells));
  },
};

/** As in Simon Tatham's Fifteen. */
const gameId: Form = {
  matches: ({ text }) => /^\d+[x×]\d+(: ?[\d_.x-]|#\w)/i.test(text),
  read({ text }) {
    if (/^[\dx×]+#/i.test(text))
      refuse(`${quote(text)} is a seed for Tatham's generator; give the game ID, which lists the tiles`);
    const [columns, rows, ...list] = text.replace(/[x×]/i, ',').split(/ ?[:,] ?/);
    const shape = { columns: Number(columns), rows: Number(rows) };
    const cells = cellValues([list]);
    if (shapeOfList(cells.length, shape)) return fromNumbers(boardOf(shape, cells));
    refuse(
      `a game ID of ${formatShape(shape)} needs ${shape.columns * shape.rows} cells, not ${cells.length}`,
    );
  },
};

/** The board that a goal stands for, on a board of this shape. */
export function goalBoard(goal: Goal, shape: Shape): Board {
  if (typeof goal !== 'string') {
    if (hasAllTiles(goal.cells)) return goal;
    refuse(`in the goal, ${faultsIn(goal.cells)}`);
  }
  const name = goalNames.find((each) => each === goal.toLowerCase());
  if (name) return namedGoal(name, shape);
  refuse(`the goal ${quote(goal)} is none of ${goalNames.join(', ')}, nor a board`);
}

/** A scramble starts from the goal. */
function scramble(text: string, { size = square(4), gapMoves, goal: wanted = 'last' }: ReadOptions): Board {
  const goal = goalBoard(wanted, size);
  const cells = [...goal.cells];
  const board = boardOf(goal, cells);
  const moves = parseMoves(text);
  for (const [index, move] of (gapMoves ? flipMoves(moves) : moves).entries()) {
    const cell = movingCell(board, move);
    if (cell === undefined)
      refuse(
        `move ${index + 1} of the scramble ${quote(text)} is blocked on ${formatShape(goal)}; check --size, or ${gapAdvice(gapMoves)}`,
      );
    [cells[cells.indexOf(0)], cells[cell]] = [cells[cell], 0];
  }
  return board;
}

/** Whether most of a text's letters are moves, all in one case. So `R D Q` is a damaged scramble, but no word is. */
function isScramble(text: string): boolean {
  const letters = text.slice(0, 1000).replace(/[\d\s,;.'"’]/g, '');
  const moves = Math.max(...[/[LRUD←↑→↓]/g, /[lrud]/g].map((move) => letters.match(move)?.length ?? 0));
  if (/^[lrud]\d*( [lrud]\d*)+$/i.test(text.slice(0, 1000).trim())) return true;
  if (/^\d|^\p{L}?\p{Ll}+$/u.test(text)) return /^[lrud]+$/.test(text);
  return moves > 0.6 * letters.length && !/\p{Lu}\p{Ll}/u.test(text);
}

const scrambled: Form = {
  matches: ({ text, label = '' }) => isScramble(text) && !/solution|moves/i.test(label),
  read: ({ text }, options) => scramble(text, options),
};

/** In a line of csTimer's time list, a result such as `(DNF(21.87))` or `11.79=4.02+7.77[a comment]`, and a date. */
const [result, date] = [/^\(?(DNF|\d+[:.]\d)[\d:.+=()]*(\[.*\]\)?)? /, / @[^@]*$/];

const timed: Form = {
  matches: ({ text, label = '' }) => /^\d/.test(label) && result.test(text) && /[LRUD←↑→↓]/.test(text),
  read: ({ text }, options) => scramble(text.replace(result, '').replace(date, ''), options),
};

/** Boards with the right tiles, whichever goals they can reach. */
export const anyBoards: BoardKind = {
  sides: { min: 2, max: 10 },
  example: '8 2 0/4 6 1/3 7 5',
  forms: [packed, gameId, timed, scrambled],
  heading: 'scramble',
  flags: ['scramble', 'gap-moves'],
  fromNumbers,
  hasAllTiles,
  scramble,
  check({ cells }) {
    if (!hasAllTiles(cells)) refuse(faultsIn(cells));
  },
};

/** The boards that can be played to the usual goal. */
export const boards: BoardKind = {
  ...anyBoards,
  check(board, goal = 'last') {
    anyBoards.check(board);
    if (!isSameBoard(goalBoard(goal, board), solvedBoard(board)))
      throw new UnsolvableError('this board has a goal of its own, which only solve takes');
    if (isSolvable(board)) return;
    const goals = reachableGoals(board).map((name) => `solve --goal ${name}`);
    const advice = goals.length > 0 ? `, or try ${goals.join(' or ')}` : '';
    throw new UnsolvableError(`unsolvable: swap any two tiles${advice}`);
  },
};

function faultsIn(cells: readonly number[]): string {
  const isOf2048 = (tile: number): boolean => tile !== 1 && (tile & (tile - 1)) === 0;
  if (cells.some((tile) => tile >= cells.length) && cells.every(isOf2048))
    return 'these are the tiles of a 2048 board, which hint answers; a puzzle has each number from 1 once';
  const present = [...new Set(cells)];
  const surplus = present.flatMap((tile) => {
    if (tile >= cells.length) return [`${tile} is too high; tiles run from 1 to ${cells.length - 1}`];
    const count = cells.filter((other) => other === tile).length;
    if (count === 1) return [];
    return [`${tile === 0 ? 'the gap' : `tile ${tile}`} appears ${count === 2 ? 'twice' : `${count} times`}`];
  });
  const missing = [...cells.keys()].filter((tile) => !present.includes(tile));
  const faults = [...surplus, ...missing.map((tile) => `${tile || 'the gap (0)'} is missing`)];
  return faults.slice(0, 6).join('; ');
}
