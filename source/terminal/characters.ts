// A character is what a reader takes for one: a letter with its accents, or a whole emoji. It may be several cells
// wide. Unicode's rules for both are slow to load, so they wait for a text that has more than simple characters.

import { toAscii } from './ascii';

/** Simple characters are one code unit long and one cell wide: European letters, punctuation, arrows and blocks. */
const notSimple =
  /[^ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u2010-\u2027\u2190-\u22ff\u2500-\u25fc\u2605\u2713-\u2727]/;

/* eslint-disable no-control-regex -- these find control characters */
/** A style, a command such as a link, or an escape character on its own. */
const escapeSequence = /\x1b(?:\[[\d;:]*m|\][^\x07\x1b]*(?:\x07|\x1b\\))?/g;
/** What would move the cursor or reverse the text, but for the line feed. */
const control = /[\0-\t\v-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
/* eslint-enable no-control-regex */

let segmenter: Intl.Segmenter | undefined;

export const isSimple = (text: string): boolean => !notSimple.test(text);

/** Text that cannot command the terminal: escape sequences are left out, and a control character becomes `?`. */
export function printable(text: string): string {
  return text.replace(escapeSequence, '').replace(control, '?');
}

export function charactersOf(text: string): string[] {
  if (isSimple(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The cells that a line takes. The build gives this to Ink in place of `string-width`. */
export default function textWidth(line: string): number {
  if (isSimple(line)) return line.length;
  const text = printable(line);
  if (isSimple(text)) return text.length;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would load it at the start
  return (require('string-width') as typeof import('string-width')).default(text);
}

/** Text that is cut or padded to take exactly so many cells. */
export function fitText(text: string, cells: number): string {
  const kept = charactersOf(text).slice(0, cells);
  while (textWidth(kept.join('')) > cells) kept.pop();
  return kept.join('') + ' '.repeat(cells - textWidth(kept.join('')));
}

/** ASCII of the same width, so that a finished layout keeps its shape: `José 日本` becomes `Jose ????`. */
export function toAsciiCells(output: string): string {
  const convert = (character: string): string =>
    /^[a-z]/i.exec(character.normalize('NFD'))?.[0] ??
    (isSimple(character) ? toAscii(character) : '?'.repeat(textWidth(character)));
  // A run starts with the letter that its first accent may belong to.
  return output.replace(/[ -~]?\P{ASCII}+/gu, (run) => charactersOf(run).map(convert).join(''));
}
