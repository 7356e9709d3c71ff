import { type Direction, directionNames } from '../engine/board';
import type { Game } from '../engine/game';
import type { Settings } from '../storage/settings';
import type { Key } from '../terminal/keys';

/**
 * The player's letters. Scenes are written for the arrows and the usual command letters: `read` turns a key's name
 * into those, and `show` turns a command's usual letter into the one that works.
 */
export type Keymap = {
  /** The sets of movement letters, each in the order up, left, down, right. */
  readonly movement: readonly string[];
  /** The commands whose usual letters move. */
  readonly moved: readonly string[];
  readonly read: (name: string) => string;
  readonly show: (name: string) => string;
};

/** For menus, which leave every letter to their entries. */
export const plainKeymap: Keymap = { movement: [], moved: [], read: (name) => name, show: (name) => name };

export const arrowNames = ['up', 'left', 'down', 'right'];
const commandLetters = 'qurtpnvyfcmebg';
/** For commands whose letters are taken, in order of preference. */
const spareLetters = 'xoizwasd';

export function keymapFor({ keys, ownKeys }: Settings): Keymap {
  const movement = keys === 'own' ? [ownKeys] : [keys, 'khjl'];
  const taken = movement.join('');
  const names = new Map(Array.from(taken, (letter, index) => [letter, arrowNames[index % 4]]));
  const spares = Array.from(spareLetters).filter((letter) => !taken.includes(letter));
  const moved = Array.from(commandLetters).filter((letter) => taken.includes(letter));
  for (const [index, command] of moved.entries()) names.set(spares[index], command);
  return {
    movement,
    moved,
    read: (name) => names.get(name) ?? name,
    show: (name) => (moved.includes(name) ? spares[moved.indexOf(name)] : name),
  };
}

/** Digits choose tiles, and the signs are commands that have no other key. */
export function canBeMovementKey({ name, text }: Key): boolean {
  return text !== undefined && /^[^\s\d?/+=-]$/.test(name);
}

const directionsByName: Partial<Record<string, Direction>> = { left: 'L', right: 'R', up: 'U', down: 'D' };

export function directionOf({ name }: Key): Direction | undefined {
  return directionsByName[name];
}

/** The move that a key makes in a game, where the player may have the arrows move a puzzle's gap. */
export function moveOf(key: Key, game: Game, moved: Settings['arrows']): Direction | undefined {
  const pressed = directionOf(key);
  return pressed && moved === 'gap' ? game.gapWay(pressed) : pressed;
}

export const arrows: Record<Direction, string> = { L: '←', R: '→', U: '↑', D: '↓' };

export function nameMove(direction: Direction, isSpoken: boolean): string {
  return isSpoken ? directionNames[direction] : `${arrows[direction]} ${directionNames[direction]}`;
}
