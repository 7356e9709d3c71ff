/** A colour for true-colour terminals, and the one of 256 that stands in for it. Rounding would turn beige pink. */
export type Shade = readonly [hex: string, index: number];

export type Palette = {
  readonly board: Shade;
  /** An empty cell. */
  readonly slot: Shade;
  readonly darkText: Shade;
  readonly lightText: Shade;
  /** Light text is preferred wherever it reaches this contrast. */
  readonly leastContrast: number;
  /** For 2, 4, 8, … 131072. */
  readonly tiles: readonly Shade[];
  /** For each fringe or row of the largest puzzle. */
  readonly fringes: readonly Shade[];
  /** A puzzle's tiles: out of place, beside the gap, in place, and face down. */
  readonly loose: Shade;
  readonly movable: Shade;
  readonly home: Shade;
  readonly covered: Shade;
  /** A tile that the coach or the cursor points at. */
  readonly highlight: Shade;
  /** Celebrations, and the digits from 2048 up. */
  readonly gold: Shade;
  /** Text on the terminal's own background, so each is a middle tone that reads on black and on white. */
  readonly tones: Record<'accent' | 'good' | 'bad' | 'gold' | 'magic', Shade>;
};

const tones: Palette['tones'] = {
  accent: ['#e2732b', 166],
  good: ['#3aa463', 29],
  bad: ['#e5534b', 167],
  gold: ['#bd8a00', 136],
  magic: ['#a66ee6', 134],
};

// Each tile is darker than the one before, up to 4096, so size shows even in grey.
// prettier-ignore
const beige: Palette = {
  board: ['#a1907e', 244], slot: ['#bcae9e', 248],
  darkText: ['#574a3c', 237], lightText: ['#ffffff', 231], leastContrast: 3,
  tiles: [
    ['#f8f1e7', 255], ['#f5dfb0', 223], ['#fac778', 221], ['#f9a54a', 214], ['#e87125', 202], ['#d94a2b', 166],
    ['#bf2c34', 160], ['#a01c45', 125], ['#7f1756', 89], ['#5c175f', 54], ['#371244', 53], ['#1a1020', 233],
    ['#12364d', 24], ['#0f3f38', 23], ['#26401a', 22], ['#4a2c0c', 52], ['#000000', 16],
  ],
  fringes: [['#dc5b4a', 167], ['#f7c75a', 221], ['#3f9c66', 29], ['#4283cc', 32], ['#8a5bc4', 98],
    ['#f08a2c', 208], ['#7fd6d0', 116], ['#f5a9cb', 218], ['#27408b', 25], ['#bcd96a', 149]],
  loose: ['#f5dfb0', 223], movable: ['#fffaf0', 231], home: ['#3f9c66', 29], covered: ['#5f4d78', 60],
  highlight: ['#26221d', 234], gold: ['#ffd23f', 220],
  tones,
};

// prettier-ignore
const dark: Palette = {
  board: ['#242837', 235], slot: ['#31364a', 237],
  darkText: ['#14161f', 233], lightText: ['#f4f6ff', 231], leastContrast: 4,
  tiles: [
    ['#464f70', 60], ['#4a5fa5', 61], ['#6259c7', 62], ['#8a52c4', 97], ['#b24cab', 133], ['#d9578a', 168],
    ['#f0706a', 203], ['#f8904f', 209], ['#fbb143', 215], ['#f9d15a', 221], ['#fff3a3', 229], ['#c9f2a0', 157],
    ['#8fe8b8', 121], ['#7fe3e8', 123], ['#a8ccff', 153], ['#e0ccff', 189], ['#ffffff', 231],
  ],
  fringes: [['#e8657a', 204], ['#f0c05a', 221], ['#56b884', 72], ['#4d9de0', 74], ['#a883f0', 141],
    ['#f59550', 209], ['#6fe0dc', 123], ['#f7b3dd', 218], ['#3a4fb0', 25], ['#c3e36b', 149]],
  loose: ['#55608a', 60], movable: ['#9fb0e8', 147], home: ['#1f6b5c', 23], covered: ['#5a3d86', 54],
  highlight: ['#ffffff', 231], gold: ['#ffd400', 220],
  tones: { ...tones, accent: ['#3d8fd6', 32] },
};

// Neighbouring values alternate between light and dark, and hues lie on the blue-orange axis that most
// colour-blind players see.
// prettier-ignore
const contrast: Palette = {
  board: ['#000000', 16], slot: ['#262626', 235],
  darkText: ['#000000', 16], lightText: ['#ffffff', 231], leastContrast: 4.6,
  tiles: [
    ['#ffffff', 231], ['#005fd7', 26], ['#ffff5f', 227], ['#af4a00', 130], ['#87d7ff', 117], ['#87005f', 89],
    ['#ffaf00', 214], ['#005f5f', 23], ['#ffd7ff', 225], ['#5f00d7', 56], ['#ffd700', 220], ['#4e4e4e', 239],
    ['#00d7af', 43], ['#0000af', 19], ['#ffd7af', 223], ['#5f5f00', 58], ['#afafff', 147],
  ],
  fringes: [['#ffaf00', 214], ['#005fd7', 26], ['#ffffff', 231], ['#87005f', 89], ['#87d7ff', 117],
    ['#af4a00', 130], ['#ffff5f', 227], ['#005f5f', 23], ['#afafff', 147], ['#5f00d7', 56]],
  loose: ['#ffffff', 231], movable: ['#ffd700', 220], home: ['#005fd7', 26], covered: ['#626262', 241],
  highlight: ['#00ffff', 51], gold: ['#ffd700', 220],
  tones: { ...tones, accent: ['#0a7be0', 32], good: ['#0a7be0', 32], bad: ['#cc5500', 166] },
};

export const palettes = { beige, dark, contrast };
