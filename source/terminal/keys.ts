// Decodes what a terminal sends into keys, clicks and pastes. A read may hold many keys or part of one, and the Esc
// key sends the byte that starts every sequence, so an unfinished sequence is kept until more comes or time runs out.

import { latinKeysFor } from './keyboard-layouts';

export type Point = { readonly x: number; readonly y: number };

export type Key = {
  /** The key's Latin character in lower case, or a word: `left`, `enter`, `paste`, `click`, `wheel-up`, and so on. */
  readonly name: string;
  /** What was typed or pasted, as it came. */
  readonly text?: string;
  /** Where a click fell, from 0. */
  readonly point?: Point;
};

const escape = '\x1b';
const pasteStart = '\x1b[200~';
const pasteEnd = '\x1b[201~';

// prettier-ignore
const controlNames: Partial<Record<string, string>> = {
  '\r': 'enter', '\n': 'enter', '\t': 'tab', '\b': 'backspace', '\x7f': 'backspace',
  '\x03': 'interrupt', '\x1a': 'suspend', '\x0c': 'redraw',
};

// prettier-ignore
const sequenceNames: Partial<Record<string, string>> = {
  A: 'up', B: 'down', C: 'right', D: 'left', '5~': 'pageup', '6~': 'pagedown',
  H: 'home', '1~': 'home', '7~': 'home', F: 'end', '4~': 'end', '8~': 'end',
};

/* eslint-disable no-control-regex -- escape sequences are made of control characters */
// After the Esc: an old-style mouse report, a Linux console function key, CSI, SS3, or a string from the terminal.
const wholeSequence =
  /^(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[ -?]*[@-~]|O[\d;]*[@-~]|[\]P_^][ -~]*(?:\x07|\x1b\\))/;
