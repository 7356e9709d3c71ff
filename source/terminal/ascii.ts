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

const replacements = new Map(
  Object.entries(lookalikes).flatMap(([plain, fancy]) =>
    fancy.split('').map((character) => [character, plain]),
  ),
);

/** One character for one, so that a finished layout keeps its shape. */
export function toAscii(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => replacements.get(character) ?? '?');
}
