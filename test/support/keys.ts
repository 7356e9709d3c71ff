export const up = '\x1b[A';
export const down = '\x1b[B';
export const right = '\x1b[C';
export const left = '\x1b[D';
export const enter = '\r';
export const escape = '\x1b';
/** Esc with a byte behind it that means nothing, so that the next letter is not taken for Alt and a letter. */
export const escapeNow = '\x1b\x00';
export const ctrlC = '\x03';

export const paste = (text) => `\x1b[200~${text}\x1b[201~`;

/** The arrow keys for some `LRUD` moves. */
export const arrowsFor = (moves) =>
  [...moves].map((move) => ({ L: left, R: right, U: up, D: down })[move]).join('');

export const wheelUp = '\x1b[<64;1;1M';
export const wheelDown = '\x1b[<65;1;1M';
