import type { Settings } from '../../storage/settings';
import type { ColourDepth } from '../../terminal/abilities';
import { contrastOf } from './contrast';
import { type Palette, palettes, type Shade } from './palettes';

/** A surface and the text on it. What is left out is the terminal's own colour. */
export type Swatch = {
  readonly face?: string;
  readonly ink?: string;
  /** Many terminals turn bold black into grey. */
  readonly shunsBold?: boolean;
};

export type Tone = keyof Palette['tones'];

export type Theme = Record<'slot' | 'panel' | 'loose' | 'movable' | 'settled' | 'covered', Swatch> & {
  readonly board?: string;
  readonly tiles: readonly Swatch[];
  readonly fringes: readonly Swatch[];
  readonly tones: Partial<Record<Tone, string>>;
  /** Bold turns the terminal's own colours bright, and a line of bright text is faint on a light background. */
  readonly shunsBold?: boolean;
};

const colourless: Theme = {
  slot: {},
  panel: {},
  loose: {},
  movable: {},
  settled: {},
  covered: {},
  tiles: [{}],
  fringes: [{}],
  tones: {},
};

const light = (face: string): Swatch => ({ face, ink: 'whiteBright' });
const dark = (face: string): Swatch => ({ face, ink: 'black', shunsBold: true });

/** No tile is black or bright white, since either may be the background. The last few differ by their ink. */
const sixteenColours: Theme = {
  slot: {},
  panel: light('blackBright'),
  tiles: [
    ...[
      light('blackBright'),
      dark('white'),
      dark('yellow'),
      light('redBright'),
      light('red'),
      light('magenta'),
    ],
    ...[
      light('blue'),
      dark('cyan'),
      dark('green'),
      dark('greenBright'),
      dark('yellowBright'),
      dark('magentaBright'),
    ],
    ...[light('blueBright'), dark('cyanBright')],
    ...['red', 'blue', 'magenta'].map((face) => ({ face, ink: 'yellowBright' })),
  ],
  fringes: [light('red'), dark('yellow'), dark('green'), light('blue'), light('magenta')],
  loose: dark('yellow'),
  movable: dark('yellowBright'),
  settled: light('blue'),
  covered: light('magenta'),
  tones: { accent: 'magenta', good: 'green', bad: 'red', gold: 'yellow', magic: 'magenta' },
  shunsBold: true,
};

export function themeFor(name: Settings['theme'], depth: ColourDepth): Theme {
  if (depth === 'none') return colourless;
  if (depth === '16' || name === 'terminal') return sixteenColours;

  const palette = palettes[name];
  const colour = ([hex, index]: Shade): string => (depth === 'true' ? hex : `ansi256(${index})`);
  const swatch = (shade: Shade): Swatch => {
    const face = colour(shade);
    const isDark = contrastOf(face, colour(palette.lightInk)) >= palette.leastContrast;
    return { face, ink: colour(isDark ? palette.lightInk : palette.darkInk) };
  };
  return {
    board: colour(palette.board),
    slot: swatch(palette.slot),
    panel: swatch(palette.panel),
    loose: swatch(palette.loose),
    movable: swatch(palette.movable),
    settled: swatch(palette.settled),
    covered: swatch(palette.covered),
    tiles: palette.tiles.map(swatch),
    fringes: palette.fringes.map(swatch),
    tones: Object.fromEntries(Object.entries(palette.tones).map(([tone, shade]) => [tone, colour(shade)])),
  };
}

export function swatchOf(value: number, { tiles }: Theme): Swatch {
  return tiles[Math.min(Math.log2(value), tiles.length) - 1];
}
