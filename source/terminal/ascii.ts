/** Each ASCII character, and those that it is drawn for. */
const lookalikes = {
  '-': '─–—╌',
  '=': '━═',
  '|': '│┃║',
  '+': '╭╮╰╯┌┐└┘╔╗╚╝┼╋┤',
  '#': '█▇▆▅▒┏┓┗┛■',
  o: '◇□',
  '@': '◆',
  '!': '△',
  ':': '▄▃',
  '.': '·▂░…',
  _: '▁',
  '*': '•★✦',
  '<': '←◂',
  '>': '→▸',
  '^': '↑▲',
  v: '↓▼',
  x: '×',
  '~': '≈',
};

const asciiFor = new Map(
  Object.entries(lookalikes).flatMap(([ascii, characters]) =>
    characters.split('').map((character) => [character, ascii]),
  ),
);

/** Replaces each code point outside ASCII by its lookalike, or by `?`. */
export function toAscii(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => asciiFor.get(character) ?? '?');
}

/** Each symbol that Consolas may lack, and then one that every console font has. */
const basicFor = new Map(
  '╭┌ ╮┐ ╰└ ╯┘ ━═ ┃║ ┏╔ ┓╗ ┗╚ ┛╝ ╋╬ ▃▄ ▅▄ ▆▄ ▇█ ▂_ ◆■'.split(' ').map((pair) => [pair[0], pair[1]]),
);

/** Keeps to the symbols of the IBM PC. Letters stay, and so do quarter blocks, which the player has to ask for. */
export function toBasicSymbols(text: string): string {
  const rare = /(?![≈─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐░▒▓■▲▼▖-▟])[\u2196-\u27bf]/g;
  return text.replace(rare, (symbol) => basicFor.get(symbol) ?? toAscii(symbol));
}
