/** Five rows of pixels to a glyph, parted by spaces. */
const glyphs: Partial<Record<string, string>> = {
  '0': '### #.# #.# #.# ###',
  '1': '.#. ##. .#. .#. ###',
  '2': '### ..# ### #.. ###',
  '3': '### ..# .## ..# ###',
  '4': '#.# #.# ### ..# ..#',
  '5': '### #.. ### ..# ###',
  '6': '### #.. ### #.# ###',
  '7': '### ..# ..# ..# ..#',
  '8': '### #.# ### #.# ###',
  '9': '### #.# ### ..# ###',
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  G: '.### #... #.## #..# .##.',
  I: '### .#. .#. .#. ###',
  K: '#.# #.# ##. #.# #.#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  O: '.##. #..# #..# #..# .##.',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  V: '#.# #.# #.# #.# .#.',
  Y: '#.# #.# .#. .#. .#.',
  k: '#.. #.# ##. #.# #.#',
  '×': '... #.# .#. #.# ...',
  '-': '... ... ### ... ...',

  '?': '##. ..# .#. ... .#.',
  '%': '#.# ..# .#. #.. #.#',
  ' ': '. . . . .',
};

/** Indexed by four bits: top left, top right, bottom left, bottom right. */
const quadrants = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** Quarter cells to a pixel, across and down; largest first. */
const scales = [
  [4, 2],
  [2, 1],
  [1, 1],
];

function pixelsOf(text: string): string[] {
  const shapes = text.split('').map((character) => (glyphs[character] ?? '. . . . .').split(' '));
  return [0, 1, 2, 3, 4].map((row) => shapes.map((shape) => shape[row]).join('.'));
}

/** The text in the largest block letters that fit a box with `margin` columns to spare, centred; or nothing. */
export function blockLines(text: string, columns: number, rows: number, margin = 0): string[] | undefined {
  const pixels = pixelsOf(text);
  const width = pixels[0].length;
  // Only the largest letters need room above and below too.
  const scale = scales.find(
    ([across, down]) =>
      width * across <= (columns - margin) * 2 && 5 * down <= 2 * (rows - margin * (down - 1)),
  );
  if (!scale) return undefined;

  const [across, down] = scale;
  const left =
    across === 1 ? Math.floor(columns - width / 2) : 2 * Math.floor(columns / 2 - (width * across) / 4);
  const top = Math.ceil(rows - (5 * down) / 2);
  const bit = (x: number, y: number): number =>
    Number(
      y >= top &&
        y < top + 5 * down &&
        pixels[Math.floor((y - top) / down)][Math.floor((x - left) / across)] === '#',
    );
  const cell = (x: number, y: number): string =>
    quadrants[bit(x, y) + 2 * bit(x + 1, y) + 4 * bit(x, y + 1) + 8 * bit(x + 1, y + 1)];
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(2 * column, 2 * row)).join(''),
  );
}
