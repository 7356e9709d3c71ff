import { cellValue, isRuling, type Rows, splitLine } from './split-line';

/** The unchecked cells of one board, and the line on which it starts. */
export type Grid = { readonly line: number; readonly rows: Rows };

type Row = { readonly line: number; readonly cells: string[] };

const isBlank = (cells: string[]): boolean => cells.every((cell) => cell === '');

/** Finds the boards in a text: one to a line, or each a block of lines. */
export function findGrids(text: string): Grid[] {
  const grids: Grid[] = [];
  let block: Row[] = [];
  const endBlock = (): void => {
    for (const grid of cutBlock(block)) grids.push(grid);
    block = [];
  };

  let title: Grid | undefined;
  for (const [index, content] of text
    .normalize('NFKC')
    .split(/\r\n|\r|\n/)
    .entries()) {
    if (isRuling(content) || /^\s*"?#/.test(content)) continue;
    const line = index + 1;
    const rows = splitLine(content);
    if (rows.length === 0) {
      endBlock();
    } else if (grids.length === 0 && block.every(({ cells }) => isBlank(cells)) && isTitle(rows)) {
      title ??= { line, rows };
      block = [];
    } else if (rows.length > 1 || isFlatList(rows[0]) || (isTitle(rows) && rows[0].length < 3)) {
      endBlock();
      grids.push({ line, rows });
    } else {
      block.push({ line, cells: rows[0] });
    }
  }
  endBlock();
  // With nothing under it, it was no title but a board gone wrong.
  return grids.length === 0 && title ? [title] : joinParts(grids);
}

/** Puts together a board that blank lines have cut apart, when the parts make exactly a square. */
function joinParts(grids: Grid[]): Grid[] {
  const joined: Grid[] = [];
  for (let index = 0; index < grids.length;) {
    const { line, rows } = grids[index];
    const width = Math.min(rows[0].length, 8);
    const parts = [rows];
    while (parts.flat().length < width && index + parts.length < grids.length)
      parts.push(grids[index + parts.length].rows);
    const isSquare = parts.flat().length === width && parts.flat().every((cells) => cells.length === width);
    joined.push({ line, rows: isSquare ? parts.flat() : rows });
    index += isSquare ? parts.length : 1;
  }
  return joined;
}

/** Mostly words; or a word and a date; or one cell alone, as in "2048". */
function isTitle(rows: Rows): boolean {
  const cells = rows.flat();
  const filled = cells.filter((cell) => cell !== '');
  const numbers = filled.filter((cell) => cellValue(cell) !== undefined).length;
  if (numbers === filled.length) return cells.length === 1;
  const isDated = rows.length > 1 && filled.length <= 8 && /^\p{L}{3}/u.test(filled[0]);
  return numbers * 2 < filled.length || filled.length < 3 || isDated;
}

function isFlatList(cells: string[]): boolean {
  return cells.length > 8 && !isBlank(cells);
}

/** Cuts lines that follow each other into squares. */
function cutBlock(lines: Row[]): Grid[] {
  const filled = lines.filter(({ cells }) => !isBlank(cells));
  if (filled.length === 0) return [];
  // The middle length, so that one bad row spoils only its own board.
  const width = filled.map(({ cells }) => cells.length).sort((a, b) => a - b)[Math.floor(filled.length / 2)];
  // An empty spreadsheet row is either a row of a board or a space between boards: the count tells which.
  const isSpacer = (row: Row, index: number): boolean => index % (width + 1) === width && isBlank(row.cells);
  const readings = [lines, lines.filter((row, index) => !isSpacer(row, index)), filled];
  const rows = readings.find((reading) => reading.length % width === 0);
  if (!rows || width < 3) return [toGrid(filled)];
  return Array.from({ length: rows.length / width }, (_, board) =>
    toGrid(rows.slice(board * width, (board + 1) * width)),
  );
}

function toGrid(rows: Row[]): Grid {
  return { line: rows[0].line, rows: rows.map(({ cells }) => cells) };
}
