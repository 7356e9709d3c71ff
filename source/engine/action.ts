import { type Direction, directions } from './board';

// A log is a game's actions as text: a letter each, and a wait as its milliseconds. `L120U95u` is a short Sprint.

/** The actions that carry no data, with their letters. */
const commands = [
  ['undo', 'u'],
  ['redo', 'r'],
  // Past the goal tile, or to the next level.
  ['continue', 'c'],
  // End the game as it stands.
  ['stop', 's'],
  ['abandon', 'x'],
  ['unrank', 'h'],
  // Debug mode: finish a level below or above its target.
  ['pass-below', 'b'],
  ['pass-above', 'a'],
] as const;

export type Command = (typeof commands)[number][0];

/** All that can happen in a game. A game ignores the actions that it has no use for. */
export type Action =
  | { readonly type: 'move'; readonly direction: Direction }
  | { readonly type: 'wait'; readonly ms: number }
  | { readonly type: Command };

/** The longest log that is read from outside. */
export const mostActions = 1_000_000;

export function move(direction: Direction): Action {
  return { type: 'move', direction };
}

const commandLetters = new Map<Command, string>(commands);

const actionsByLetter = new Map<string, Action>([
  ...directions.map((direction) => [direction, move(direction)] as const),
  ...commands.map(([type, letter]) => [letter, { type }] as const),
]);

export function formatAction(action: Action): string {
  if (action.type === 'move') return action.direction;
  return action.type === 'wait' ? String(action.ms) : (commandLetters.get(action.type) ?? '');
}

export function appendAction(log: string, action: Action): string {
  if (action.type !== 'wait') return log + formatAction(action);
  // Waits in a row become one, so a ticking clock does not grow the log.
  const waited = /\d*$/.exec(log.slice(-16))?.[0] ?? '';
  return log.slice(0, log.length - waited.length) + String(Number(waited) + action.ms);
}

/** Splits a log into the text of each action. */
export function tokensOf(log: string): string[] {
  return log.match(/\d+|\D/g) ?? [];
}

/** An unknown letter becomes a wait of NaN, which no game accepts. */
export function actionsOf(log: string): Action[] {
  return tokensOf(log).map((token) => actionsByLetter.get(token) ?? { type: 'wait', ms: Number(token) });
}

/** Whether an action shows on the board. */
export function isStep({ type }: Action): boolean {
  return type !== 'wait' && type !== 'unrank' && type !== 'abandon';
}

export function hasSteps(log: string): boolean {
  return /[^\dhx]/.test(log);
}
