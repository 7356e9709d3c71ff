import { type Action, type Command, move } from './action';
import { directions } from './board';

// A log is a game's actions as text: a letter each, and a wait as its milliseconds. `L120U95u` is a short Sprint.

const commandLetters: Record<Command, string> = {
  undo: 'u',
  redo: 'r',
  continue: 'c',
  stop: 's',
  abandon: 'x',
  unrank: 'h',
  'pass-below': 'b',
  'pass-above': 'a',
};

const actionsByLetter = new Map<string, Action>([
  ...directions.map((direction) => [direction, move(direction)] as const),
  ...Object.entries(commandLetters).map(([type, letter]) => [letter, { type: type as Command }] as const),
]);

export function appendAction(log: string, action: Action): string {
  if (action.type === 'move') return log + action.direction;
  if (action.type !== 'wait') return log + commandLetters[action.type];
  // Waits in a row become one, so a ticking clock does not grow the log.
  const waited = /\d*$/.exec(log.slice(-16))?.[0] ?? '';
  return log.slice(0, log.length - waited.length) + String(Number(waited) + action.ms);
}

/** Splits a log into the text of each action. */
export function entriesOf(log: string): string[] {
  return log.match(/\d+|\D/g) ?? [];
}

export function actionsOf(log: string): Action[] {
  return entriesOf(log).map((entry) => actionsByLetter.get(entry) ?? { type: 'wait', ms: Number(entry) });
}

export function isActionLetter(letter: string): boolean {
  return actionsByLetter.has(letter);
}
