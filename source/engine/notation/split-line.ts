/** A line of text cut into rows of cells. An empty spreadsheet cell is ''. */
export type Rows = string[][];

const separator = /[,;\t|]/;

export function splitLine(line: string): Rows {
  const text = withoutOtherColumns(
    line
      .replace(/#.*/, '')
      .replace(/([,;])\t/g, '$1')
      // A comma between thousands, in a cell that something else has already set apart.
      .replace(/(?<=^|[\t;"])\d{1,3},\d{3}(?=[\t;"]|$)/g, (grouped) => grouped.replace(',', ''))
      .replace(/[│┃║]/g, '|')
      .replace(/["'`‘’“”]/g, ''),
  );
  return text
    .replace(/[\])}][\s,;]*[[({]/g, '/')
    .replace(/[\])}][\s,;]*$|[[\](){}]/g, '')
    .split(semicolonsEndRows(text) ? /[/;]/ : '/')
    .filter((row) => row.trim() !== '' || row.includes('\t'))
    .map(splitRow);
}

/** A table may hold whole boards in one column, with names or notes in the others. */
function withoutOtherColumns(text: string): string {
  const boards = text.split(separator).filter((field) => /\S +\S.*\/.*\//.test(field.slice(0, 1000)));
  return boards.length === 1 ? boards[0] : text;
}

/** True of `1 2 3; 4 5 6; 7 8 0`, and false of `1; 2; 3`. */
function semicolonsEndRows(text: string): boolean {
  return text.includes(';') && /\w[ ,]+\w/.test(text);
}

function splitRow(row: string): string[] {
  const unframed = row.replace(/^ *\|(.*)\| *$/, '$1');
  const fields = unframed.split(separator).map((field) => field.trim());
  return fields.flatMap((field) => field.split(/\s+/));
}

/** The ruled lines of a drawn or Markdown table, and a code fence. */
export function isRuling(line: string): boolean {
  return /^[\s+|:=`─-╿-]*$/.test(line) && /--|==|──|```/.test(line);
}

/** The number in a cell, or nothing when it holds something else. */
export function cellValue(cell: string): number | undefined {
  if (/^[._x–—·-]?$/i.test(cell)) return 0;
  return /^\d+(\.0{1,2})?$/.test(cell) ? Number(cell) : undefined;
}
