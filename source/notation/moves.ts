import { type Direction, directionsIn, opposite } from '../engine/board';
import { type Budget, mostActions } from '../engine/budget';
import { quote, refuse } from '../engine/input-error';
import { plainText } from './text';

/** The first move that has a prime, as in `R D' L`. To a cuber that reverses it, so it must not pass for a quote. */
function primedMove(text: string): string | undefined {
  const unquoted = text.replace(/(?<![\w←-↓])['‘][^'‘’]*['’]/g, ' ');
  return /(?<![\w←-↓])[lrud←-↓][lrud←-↓\d]*['’]/i.exec(unquoted)?.[0].replace(/.*(?=\D\d*.$)/, '');
}

export function parseMoves(text: string, budget?: Budget): Direction[] {
  const plain = plainText(text);
  const compact = plain
    .replace(/[\s,;'"]/g, '')
    .replace(/[←→↑↓]/g, (arrow) => 'LRUD'['←→↑↓'.indexOf(arrow)])
    .toUpperCase();
  const stray = primedMove(plain) ?? /^\d|[^LRUD\d]/u.exec(compact)?.[0];
  if (stray) refuse(`${quote(stray)} is not a move; use L, R, U and D, as in R2UL`);

  let letters = '';
  for (const [, letter, digits] of compact.matchAll(/([LRUD])(\d*)/g)) {
    const count = digits === '' ? 1 : Number(digits);
    if (letters.length + count > mostActions) refuse('that is more than a million moves');
    letters += letter.repeat(count);
  }
  budget?.spend('actions', letters.length);
  return directionsIn(letters);
}

export function formatMoves(moves: readonly Direction[]): string {
  return moves.join('').replace(/(.)\1+/g, (run) => `${run[0]}${run.length}`);
}

/** Turns the way a puzzle's tiles move into the way its gap goes, or back. */
export function flipMoves(moves: readonly Direction[]): Direction[] {
  return moves.map((move) => opposite[move]);
}

/** What to try when a puzzle's move is blocked. */
export function gapAdvice(gapMoves = false): string {
  return gapMoves
    ? 'leave out --gap-moves if the tiles go that way'
    : 'add --gap-moves if the gap goes that way';
}
