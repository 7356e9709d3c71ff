import type { Settings } from '../storage/settings';
import type { ColourDepth } from '../terminal/abilities';
import { type Palette, palettes, type Shade } from './palettes';

/** A surface and the text on it. What is left out is the terminal's own colour. Bold black often turns grey. */
export type Swatch = Readonly<{ background?: string; color?: string; isNeverBold?: boolean }>;

export type Tone = keyof Palette['tones'];

type Surface = 'slot' | 'loose' | 'movable' | 'home' | 'covered' | 'highlight' | 'gold';

export type Theme = Record<Surface, Swatch> & {
  readonly board?: string;
  readonly tiles: readonly Swatch[];
  readonly fringes: readonly Swatch[];
  readonly tones: Partial<Record<Tone, string>>;
};

const colourless: Theme = {
  ...{ slot: {}, loose: {}, movable: {}, home: {}, covered: {}, highlight: {}, gold: {} },
  tiles: [{}],
  fringes: [{}],
  tones: {},
};

const light = (background: string): Swatch => ({ background, color: 'whiteBright' });
const dark = (background: string): Swatch => ({ background, color: 'black', isNeverBold: true });
const golden = (background: string): Swatch => ({ background, color: 'yellowBright' });

/** No tile is black or bright white, since either may be the background. The last few differ by their text. */
// prettier-ignore
const sixteenColours: Theme = {
  slot: {},
  tiles: [
    light('blackBright'), dark('white'), dark('yellowBright'), dark('yellow'), light('redBright'), light('red'),
    dark('magentaBright'), light('magenta'), light('blueBright'), light('blue'), dark('greenBright'), dark('green'),
    dark('cyanBright'), dark('cyan'), golden('red'), golden('blue'), golden('magenta'),
  ],
  fringes: [light('red'), dark('yellow'), dark('green'), light('blue'), light('magenta'),
    dark('white'), dark('redBright'), dark('cyanBright'), light('blackBright'), dark('greenBright')],
  loose: dark('yellow'), movable: dark('yellowBright'), home: light('blue'), covered: light('magenta'),
  highlight: dark('cyan'), gold: dark('yellowBright'),
  tones: { accent: 'magenta', good: 'green', bad: 'red', gold: 'yellow', magic: 'magenta' },
};

/** The Linux console has only the eight plain backgrounds, so they come round again with other text. */
// prettier-ignore
const consoleColours: Theme = {
  ...sixteenColours,
  tiles: [
    dark('white'), dark('cyan'), dark('green'), dark('yellow'), light('red'), light('magenta'), light('blue'),
    light('cyan'), light('green'), light('yellow'), golden('red'), golden('magenta'), golden('blue'),
    golden('cyan'), golden('green'), dark('red'), dark('magenta'),
  ],
  fringes: [...sixteenColours.fringes.slice(0, 6), dark('red'), light('cyan'), golden('blue'), light('green')],
  movable: dark('white'), gold: dark('yellow'),
};

export function themeFor(name: Settings['theme'], depth: ColourDepth): Theme {
  if (depth === 'none') return colourless;
  if (depth === 'linux') return consoleColours;
  if (depth === '16' || name === 'terminal') return sixteenColours;

  const palette = palettes[name];
  const colour = ([hex, index]: Shade): string => (depth === 'true' ? hex : `ansi256(${index})`);
  const swatch = (shade: Shade, lightText = palette.lightText): Swatch => {
    const background = colour(shade);
    const isDark = contrastOf(background, colour(lightText)) >= palette.leastContrast;
    return { background, color: colour(isDark ? lightText : palette.darkText) };
  };
  return {
    board: colour(palette.board),
    slot: swatch(palette.slot),
    loose: swatch(palette.loose),
    movable: swatch(palette.movable),
    home: swatch(palette.home),
    covered: swatch(palette.covered),
    highlight: swatch(palette.highlight),
    gold: swatch(palette.gold),
    tiles: palette.tiles.map((shade, index) => swatch(shade, 2 << index >= 2048 ? palette.gold : undefined)),
    fringes: palette.fringes.map((shade) => swatch(shade)),
    tones: Object.fromEntries(Object.entries(palette.tones).map(([tone, shade]) => [tone, colour(shade)])),
  };
}

/** The colours of a 2048 tile. */
export function swatchOf(value: number, { tiles }: Theme): Swatch {
  return tiles[Math.min(Math.log2(value), tiles.length) - 1];
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrastOf(a: string, b: string): number {
  const ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminanceOf(colour: string): number {
  const [red, green, blue] = rgbOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Reads `#rrggbb`, or `ansi256(n)` for n from 16 up, where terminals agree on the colour. */
function rgbOf(colour: string): number[] {
  if (colour.startsWith('#'))
    return [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  const index = Number(colour.slice('ansi256('.length, -1));
  if (index >= 232) return new Array<number>(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1]
    .map((place) => Math.floor((index - 16) / place) % 6)
    .map((step) => step && 55 + 40 * step);
}
