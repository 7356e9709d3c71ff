import { type Direction, directions, isDirection } from './board';

// A log is a game's actions as text: a letter each, and a wait as its milliseconds. `L120U95u` is a short Sprint.
// A move's given tile follows it as a number in brackets: `L(11)`.

/** The actions that carry no data, with their letters. */
const letters = {
  undo: 'u',
  redo: 'r',
  // Past the goal tile, or to the next level.
  continue: 'c',
  // End the game as it stands.
  stop: 's',
  abandon: 'x',
  unrank: 'h',
  // Debug mode: finish a level below or above its target.
  'pass-below': 'b',
  'pass-above': 'a',
};

export type Command = keyof typeof letters;

/** A new tile that is given, not drawn: twice its cell, and one more if it is a 4. */
export type GivenTile = number;

/** All that can happen in a game. A game ignores the actions that it has no use for. */
export type Action =
  | { readonly type: 'move'; readonly direction: Direction; readonly tile?: GivenTile }
  | { readonly type: 'wait'; readonly ms: number }
  | { readonly type: Command };

export function move(direction: Direction): Action {
  return { type: 'move', direction };
}

const actionsByLetter = new Map<string, Action>([
  ...directions.map((direction) => [direction, move(direction)] as const),
  ...Object.entries(letters).map(([type, letter]) => [letter, { type: type as Command }] as const),
]);

export function formatAction(action: Action): string {
  if (action.type === 'move') return action.direction + (action.tile === undefined ? '' : `(${action.tile})`);
  return action.type === 'wait' ? String(action.ms) : letters[action.type];
}

/** The length of the part of a log that can never change. A wait at its end can still grow. */
export function fixedLength(log: string): number {
  return log.length - (/\d*$/.exec(log.slice(-16))?.[0].length ?? 0);
}

export function appendAction(log: string, action: Action): string {
  if (action.type !== 'wait') return log + formatAction(action);
  // Waits in a row become one, so a ticking clock does not grow the log.
  const fixed = fixedLength(log);
  return log.slice(0, fixed) + String(Number(log.slice(fixed)) + action.ms);
}

/** Splits a log into the text of each action. */
export function tokensOf(log: string): string[] {
  return log.match(/\d+|[LRUD]\(\d+\)|\D/g) ?? [];
}

export function actionsOf(log: string): Action[] {
  return tokensOf(log).map((token) => actionsByLetter.get(token) ?? actionWithNumber(token));
}

/** An unknown letter becomes a wait of NaN, which no game accepts. */
function actionWithNumber(token: string): Action {
  const [direction] = token;
  return isDirection(direction)
    ? { type: 'move', direction, tile: Number(token.slice(2, -1)) }
    : { type: 'wait', ms: Number(token) };
}

export function hasGivenTiles(log: string): boolean {
  return log.includes('(');
}

/** Whether an action shows on the board. */
export function isStep({ type }: Action): boolean {
  return type !== 'wait' && type !== 'unrank' && type !== 'abandon';
}

export function hasSteps(log: string): boolean {
  return /[^\dhx]/.test(log);
}
