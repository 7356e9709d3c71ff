/** A negative width sets the column flush left. */
export type Column<Row> = Readonly<{ title: string; width: number; text: (row: Row) => string }>;

/** On a screen, where a line cannot grow, a long name is cut short. */
export function tableLine<Row>(columns: readonly Column<Row>[], row?: Row, mayGrow = false): string {
  return columns
    .map(({ title, width, text }) => {
      const cell = row === undefined ? title : text(row);
      if (width > 0) return cell.padStart(width);
      return cell.length > -width && !mayGrow ? `${cell.slice(0, -width - 1)}…` : cell.padEnd(-width);
    })
    .join(' ')
    .trimEnd();
}

/** Shares out the room that a table leaves on a line of this width. */
export function spread<Row>(columns: readonly Column<Row>[], line: number): Column<Row>[] {
  const used = columns.reduce((sum, { width }) => sum + Math.abs(width) + 1, -1);
  const share = Math.max(0, Math.floor((line - used) / columns.length));
  return columns.map((column) => ({ ...column, width: column.width + Math.sign(column.width) * share }));
}

/** A line of titles, then a line for each row. */
export function tabulate<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  return [tableLine(columns), ...rows.map((row) => tableLine(columns, row, true))];
}

/** A row for a screen reader, where no column has a title above it. */
export function spellOut<Row>(columns: readonly Column<Row>[], row: Row): string {
  return columns.flatMap(({ title, text }) => (text(row) === '-' ? [] : `${title} ${text(row)}`)).join(', ');
}
