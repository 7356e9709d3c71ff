// What one line is: rules 1 to 3 of the grammar in read-boards.ts.

import Papa from 'papaparse';
import type { Given, Written } from '../engine/board-kind';
import { quote, refuse } from '../engine/input-error';
import { cellValue, type Rows } from './board';
import { type Dialect, isLong, readInline } from './grid';

/** Reads text that is meant as one board, or throws what is wrong with it. */
export type Read = () => Given;

/** Only JSON and scrambles are longer. */
const longestList = 3000;
/** `Scramble:`, `board 2 =`, `1.` or `(1)`, but not NumPy's `2. 0.` or a link's `https:`. */
const labelled = /^(\p{L}[\p{L}\d ]{0,24}[:=](?!\/)|\(?\d+[:)]|\d+\.(?!\s\d+\.(?!\d))(?=[\s\p{L}]))\s?/u;
/** Such as #N/A and #DIV/0!, in any language. */
const sheetError = /^#(N\/[A-Z]|NV\b|[\p{Lu}¡¿/0_]{2,12}[!?](?! \p{L}))/u;
const damagedCell = /^#|^(-?[\d.]+|nan|n\/a|inf)$/i;
const date = /\b(20[0-3]\d[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-]20[0-3]\d|\d\d?\/\d\d?\/\d\d)\b/;

