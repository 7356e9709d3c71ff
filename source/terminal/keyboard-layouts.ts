// Lets the game's keys work while a Russian, Greek, Hebrew or Korean keyboard layout is on.

const lettersFrom = (first: number, count: number): string =>
  String.fromCharCode(...Array.from({ length: count }, (_, index) => first + index));

const koreanVowels = 'k o i o j p u p h hk ho hl y n nj np nl b m ml l';

/** Letters, and the keys of a US keyboard that type each of them. */
const keyboardLayouts = [
  // Russian, then the Ukrainian and Belarusian letters that differ.
  ['йцукенгшщзфывапролдячсмитьіў', 'q w e r t y u i o p a s d f g h j k l z x c v b n m s o'],
  ['ςερτυθιοπασδφγηξκλζχψωβνμ', 'w e r t y u i o p a s d f g h j k l z x c v b n m'],
  ['קראטוןםפשדגכעיחלךזסבהנמצ', 'e r t y u i o p a s d f g h j k l z x c v b n m'],
  // Korean letters on their own, and as the start, middle and end of a syllable.
  [lettersFrom(0x3131, 30), 'r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g'],
  [lettersFrom(0x314f, 21), koreanVowels],
  [lettersFrom(0x1100, 19), 'r r s e e f a q q t t d w w c z x v g'],
  [lettersFrom(0x1161, 21), koreanVowels],
  [lettersFrom(0x11a8, 27), 'r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g'],
];

const latinKeys = new Map(
  keyboardLayouts.flatMap(([letters, keys]) => keys.split(' ').map((key, index) => [letters[index], key])),
);

/**
 * The Latin letters on the keys that type a character, if it is of these layouts. A Korean syllable takes
 * several. Greek has `;` on Q and Hebrew `'` on W, which count only after a letter of that alphabet.
 */
export function latinKeysFor(character: string, lastLetter: string): string[] | undefined {
  if (character === ';' && /[α-ω]/.test(lastLetter)) return ['q'];
  if (character === "'" && /[א-ת]/.test(lastLetter)) return ['w'];
  const letters = /[가-힣]/.test(character) ? character.normalize('NFD') : character;
  const keys = Array.from(letters, (letter) => latinKeys.get(letter) ?? '').join('');
  return keys === '' ? undefined : Array.from(keys);
}
