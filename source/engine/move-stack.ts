import { type Direction, directionsIn } from './board';

/**
 * An immutable stack of moves, for undo and redo. One string would be copied whole at each pop, and a linked list
 * is too deep to serialize, so it is kept in chunks.
 */
export type MoveStack = { readonly chunks: readonly string[]; readonly top: string };

export const noMoves: MoveStack = { chunks: [], top: '' };

const chunkLength = 256;

export function push({ chunks, top }: MoveStack, direction: Direction): MoveStack {
  return top.length < 2 * chunkLength
    ? { chunks, top: top + direction }
    : { chunks: [...chunks, top.slice(0, chunkLength)], top: top.slice(chunkLength) + direction };
}

export function peek({ top }: MoveStack): Direction | undefined {
  return directionsIn(top.slice(-1)).at(0);
}

export function pop({ chunks, top }: MoveStack): MoveStack {
  return top.length > 1
    ? { chunks, top: top.slice(0, -1) }
    : { chunks: chunks.slice(0, -1), top: chunks.at(-1) ?? '' };
}

/** Oldest first. */
export function movesOf({ chunks, top }: MoveStack): Direction[] {
  return directionsIn(chunks.join('') + top);
}
