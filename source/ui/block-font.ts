/** Five rows of pixels to a glyph, parted by spaces. */
// prettier-ignore
const glyphs: Partial<Record<string, string>> = {
  0: '### #.# #.# #.# ###', 1: '.#. ##. .#. .#. ###', 2: '### ..# ### #.. ###', 3: '### ..# .## ..# ###',
  4: '#.# #.# ### ..# ..#', 5: '### #.. ### ..# ###', 6: '### #.. ### #.# ###', 7: '### ..# ..# ..# ..#',
  8: '### #.# ### #.# ###', 9: '### #.# ### ..# ###',
  A: '.#. #.# ### #.# #.#', B: '##. #.# ##. #.# ##.', C: '.## #.. #.. #.. .##', D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###', F: '### #.. ##. #.. #..', G: '.### #... #.## #..# .##.', H: '#.# #.# ### #.# #.#',
  I: '### .#. .#. .#. ###', K: '#.# #.# ##. #.# #.#', L: '#.. #.. #.. #.. ###', M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#', O: '.##. #..# #..# #..# .##.', P: '##. #.# ##. #.. #..', R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.', T: '### .#. .#. .#. .#.', U: '#.# #.# #.# #.# ###', V: '#.# #.# #.# #.# .#.',
  W: '#...# #...# #.#.# ##.## #...#', Y: '#.# #.# .#. .#. .#.', k: '#.. #.# ##. #.# #.#',
  '-': '... ... ### ... ...', '?': '##. ..# .#. ... .#.', '%': '#.# ..# .#. #.. #.#', '!': '# # # . #',
  '.': '. . . . #', ',': '.. .. .. .# #.', ':': '. # . # .', ' ': '. . . . .',
};

/** Indexed by four bits: top left, top right, bottom left, bottom right. */
const quadrants = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** Text as rows of pixels. A pixel is a quarter of a cell, and so twice as tall as wide. */
export type Bitmap = readonly string[];

/** Pixels across: an upright stroke, the hole between two, and the space between glyphs. */
type Weight = { readonly stem: number; readonly hole: number; readonly space: number };

/** The text at exactly this height, which is 5 or more, and as wide as fits; or nothing. */
export function drawText(text: string, width: number, height: number): Bitmap | undefined {
  const shapes = Array.from(text, (character) => (glyphs[character] ?? '. . . . .').split(' '));
  const bar = Math.floor((height + 1) / 5);
  const holes = height - 3 * bar;
  const heights = [bar, Math.floor(holes / 2), bar, Math.ceil(holes / 2), bar];
  for (const weight of weightsFor(bar, Math.ceil(holes / 2))) {
    const lines = heights.map((_, row) =>
      shapes.map((shape) => stretch(shape[row], widthsOf(shape, weight))).join('.'.repeat(weight.space)),
    );
    if (lines[0].length <= width)
      return lines.flatMap((line, row) => new Array<string>(heights[row]).fill(line));
  }
  return undefined;
}

/** From square strokes down to the thinnest. */
function weightsFor(bar: number, holeHeight: number): Weight[] {
  const weights = [{ stem: 2 * bar, hole: bar + holeHeight, space: 2 * bar }];
  for (let stem = 2 * bar; stem > 0; stem--) {
    const space = Math.ceil(stem / 2);
    if (stem < 2 * bar) weights.push({ stem, hole: stem + 1, space });
    weights.push({ stem, hole: stem, space });
  }
  return weights;
}

function widthsOf(shape: readonly string[], { stem, hole }: Weight): number[] {
  if (shape[0].length === 2) return [Math.ceil(stem / 2), Math.ceil(stem / 2)];
  if (shape[0].length !== 3) return Array.from(shape[0], () => stem);
  const hasCentralStem = shape[3] === '.#.';
  const side = (stem + hole) / 2;
  return hasCentralStem ? [Math.floor(side), stem, Math.ceil(side)] : [stem, hole, stem];
}

function stretch(row: string, widths: readonly number[]): string {
  return widths.map((width, column) => row[column].repeat(width)).join('');
}

/** Lines of cells with the bitmap's top left pixel at `left`, `top`. */
export function toCells(bitmap: Bitmap, columns: number, rows: number, left: number, top: number): string[] {
  const bit = (x: number, y: number): number => Number(y >= top && bitmap.at(y - top)?.[x - left] === '#');
  const cell = (x: number, y: number): string =>
    quadrants[bit(x, y) + 2 * bit(x + 1, y) + 4 * bit(x, y + 1) + 8 * bit(x + 1, y + 1)];
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(2 * column, 2 * row)).join(''),
  );
}
