type Rgb = readonly number[];

/** Reads `#rrggbb`, or `ansi256(n)` for n from 16 up, where terminals agree on the colour. */
function rgbOf(colour: string): Rgb {
  if (colour.startsWith('#'))
    return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  const index = Number(colour.slice('ansi256('.length, -1));
  if (index >= 232) return new Array<number>(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1]
    .map((place) => Math.floor((index - 16) / place) % 6)
    .map((step) => step && 55 + 40 * step);
}

function luminanceOf(colour: string): number {
  const [red, green, blue] = rgbOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrastOf(a: string, b: string): number {
  const ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