const unfinishedSequence = /^(?:\[M[^]{0,2}|\[\[|\[[ -?]*|O[\d;]*|[\]P_^][ -~]*\x1b?)?$/;
/* eslint-enable no-control-regex */

/** Long enough for the rest of an arrow key on a slow link, short enough for Esc to feel prompt. */
const escapeWaitMs = 120;
const sequenceWaitMs = 2000;

/** Reports keys in order, however the reads happen to cut them. Returns a function that stops it. */
export function listenForKeys(stream: NodeJS.EventEmitter, onKey: (key: Key) => void): () => void {
  let unfinished = '';
  let timer: NodeJS.Timeout | undefined;
  let lastLetter = '';
  let escapedAt = -Infinity;

  const report = (key: Key): void => {
    const names = latinKeysFor(key.name, lastLetter);
    if (/^\p{L}$/u.test(key.name)) lastLetter = key.name;
    if (names) names.forEach((name, index) => onKey({ name, text: index === 0 ? key.text : '' }));
    else onKey(key);
  };

  const giveUpWaiting = (): void => {
    if (isOnlyEscapes(unfinished)) escapedAt = Date.now();
    keysAfterTimeout(unfinished).forEach(report);
    unfinished = '';
  };

  const onData = (data: string): void => {
    clearTimeout(timer);
    // A letter in a read of its own was typed after Esc; with Alt the two would have come together.
    if (isOnlyEscapes(unfinished) && !/^[[O]/.test(data)) giveUpWaiting();
    // It is too late to take that Esc back, but the rest of its sequence must not count as letters.
    if (Date.now() - escapedAt < sequenceWaitMs && /^(\[|O[A-HM])/.test(data)) unfinished = escape;
    escapedAt = -Infinity;
    const { keys, rest } = decodeKeys(unfinished + data);
    unfinished = rest;
    if (unfinished !== '')
      timer = setTimeout(giveUpWaiting, isOnlyEscapes(unfinished) ? escapeWaitMs : sequenceWaitMs);
    keys.forEach(report);
  };

  stream.on('data', onData);
  return () => {
    clearTimeout(timer);
    stream.off('data', onData);
  };
}

const isOnlyEscapes = (input: string): boolean => input === escape || input === escape + escape;

/** Cuts input into keys. `rest` is the start of a sequence whose end has not come yet. */
function decodeKeys(input: string): { keys: Key[]; rest: string } {
  const keys: Key[] = [];
  let rest = input;
  while (rest !== '') {
    const next = rest.startsWith(escape) ? decodeSequence(rest) : decodeCharacter(rest);
    if (!next) break;
    if (next.key) keys.push(next.key);
    rest = rest.slice(next.length);
  }
  return { keys, rest };
}

/** What an unfinished sequence means once nothing more has come. */
function keysAfterTimeout(rest: string): Key[] {
  if (isOnlyEscapes(rest)) return Array.from(rest, () => ({ name: 'escape' }));
  return rest.startsWith(pasteStart) ? [{ name: 'paste', text: rest.slice(pasteStart.length) }] : [];
}

/** The key at the start of some input, if it is one that we know, and the code units that it takes. */
type Decoded = { readonly key?: Key; readonly length: number };

function decodeCharacter(input: string): Decoded {
  const [text] = input;
  const name = controlNames[text];
  if (name) return { key: { name }, length: input.startsWith('\r\n') ? 2 : 1 };
  return { key: text < ' ' ? undefined : { name: text.toLowerCase(), text }, length: text.length };
}

/** Gives nothing while the sequence is unfinished. */
function decodeSequence(input: string): Decoded | undefined {
  if (input.startsWith(pasteStart)) {
    const end = input.indexOf(pasteEnd);
    const key = { name: 'paste', text: input.slice(pasteStart.length, end) };
    return end < 0 ? undefined : { key, length: end + pasteEnd.length };
  }
  const tail = input.slice(1);
  const sequence = wholeSequence.exec(tail)?.[0];
  if (sequence) return { key: keyOfSequence(sequence), length: 1 + sequence.length };
  if (unfinishedSequence.test(tail)) return undefined;
  // Some terminals send Alt with an arrow as Esc and the arrow.
  if (tail.startsWith(escape) && /^(?:[[O][\d;]*)?$/.test(tail.slice(1))) return undefined;
  if (tail.startsWith(escape) && /^[[O](?:[A-H]|\d~)/.test(tail.slice(1))) return { length: 1 };
  if (tail < ' ') return { key: { name: 'escape' }, length: 1 };
  // Alt with a letter, or a sequence broken off, is skipped whole, so that its characters do not count as keys.
  return { length: 1 + (/^\[[ -?]*/.exec(tail)?.[0].length ?? 1) };
}

function keyOfSequence(sequence: string): Key | undefined {
  const press = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence);
  if (press) return mouseKey(Number(press[1]), { x: Number(press[2]) - 1, y: Number(press[3]) - 1 });
  if (sequence.startsWith('[M')) {
    const [button, x, y] = [2, 3, 4].map((index) => sequence.charCodeAt(index) - 32);
    return mouseKey(button, { x: x - 1, y: y - 1 });
  }
  if (sequence === 'OM') return { name: 'enter' };
  // The keypad's digits, where an earlier program left it in application mode.
  if (/^O[p-y]$/.test(sequence)) return decodeCharacter(String('pqrstuvwxy'.indexOf(sequence[1]))).key;
  const name = sequenceNames[/^[[O](?:[\d;]*([A-H])|(\d~))$/.exec(sequence)?.slice(1).join('') ?? ''];
  return name ? { name } : undefined;
}

function mouseKey(button: number, point: Point): Key | undefined {
  if (button === 64) return { name: 'wheel-up' };
  if (button === 65) return { name: 'wheel-down' };
  // The pointer moved, with the first button down or with none.
  if (button === 32 || button === 35) return { name: 'hover', point };
  return button === 0 ? { name: 'click', point } : undefined;
}
