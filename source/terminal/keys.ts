export type Point = { readonly x: number; readonly y: number };

export type Key = {
  /** A character in lower case, or a word: `left`, `enter`, `paste`, `click` and the others below. */
  readonly name: string;
  /** What was typed or pasted, as it came. */
  readonly text?: string;
  /** Where a click fell, from 0. */
  readonly point?: Point;
};

const escape = '\x1b';
const pasteStart = '\x1b[200~';
const pasteEnd = '\x1b[201~';

const controlNames: Partial<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x03': 'interrupt',
  '\x1a': 'suspend',
  '\x0c': 'redraw',
};

const sequenceNames: Partial<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  '1~': 'home',
  '7~': 'home',
  '4~': 'end',
  '8~': 'end',
  '5~': 'pageup',
  '6~': 'pagedown',
};

/* eslint-disable no-control-regex -- escape sequences are made of control characters */
// After the Esc: an old-style mouse report, a Linux console function key, CSI, SS3, or a string from the terminal.
const wholeSequence =
  /^(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[ -?]*[@-~]|O[\d;]*[@-~]|[\]P_^][ -~]*(?:\x07|\x1b\\))/;
const unfinishedSequence = /^(?:\[M[^]{0,2}|\[\[|\[[ -?]*|O[\d;]*|[\]P_^][ -~]*\x1b?)?$/;
/* eslint-enable no-control-regex */

/** Cuts input into keys. `rest` is the start of a sequence whose end has not come yet. */
export function decodeKeys(input: string): { keys: Key[]; rest: string } {
  const keys: Key[] = [];
  let rest = input;
  while (rest !== '') {
    const next = rest.startsWith(escape) ? readSequence(rest) : readCharacter(rest);
    if (!next) break;
    if (next.key) keys.push(next.key);
    rest = rest.slice(next.length);
  }
  return { keys, rest };
}

/** What an unfinished sequence means once nothing more has come. */
export function settleKeys(rest: string): Key[] {
  if (rest === escape) return [{ name: 'escape' }];
  return rest.startsWith(pasteStart) ? [{ name: 'paste', text: rest.slice(pasteStart.length) }] : [];
}

type Read = { readonly key?: Key; readonly length: number };

function readCharacter(input: string): Read {
  const [text] = input;
  const name = controlNames[text];
  if (name) return { key: { name }, length: input.startsWith('\r\n') ? 2 : 1 };
  return { key: text < ' ' ? undefined : { name: text.toLowerCase(), text }, length: text.length };
}

function readSequence(input: string): Read | undefined {
  if (input.startsWith(pasteStart)) {
    const end = input.indexOf(pasteEnd);
    if (end < 0) return undefined;
    return {
      key: { name: 'paste', text: input.slice(pasteStart.length, end) },
      length: end + pasteEnd.length,
    };
  }
  const tail = input.slice(1);
  const sequence = wholeSequence.exec(tail)?.[0];
  if (sequence) return { key: keyFor(sequence), length: 1 + sequence.length };
  if (unfinishedSequence.test(tail)) return undefined;
  if (tail < ' ') return { key: { name: 'escape' }, length: 1 };
  // Alt with a letter, or a sequence broken off: neither should pass for the keys that it is made of.
  return { length: 1 + (/^\[[ -?]*/.exec(tail)?.[0].length ?? 1) };
}

function keyFor(sequence: string): Key | undefined {
  const press = /^\[<0;(\d+);(\d+)M$/.exec(sequence);
  if (press) return { name: 'click', point: { x: Number(press[1]) - 1, y: Number(press[2]) - 1 } };
  if (sequence === 'OM') return { name: 'enter' };
  const name = sequenceNames[/^[[O](?:[\d;]*([A-H])|(\d~))$/.exec(sequence)?.slice(1).join('') ?? ''];
  return name ? { name } : undefined;
}
