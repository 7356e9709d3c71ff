// A cell is one number, so that rows are copied and compared as plain memory: a style's id in the high 16 bits, and a
// code in the low 16. A simple character is its own code. Any other is complex, and gets a code for each of its cells
// when it is first met. It is drawn only where all of those stand in order, so a row may be cut or covered anywhere.

import textWidth, { charactersOf, isSimple, printable } from './characters';
import { plainStyle, restyle, spaceStyleOf, type Style, styles } from './style';

export type Cell = number;

export const blank: Cell = 0x20;

/** Above every simple character. */
const firstComplexCode = 0x2800;
const codeCount = 0x10000;

const firstCodes = new Map<string, number>();
const complexCharacters = new Map<number, { readonly text: string; readonly width: number }>();
let nextCode = firstComplexCode;

const codeOf = (cell: Cell): number => cell & 0xffff;

export const styleOf = (cell: Cell): Style => styles[cell >>> 16];
export const isSpace = (cell: Cell): boolean => codeOf(cell) === blank;
export const isComplex = (cell: Cell): boolean => codeOf(cell) >= firstComplexCode;
export const simpleCharacterOf = (cell: Cell): string => String.fromCharCode(codeOf(cell));

function codesOf(character: string): number[] {
  if (isSimple(character)) return [character.charCodeAt(0)];
  const width = textWidth(character);
  if (width === 0 || (!firstCodes.has(character) && nextCode + width > codeCount))
    return new Array<number>(width).fill('?'.charCodeAt(0));
  const first = firstCodes.get(character) ?? nextCode;
  if (first === nextCode) {
    firstCodes.set(character, first);
    complexCharacters.set(first, { text: character, width });
    nextCode += width;
  }
  return Array.from({ length: width }, (_, index) => first + index);
}

/** Turns a line of styled text from Ink into cells. */
export function parseLine(line: string): Uint32Array {
  const cells: Cell[] = [];
  let style = plainStyle;
  // eslint-disable-next-line no-control-regex -- texts and the parameters of styles, in turns
  for (const [index, part] of line.split(/\x1b\[([\d;:]*)m/).entries()) {
    if (index % 2 === 1) style = restyle(style, part);
    else
      for (const character of charactersOf(printable(part)))
        for (const code of codesOf(character))
          cells.push(((code === blank ? spaceStyleOf(style) : style).id << 16) | code);
  }
  return new Uint32Array(cells);
}

export type PlacedCharacter = { readonly x: number; readonly text: string; readonly width: number };

/** What a row shows, from left to right. What is left of a partly covered character shows as spaces. */
export function* charactersIn(row: Uint32Array): Generator<PlacedCharacter> {
  for (let x = 0; x < row.length;) {
    const { text, width } = characterAt(row, x);
    yield { x, text, width };
    x += width;
  }
}

function characterAt(row: Uint32Array, x: number): Omit<PlacedCharacter, 'x'> {
  if (!isComplex(row[x])) return { text: simpleCharacterOf(row[x]), width: 1 };
  const character = complexCharacters.get(codeOf(row[x]));
  let cells = 1;
  while (character && cells < character.width && row[x + cells] === row[x] + cells) cells++;
  return cells === character?.width ? character : { text: ' ', width: 1 };
}