/** A `#` starts a comment, unless it is quoted or stands for a cell. Gives nothing if that is the whole line. */
export function withoutComment(text: string): string | undefined {
  const at = text.replace(/"(?!# )[^"]*"|\[[^[\]]*\]/g, (quoted) => '_'.repeat(quoted.length)).indexOf('#');
  const [before, rest] = [text.slice(0, at), text.slice(at, at + longestList)];
  if (at < 0 || sheetError.test(rest)) return text;
  if (!/^\s*"?$/.test(before) || before.endsWith('\t\t '))
    return /^([/,;|]#(?!#* \p{L})|\S#\d)/u.test(before.slice(-1) + rest) ? text : before.replace(/"$/, '');
  // It is the first cell of `#,2,4`, and of a board whose rows are even only with it.
  return /^#+[,;|\t]+\d/.test(rest) || (/^#+ [\d#].*\//.test(rest) && areEven(splitRows(rest)))
    ? text
    : undefined;
}

/** A ruling, a code fence or a side number. In a spreadsheet, a lone 2048 tile is a row. */
export function isSkipped(text: string, { kind }: Dialect): boolean {
  if (/^ ?\d\d? ?$/.test(text) || (kind.hasAllTiles && /^\d\d?[,;\t]{2,}$/.test(text))) return true;
  return /^ ?(```|--+ ?$)/.test(text) || (/^[\s+|:=─-╿-]+$/.test(text) && /[+:=─-╿]/.test(text));
}

/** The boards of a line, or of the lines in a pair of brackets. None if it is a row or words. */
export function boardsIn(text: string, dialect: Dialect): Read[] {
  // A browser's console shows stored JSON in quotes.
  const json = /^["']\{.*\}["'] ?$/.test(text)
    ? text.replace(/^.|. ?$|\\(?=")|"(?="\w|":)/g, '')
    : bare(text);
  return (/^[[{]/.test(json) && jsonBoards(json, dialect)) || [inlineBoard(text, dialect) ?? []].flat();
}

function jsonBoards(text: string, dialect: Dialect): Read[] | undefined {
  let items: unknown[];
  try {
    items = [JSON.parse(text)].flat();
  } catch {
    return /^(\[\s*)?\{\s*"/.test(text) ? [() => refuse(`${quote(text)} is damaged JSON`)] : undefined;
  }
  const [first] = items;
  const areBoards = Array.isArray(first)
    ? Array.isArray(first[0]) || first.length > dialect.kind.sides.max
    : first instanceof Object || (typeof first === 'string' && /\/|^\w{8}/.test(first));
  // An array on one line needs only its brackets, and may be a row.
  if (!areBoards && !text.includes('\n')) return undefined;
  return (areBoards ? items : [items]).map((item) => () => readJson(item, dialect));
}

function readJson(json: unknown, dialect: Dialect): Given {
  const read = (value: unknown, goal = dialect.goal): Given => {
    const isCells = Array.isArray(value) && !value.flat().some((cell) => cell instanceof Object);
    const text = isCells ? JSON.stringify(value) : value;
    if (typeof text === 'string') return readField(text, { ...dialect, goal });
    return refuse('this JSON holds no board; give an array of rows, or an object with a "board"');
  };
  if (!(json instanceof Object) || Array.isArray(json)) return read(json);
  const { board, goal: own } = json as Record<string, unknown>;
  if (!own || !dialect.kind.hasAllTiles) return formBoard({ text: '', json }, dialect)?.() ?? read(board);
  const goal = typeof own === 'string' && /^[a-z]+$/i.test(own) ? own : read(own).board;
  return { ...read(board, goal), goal };
}

/** Text that must be one board, as a table's field must. There a list may have any length. */
export function readField(text: string, dialect: Dialect): Given {
  const read = inlineBoard(text || refuse('the field that should hold the board is empty'), dialect);
  return read?.() ?? { board: readInline([rowIn(text, dialect) ?? noBoard(text, dialect)], dialect, true) };
}

function inlineBoard(line: string, dialect: Dialect): Read | undefined {
  const [label = ''] = labelled.exec(bare(line)) ?? [];
  const content = line.replace(label, '');
  const text = bare(content);
  const own = formBoard({ text, label }, dialect);
  if (own || line.length > longestList) return own ?? (() => noBoard(line, dialect));
  const rows = splitRows(boardField(content) ?? content, dialect);
  // One word that is mostly digits is a packed board gone wrong.
  const isPacked = /^(?!\p{L}{3}).{7}/u.test(text) && 2 * text.replace(/\D/g, '').length > text.length;
  if ((isPacked || text.startsWith('0x')) && rows.flat().length === 1 && !label && !date.test(text))
    return () => noBoard(text, dialect);
  // Any other list may yet be a row of a wide puzzle or of a padded sheet.
  const isTooWide = rows[0].length > dialect.kind.sides.max && rows[0].every(Boolean);
  const isList = isTooWide || (label && isLong(rows[0], dialect));
  if ((rows.length === 1 && !isList) || !isShaped(text, rows)) return undefined;
  if (/\] ?\][\s,]*\[/.test(text)) return () => refuse('a list of boards in brackets must be JSON');
  return () => ({ board: readInline(rows, dialect, /[/[({]/.test(text) && !text.endsWith('/')) });
}

function formBoard(written: Written, dialect: Dialect): Read | undefined {
  const form = dialect.kind.forms.find((each) => each.matches(written, dialect));
  return form && (() => ({ board: form.read(written, dialect), twos: form.twos, warning: form.warning }));
}

/** The cells of a line that is no board. Nothing if it is words. */
export function rowIn(text: string, dialect: Dialect): Rows[number] | undefined {
  const rows = splitRows(text, dialect);
  return rows.length === 1 && rows[0].length > 1 && isShaped(text, rows) ? rows[0] : undefined;
}

export function noBoard(line: string, { kind }: Dialect): never {
  const text = bare(line);
  if (/^\S{1,300}\.[a-z]{2,4}$/i.test(text))
    refuse(`${quote(text)} looks like a file's name; read a file with --file`);
  if (text.includes('\ufffd')) refuse(`${quote(text)} is not text in UTF-8 or UTF-16`);
  const seems = /^\d{7,}$/.test(text) ? `${text.length} digits with nothing between them` : 'not a board';
  return refuse(`${quote(text)} is ${seems}; write a board like "${kind.example}"`);
}

/** Without the blank cells and the quotes around it. */
function bare(text: string): string {
  return text.replace(/^[\s,;|]+|(?<![\s,;|])[\s,;|]+$/g, '').replace(/^["'`‘“]([^"'`’”]*)["'`’”]$/, '$1');
}

const areEven = (rows: Rows): boolean => rows.every((row) => row.length > 1 && row.length === rows[0].length);

/** Whether a line is meant as cells, however damaged: it has more numbers than words, or one odd mark for empty. */
function isShaped(text: string, rows: Rows): boolean {
  const cells = rows.length === 1 ? rows[0] : rows.flat();
  const numbers = cells.filter((cell) => /^-?\d[\d.e+]*$/.test(cell)).length;
  const words = cells.filter((cell) => cellValue(cell) === undefined && !damagedCell.test(cell));
  const isMark = (word: string): boolean => word.length === 1 || (numbers > 0 && words.length > numbers);
  if (rows.length > 2 && areEven(rows) && text.includes('/')) return true;
  if (date.test(text)) return numbers > words.length + 3;
  // A number in a field of its own decides a tie, which `Puzzle 1` and `oops,4,,` both are.
  if (numbers === words.length && cells.includes('') && /(^|[,;\t|])\d+($|[,;\t|])/.test(text)) return true;
  return numbers > words.length || words.every((word) => word === words[0] && isMark(word));
}

/** A table may hold whole boards in one column, and names or figures in the others. */
function boardField(text: string): string | undefined {
  const isCells = (each: string): boolean => splitRows(each)[0].length > 1 && isShaped(each, splitRows(each));
  const boards = text.includes('/') ? splitFields(text).filter(isCells) : [];
  return boards.length === 1 && boards[0].includes('/') ? boards[0] : undefined;
}

export function splitFields(text: string, delimiter = delimiterOf(text)): string[] {
  return Papa.parse<string[]>(text, { delimiter }).data.at(0) ?? [];
}

export function delimiterOf(text: string): string {
  return ['\t', ';', '|'].find((each) => text.replace(/"[^"]*"/g, '').includes(each)) ?? ',';
}

function splitRows(written: string, dialect?: Dialect): Rows {
  const grouped = dialect?.kind.groupedTile;
  const text = (grouped ? written.replace(grouped, (tile) => tile.replace(/\D/g, '')) : written)
    .replace(/["'`‘’“”]|array\(|(?<=[,;])\t|\/ ?$|,?\n ?(?=\])|(?<=\[)\s+/g, '')
    .replace(/[\])}][\s,;]*[[({]/g, '/')
    // A line end parts rows too, unless they have brackets of their own.
    .replace(/,? ?\n/g, written.indexOf('[') === written.lastIndexOf('[') ? '/' : ' ')
    .replace(/[\])}][\s,;]*(?=[\])}]|$)|[[\](){}]/g, '');
  // A semicolon ends a row in `1 2; 3 0`, and a cell in `1; 2; 3`. The slash of #N/A ends none.
  return text
    .split(text.includes(';') && /\w[ ,]+\w/.test(text) ? /[/;]/ : /(?<!#\p{Lu}{1,3}|\b[nN])\//u)
    .map((row) => row.replace(/^ +|(?<! ) +$/g, ''))
    .map((row) => row.split(/[\s,;|]/.test(row) ? / ?[,;\t|] ?| +/ : /(?<=[\w.])-(?=[\w.])/));
}
