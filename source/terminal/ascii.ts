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
