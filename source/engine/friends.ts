// Who sent which game. A line of a chat is signed with one word after its code:
//
//   slidekick challenge slide2-… by:Mary_Ann
//
// A name has only letters, digits, spaces and hyphens, so that it is plain text to every shell and terminal.

import { formatCode } from './code';
import type { Recording, Setup } from './recording';
import { formatVariant } from './scores';

export type Friend = { readonly recording: Recording; readonly name?: string };

export const nameRule = 'up to 12 letters, digits, spaces and hyphens';

/** As much of a text as can be a name. It may end in a space, as while it is typed. */
export function toName(text: string): string {
  const kept = text.normalize().replace(/[^\p{L}\p{M}\p{N} -]/gu, '');
  return /[\p{L}\p{N}].{0,11}/u.exec(kept)?.[0] ?? '';
}

export const signatureOf = (name: string): string => name && ` by:${name.replaceAll(' ', '_')}`;

/** The games of a text, each with the name that follows its code. Two friends may have played the very same game. */
export function friendsIn(text: string, recordings: readonly Recording[]): Friend[] {
  // A code ends with its checksum, which tells it from the others.
  const endOf = (code: string): string => code.replace(/[\s>`]/g, '').slice(-8);
  const names = new Map<string, Set<string>>();
  for (const { index, 1: word } of text.matchAll(/\sby:([\p{L}\p{M}\p{N}_-]{1,40})/gu)) {
    const end = endOf(text.slice(Math.max(0, index - 40), index));
    names.set(end, (names.get(end) ?? new Set<string>()).add(toName(word.replaceAll('_', ' ')).trim()));
  }
  return recordings.flatMap((recording) => {
    const signed = [...(names.get(endOf(formatCode(recording))) ?? [])].filter(Boolean);
    return signed.length > 0 ? signed.map((name) => ({ recording, name })) : { recording };
  });
}

/** Equal for the games that can be played against each other. */
export function dealKey(setup: Setup): string {
  const boards = [setup.board, ...(setup.laterBoards ?? [])].map((board) => board?.cells);
  return [formatVariant(setup), setup.seed, ...boards].join(' ');
}

/** A game of one's own on the same deal, set against a friend's. */
export function against(mine: Recording, { recording, name }: Friend): Recording {
  return { ...mine, setup: { ...mine.setup, rival: formatCode(recording), rivalName: name } };
}
