/** A colour for true-colour terminals, and the one of 256 that stands in for it. Rounding would turn beige pink. */
export type Shade = readonly [hex: string, index: number];

export type Palette = {
  readonly board: Shade;
  readonly slot: Shade;
  /** The box around a score. */
  readonly panel: Shade;
  readonly darkInk: Shade;
  readonly lightInk: Shade;
  /** Light ink is preferred wherever it reaches this contrast. */
  readonly leastContrast: number;
  /** For 2, 4, 8, … 131072. */
  readonly tiles: readonly Shade[];
  readonly fringes: readonly Shade[];
  readonly loose: Shade;
  readonly movable: Shade;
  readonly settled: Shade;
  readonly covered: Shade;
  /** Text on the terminal's own background, so each is a middle tone that reads on black and on white. */
  readonly tones: Record<'accent' | 'good' | 'bad' | 'gold' | 'magic', Shade>;
};

const tones: Palette['tones'] = {
  accent: ['#de7226', 166],
  good: ['#3a9d5d', 29],
  bad: ['#e04f45', 167],
  gold: ['#b98a00', 136],
  magic: ['#a066e0', 134],
};

// prettier-ignore
const beige: Palette = {
  board: ['#9c8b79', 244], slot: ['#b3a493', 247], panel: ['#776859', 240],
  darkInk: ['#54493d', 237], lightInk: ['#ffffff', 231], leastContrast: 3,
  tiles: [
    ['#f6efe6', 255], ['#f0dcb2', 223], ['#f6b272', 215], ['#e4702a', 166], ['#e5554f', 167], ['#b9272b', 124],
    ['#f5df6e', 227], ['#b3cc55', 149], ['#3f9c5a', 29], ['#1c8fa6', 31], ['#ffbe0b', 220], ['#3b68d2', 26],
    ['#7a4ccd', 98], ['#bd3fae', 163], ['#82194a', 89], ['#1d3c6c', 18], ['#26221d', 234],
  ],
  fringes: [['#de5b4c', 167], ['#f5c451', 221], ['#3f9c5a', 29], ['#3b7fd2', 32], ['#8a5bd0', 98]],
  loose: ['#f0dcb2', 223], movable: ['#fffaf0', 231], settled: ['#4f8f63', 65], covered: ['#5f4d78', 60],
  tones,
};

// prettier-ignore
const dark: Palette = {
  board: ['#242837', 235], slot: ['#31364a', 237], panel: ['#31364a', 237],
  darkInk: ['#14161f', 233], lightInk: ['#f4f6ff', 231], leastContrast: 4,
  tiles: [
    ['#4d5675', 60], ['#46699f', 25], ['#3d9bd1', 38], ['#35c0b0', 43], ['#56b864', 71], ['#a9cf54', 149],
    ['#f0d264', 222], ['#f09d4a', 215], ['#e8654f', 203], ['#c7366f', 161], ['#ffd400', 220], ['#a143c9', 128],
    ['#6246e0', 57], ['#b7a4ff', 147], ['#ffa8d4', 218], ['#a5f3e4', 158], ['#ffffff', 231],
  ],
  fringes: [['#e8657a', 204], ['#f0c05a', 221], ['#56b884', 72], ['#4d9de0', 74], ['#a883f0', 141]],
  loose: ['#55608a', 60], movable: ['#9fb0e8', 147], settled: ['#1f6b5c', 23], covered: ['#5a3d86', 54],
  tones: { ...tones, accent: ['#3d8fd6', 32] },
};

// Neighbouring values alternate between light and dark, and hues lie on the blue-orange axis that most
// colour-blind players see.
// prettier-ignore
const contrast: Palette = {
  board: ['#000000', 16], slot: ['#262626', 235], panel: ['#000000', 16],
  darkInk: ['#000000', 16], lightInk: ['#ffffff', 231], leastContrast: 4.6,
  tiles: [
    ['#ffffff', 231], ['#005fd7', 26], ['#ffff5f', 227], ['#af4a00', 130], ['#87d7ff', 117], ['#87005f', 89],
    ['#ffaf00', 214], ['#005f5f', 23], ['#ffd7ff', 225], ['#5f00d7', 56], ['#ffd700', 220], ['#626262', 241],
    ['#00d7af', 43], ['#0000af', 19], ['#ffd7af', 223], ['#5f5f00', 58], ['#afafff', 147],
  ],
  fringes: [['#ffaf00', 214], ['#005fd7', 26], ['#ffffff', 231], ['#87005f', 89], ['#87d7ff', 117]],
  loose: ['#ffffff', 231], movable: ['#ffd700', 220], settled: ['#005fd7', 26], covered: ['#626262', 241],
  tones: { ...tones, accent: ['#0a7be0', 32], good: ['#0a7be0', 32], bad: ['#cc5500', 166] },
};

export const palettes = { beige, dark, contrast };
