import { type Cell, cellAt, type Grid, type Size } from './grid';
import { changePen, comparePens, leaveSameBlank, type Pen, plainPen } from './pen';

type Stroke = { readonly x: number; readonly y: number; readonly text: string };

/** Writing over this many unchanged cells is no dearer than jumping them. */
const longestBridge = 4;

function canDraw(pen: Pen, cell: Cell): boolean {
  return cell.pen === pen || (cell.character === ' ' && leaveSameBlank(pen, cell.pen));
}

/** The output that turns one grid into another. Each pen is taken up once, since colours cost more than jumps. */
export function paint(before: Grid, after: Grid, size: Size): string {
  let output = '';
  let pen = plainPen;
  let cursor = { x: 0, y: -1 };
  for (const [next, strokes] of [...strokesByPen(before, after, size)].sort(([a], [b]) =>
    comparePens(a, b),
  )) {
    output += changePen(pen, next);
    pen = next;
    for (const { x, y, text } of strokes) {
      output += (y === cursor.y && x > cursor.x ? `\x1b[${x - cursor.x}C` : `\x1b[${y + 1};${x + 1}H`) + text;
      cursor = { x: x + text.length, y };
    }
  }
  return output + changePen(pen, plainPen);
}

function strokesByPen(before: Grid, after: Grid, { columns, rows }: Size): Map<Pen, Stroke[]> {
  const strokes = new Map<Pen, Stroke[]>();
  for (let y = 0; y < rows; y++) {
    if (before[y] === after[y]) continue;
    const isChanged = (x: number): boolean => {
      const [old, cell] = [cellAt(before, x, y), cellAt(after, x, y)];
      return old.character !== cell.character || !canDraw(old.pen, cell);
    };
    for (let x = 0; x < columns; x++) {
      if (!isChanged(x)) continue;
      const { pen } = cellAt(after, x, y);
      let text = '';
      let length = 0;
      while (x + text.length < columns && text.length - length <= longestBridge) {
        const cell = cellAt(after, x + text.length, y);
        if (!canDraw(pen, cell)) break;
        if (isChanged(x + text.length)) length = text.length + 1;
        text += cell.character;
      }
      const stroke = { x, y, text: text.slice(0, length) };
      if (!strokes.get(pen)?.push(stroke)) strokes.set(pen, [stroke]);
      x += length - 1;
    }
  }
  return strokes;
}
