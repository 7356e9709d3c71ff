import Papa from 'papaparse';
import type { BoardKind, Entry } from '../engine/board-kind';
import { cellValue, shapeOfList } from './board';
import { primedMove } from './moves';

/** Rows of cells as they were written. An empty spreadsheet cell is ''. */
export type Rows = readonly (readonly string[])[];

export type Line = Entry & {
  /** With its comment, quotes and other columns. */
  readonly whole: string;
  /** None in a blank line. */
  readonly rows: Rows;
  /** Whether the bars at both ends of its rows were taken for a box, though the same bars part its cells. */
  readonly isBoxed: boolean;
  /** Whether it is in a box or in brackets. */
  readonly isDrawn: boolean;
  /** Whether slashes or brackets set the rows apart, as a rectangle needs. */
  readonly isFramed: boolean;
  /** A ruled line of a drawn or Markdown table, or a code fence. */
  readonly isRuling: boolean;
  /** Whether it was meant for a board or a row of one, however damaged. Such a line is never a title. */
  readonly isBoardShaped: boolean;
};

const separator = /[,;\t|]/;

/** Bars at both ends of two or more cells. */
const box = /^ *\|(?! *[^\s|,;]* *\| *$)(.*)\| *$/;

/** A slash, but for the one in #N/A or n/a. */
export const rowEnd = /(?<!#\p{Lu}{1,3}|\b[nN])\//u;

/** No list of cells is longer. A longer line stays in one piece, which keeps the work on it linear. */
const longestList = 3000;

/** Gives nothing for a line that is only a comment. */
export function readLine(written: string, line: number, { groupedTile }: BoardKind): Line | undefined {
  const whole = written
    .normalize('NFKC')
    .replace(/[\0\p{Cf}]|\cZ$/gu, '')
    // A byte that is not UTF-8 and stands between two numbers is the no-break space of a Windows code page.
    .replace(/(?<=\b\d{1,5})\ufffd(?=\d{1,5}\b)/g, ' ')
    // NumPy prints `array([[2., 0.],`.
    .replace(/^ *(?:array\()?\[.*/, (row) => row.replace(/array\(|(?<=\d)\.(?=[ ,\]])/g, ''))
    .replace(/[│┃║]/g, '|')
    .replace(/ {3,}/g, '  ');
  const joined = groupedTile ? whole.replace(groupedTile, (tile) => tile.replace(/\D/g, '')) : whole;
  const content = withoutComment(joined);
  // Tabs indent a comment, but tabs and then a space are an empty row before one.
  if (content !== joined && /^\s*"?$/.test(content) && !/\t\t +$/.test(content)) return undefined;
  const isList = content.length <= longestList;
  const bare = isList ? withoutQuotes(boardColumn(content) ?? content) : content;
  const { rows, isBoxed } = isList ? splitRows(bare) : { rows: [[content]], isBoxed: false };
  return {
    line,
    whole,
    text: bare.replace(/^[\s,;|]+|(?<![\s,;|])[\s,;|]+$/g, ''),
    cells: rows.length === 1 ? rows[0] : [],
    rows,
    isBoxed,
    isDrawn: /^ *[[({|].*[\])}|][ ,]*$/.test(bare),
    isFramed: /[/[({]/.test(bare),
    isRuling: /^[\s+|:=`─-╿-]*$/.test(content) && /--|==|──|```|[+┌└][-─]/.test(content),
    isBoardShaped: isBoardShaped(rows),
  };
}

/** The fields of a table's row. */
export function splitFields(text: string, delimiter = delimiterOf(text)): string[] {
  const parsed = text.includes('"') ? Papa.parse<string[]>(text, { delimiter }) : undefined;
  // Quotes that break the rules of CSV protect no delimiter.
  return parsed?.errors.length === 0 ? parsed.data[0] : text.split(delimiter);
}

export function delimiterOf(text: string): string {
  const unquoted = text.replace(/"[^"]*"/g, '');
  return ['\t', ';', '|'].find((each) => unquoted.includes(each)) ?? ',';
}

export function isCell(cell: string): boolean {
  return cellValue(cell) !== undefined;
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === '');
}

export function areEven(rows: Rows): boolean {
  return rows.every((row) => row.length === rows[0].length);
}

/** The cells of a row, if bars at its ends are no box. */
export function widthOf({ cells, isBoxed }: Line): number {
  return cells.length + (isBoxed ? 2 : 0);
}

export function usedWidth(rows: Rows): number {
  return rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
}

/** The middle length, so that one bad row does not decide it. */
export function usualLength(rows: Rows): number {
  const lengths = rows.map((row) => row.length).sort((a, b) => a - b);
  return lengths[Math.floor(lengths.length / 2)];
}

/** True of a puzzle, and of rows that mark their empty cells: then a blank row or column is no part of a board. */
export function writesEmptyCells(rows: Rows, { hasAllTiles }: BoardKind): boolean {
  if (hasAllTiles) return true;
  const filled = rows.filter((row) => !isBlank(row));
  const [left, right] = [Math.min(...filled.map((row) => row.findIndex(Boolean))), usedWidth(filled)];
  const cells = filled.flatMap((row) => row.slice(left, right));
  return !cells.includes('') && cells.some((cell) => cellValue(cell) === 0);
}

/** Titles with enough numbers or marks to pass for a damaged row: `Column 1,Column 2`, `--- Start ---`, `n = 3`. */
const rowLikeTitle = /^(\p{L}{2,}) [01] \1 [12]\b|^--+ \p{L}{2}.* --+$|^\p{L}+ = \d+$/u;

function isBoardShaped(rows: Rows): boolean {
  const cells = rows.length === 1 ? rows[0] : rows.flat();
  const filled = cells.filter((cell) => cell !== '');
  const words = filled.filter((cell) => !isCell(cell));
  if (words.length > 0 && rowLikeTitle.test(filled.join(' '))) return false;
  if (rows.length > 1 && rows[0].length > 1 && areEven(rows) && (rows.length > 2 || isCell(filled[0] ?? '')))
    return true;
  if (cells.length < 2 || /^\d{1,4}[/-]\d\d?[/-]\d{1,4}$/.test(rows.join('/'))) return false;
  // Letters alone are a header such as x,y,z, unless they are all one mark for an empty cell.
  if (words.every((word) => /^(.|#.*|-?[\d.oO]{1,6})$/u.test(word)))
    return (
      filled.some((cell) => /\d/.test(cell)) ||
      words.every((word) => word === words[0] || word.startsWith('#'))
    );
  const isDated = filled.length <= 8 && rows.length > 1 && /^\p{L}{3}/u.test(filled[0]);
  return filled.length > 2 && words.length * 2 <= filled.length && !isDated;
}

/** The start of a hex number, or one word with as many digits as a packed board that is no header, name or date. */
export function isPackedWord({ text, cells }: Line): boolean {
  if (text.startsWith('0x')) return true;
  if (cells.length > 2 || /^(?=.*[h-z])\p{L}{3,}[_=-]/iu.test(text)) return false;
  return /^\S{7,40}$/.test(text) && text.replace(/\D/g, '').length >= 7 && !/\d[./-]\d\d?[./-]\d/.test(text);
}

/** Such as #N/A, #REF! and #DIV/0!, in any language, and the #### of a column that is too narrow. */
const spreadsheetError = /^#(?:N\/[A-Z]|NV(?!\w)|[\p{Lu}¡¿/0_]{2,12}[!?](?! +\p{L})|##+(?=[,;\t]+[^,;\t]))/u;

/** A `#` starts a comment unless it stands where a cell should. */
function withoutComment(text: string): string {
  const at = text.indexOf('#');
  if (at < 0) return text;
  const [before, rest] = [text.slice(0, at), text.slice(at)];
  if (spreadsheetError.test(rest) || (/[/[({] *"?$/.test(before.slice(-4)) && !/^# +\p{L}/u.test(rest)))
    return text;
  if (text.length < longestList && /^#[^\s,;|/]*[\s,;|/]+[\d.,;_-]/.test(rest)) {
    const { rows } = splitRows(withoutQuotes(text));
    const cells = rows.flat();
    const isWhole =
      rows.length > 1
        ? areEven(rows)
        : /^#[^\s,;]*[,;]/.test(rest) || (cells.length > 8 && shapeOfList(cells.length));
    const isCommentedOut = before.trim() === '' && /^#\d/.test(rest);
    if (isWhole && !isCommentedOut && cells.filter((cell) => !isCell(cell)).length === 1) return text;
  }
  // Only before a sentence is a last separator an empty cell. In `2,4,8,#x` a cell is missing.
  return /^#+ +\S/.test(rest) ? before : before.replace(/[,;\t] *"?$/, '');
}

/** A table may hold whole boards in one column, with names or notes in the others. */
function boardColumn(text: string): string | undefined {
  if (!text.includes('/') || !separator.test(text) || /^\s*\{/.test(text)) return undefined;
  const isBoard = (field: string): boolean => {
    const rows = field.split(rowEnd).map((row) => splitRow(withoutQuotes(row)));
    return rows.length > 2
      ? rows[0].length > 1
      : rows.length > 1 &&
          rows[0].length > 1 &&
          areEven(rows) &&
          rows.flat().filter((cell) => !isCell(cell)).length < 2;
  };
  const isRow = (field: string): boolean =>
    /\S +\S/.test(field) && withoutQuotes(field).trim().split(/[ /]+/).every(isCell);
  const fields = splitFields(text).filter((field) => isBoard(field) || isRow(field));
  return fields.length === 1 && isBoard(fields[0]) ? fields[0] : undefined;
}

function withoutQuotes(text: string): string {
  if (/['’]/.test(text) && primedMove(text)) return text.replaceAll('"', '');
  return (
    text
      .replace(/([,;])\t/g, '$1')
      // A comma between thousands, in a cell that something else has already set apart.
      .replace(/(?<=^|[\t;"])\d{1,3},\d{3}(?=[\t;"]|$)/g, (cell) =>
        cell === text ? cell : cell.replace(',', ''),
      )
      .replace(/["'`‘’“”]/g, '')
  );
}

function splitRows(text: string): Pick<Line, 'rows' | 'isBoxed'> {
  const rows = text
    // A box around several rows.
    .replace(/^ *\|([^|]*)\| *$/, (all, inner: string) =>
      rowEnd.test(inner) || inner.includes(';') ? inner : all,
    )
    .replace(/[\])}][\s,;]*[[({]/g, '/')
    .replace(/[\])}][\s,;]*$|[[\](){}]/g, '')
    // Semicolons end rows in `1 2 3; 4 5 6`, and cells in `1; 2; 3`.
    .split(text.includes(';') && /\w[ ,]+\w/.test(text) ? /[/;]/ : rowEnd)
    .filter((row) => row.trim() !== '' || row.includes('\t'));
  // Bars that leave a square, or part cells in brackets, are no box but stand after and before empty cells.
  const isBoxed =
    rows.every((row) => box.test(row)) &&
    splitRow(rows[0] ?? '').length !== rows.length &&
    !(/^ *[[({]/.test(text) && !/[,;]/.test(text));
  const cells = rows.map((row) => splitRow(isBoxed ? row.replace(box, '$1') : row));
  // Any separator ends a row in `1 2 3 | 4 5 6 | 7 8 0`.
  const groups = rows.length === 1 && /\S +\S/.test(text) ? rows[0].split(separator).map(splitRow) : [];
  const isGrouped = groups.length > 1 && groups[0].length > 1 && areEven(groups) && groups.flat().length > 8;
  return { rows: isGrouped ? groups : cells, isBoxed: isBoxed && text.split('|').length > 3 };
}

function splitRow(row: string): string[] {
  return row
    .replace(/[^\S\t]+/g, ' ')
    .replace(/^ | $/g, '')
    .split(/ ?[,;\t|] ?| /);
}
