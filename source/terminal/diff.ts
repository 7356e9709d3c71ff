// Works out the output that turns one frame into another of its size. It starts and ends in the plain style, and
// expects the terminal not to wrap lines.

import { type Cell, charactersIn, isComplex, isSpace, simpleCharacterOf, styleOf } from './cells';
import type { Frame } from './frame';
import { changeStyle, compareStyles, hasPlainSpaces, plainStyle, spaceStyleOf, type Style } from './style';

/** Neighbouring cells that are written in one go. */
type Span = { readonly x: number; readonly y: number; readonly text: string };

/** Writing over this many unchanged cells takes no more bytes than moving the cursor past them. */
const longestGap = 4;

/** `canErase` says that erased cells take the current background colour. */
export function diff(before: Frame, after: Frame, canErase: boolean): string {
  const spans = new Map<Style, Span[]>();
  let wholeRows = '';
  for (let y = 0; y < after.rows; y++) {
    const [old, row] = [before.row(y), after.row(y)];
    if (Buffer.compare(bytesOf(old), bytesOf(row)) === 0) continue;
    if (row.some(isComplex)) wholeRows += writeRow(row, y);
    else addChangedSpans(spans, old, row, y);
  }
  return writeSpans(spans, canErase) + wholeRows;
}

const bytesOf = (row: Uint32Array): Uint8Array => new Uint8Array(row.buffer, row.byteOffset, row.byteLength);

/**
 * Terminals disagree on the width of emoji and of some scripts. So a row that has any is written whole, and each such
 * character is put on cleared cells and followed by a move to the next column. A wrong width then shifts nothing.
 */
function writeRow(row: Uint32Array, y: number): string {
  let output = moveTo(0, y);
  let style = plainStyle;
  for (const { x, text, width } of charactersIn(row)) {
    output += changeStyle(style, styleOf(row[x]));
    style = styleOf(row[x]);
    output += isComplex(row[x]) ? ' '.repeat(width) + moveTo(x, y) + text + moveTo(x + width, y) : text;
  }
  return output + changeStyle(style, plainStyle);
}

/** Each style is set once, because a colour takes more bytes than a move of the cursor. */
function writeSpans(spans: ReadonlyMap<Style, Span[]>, canErase: boolean): string {
  let output = '';
  let current = plainStyle;
  let cursor = { x: -1, y: -1 };
  for (const style of [...spans.keys()].sort(compareStyles)) {
    output += changeStyle(current, style);
    current = style;
    // Erasing is shorter than many spaces, and leaves the cursor above the next row of the same tile.
    const mayErase = canErase && hasPlainSpaces(style);
    for (const { x, y, text } of spans.get(style) ?? []) {
      const isErased = mayErase && text.length > 4 && /^ +$/.test(text);
      output += moveFrom(cursor, x, y) + (isErased ? `\x1b[${text.length}X` : text);
      cursor = { x: isErased ? x : x + text.length, y };
    }
  }
  return output + changeStyle(current, plainStyle);
}

const moveTo = (x: number, y: number): string => `\x1b[${y + 1};${x + 1}H`;

function moveFrom(cursor: { x: number; y: number }, x: number, y: number): string {
  if (y === cursor.y && x >= cursor.x) return x === cursor.x ? '' : `\x1b[${x - cursor.x}C`;
  return y === cursor.y + 1 && x === cursor.x ? '\x1b[B' : moveTo(x, y);
}

function addChangedSpans(spans: Map<Style, Span[]>, old: Uint32Array, row: Uint32Array, y: number): void {
  for (let x = 0; x < row.length; x++) {
    if (old[x] === row[x]) continue;
    const style = styleOfSpan(old, row, x);
    let last = x;
    for (let next = x + 1; next < row.length && next - last <= longestGap + 1; next++) {
      if (!looksRightIn(style, row[next])) break;
      if (old[next] !== row[next]) last = next;
    }
    let text = '';
    for (let next = x; next <= last; next++) text += simpleCharacterOf(row[next]);
    if (!spans.has(style)) spans.set(style, []);
    spans.get(style)?.push({ x, y, text });
    x = last;
  }
}

/** The style of the cell at `x`; but changed spaces take that of the changed character after them, if they can. */
function styleOfSpan(old: Uint32Array, row: Uint32Array, x: number): Style {
  let next = x + 1;
  while (isSpace(row[x]) && row[next] === row[x] && old[next] !== row[x]) next++;
  const isChanged = next < row.length && old[next] !== row[next];
  return styleOf(isChanged && looksRightIn(styleOf(row[next]), row[x]) ? row[next] : row[x]);
}

function looksRightIn(style: Style, cell: Cell): boolean {
  return styleOf(cell) === (isSpace(cell) ? spaceStyleOf(style) : style);
}
