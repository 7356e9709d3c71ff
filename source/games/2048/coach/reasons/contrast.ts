import { type Board, directionNames } from '../../../../engine/board';
import { capitalize } from '../../../../engine/words';
import type { HabitId } from '../../habits';
import { countOf } from '../../tiles';
import type { Outcome } from './outcome';

/** One way in which a move beats another. Each phrase follows the name of its move. */
export type Contrast = {
  readonly habit: HabitId;
  /** Roughly the points of chance that it explains. It only chooses among phrases that are all true. */
  readonly weight: number;
  readonly praise: string;
  readonly blame: string;
  /** A short blame, where the harm may come long after. */
  readonly lastingHarm?: string;
};

/** Finds the ways, of one kind, in which the first move beats the second. */
export type Aspect = (good: Outcome, bad: Outcome) => Contrast | Contrast[];

export function describeRisk(chance: number, moves: number): string {
  return chance === 1
    ? `gets you stuck within ${moves} moves`
    : `leaves ${chanceOf(chance)} of being stuck within ${moves} moves`;
}

export function nameOf({ move }: Pick<Outcome, 'move'>): string {
  return capitalize(directionNames[move]);
}

export function the(board: Board, tile: number): string {
  return countOf(board, tile) === 1 ? `the ${tile}` : a(tile);
}

export function a(number: number): string {
  return `${/^(8|1[18]$)/.test(String(number)) ? 'an' : 'a'} ${number}`;
}

export function pairOf(board: Board, tile: number): string {
  return `${countOf(board, tile) === 2 ? 'the ' : ''}two ${tile}s`;
}

export function countWord(count: number): string {
  return ['one', 'two', 'three', 'four'].at(count - 1) ?? String(count);
}

export function pairs(count: number): string {
  return `${countWord(count)} pair${count === 1 ? '' : 's'}`;
}

/** Of a chance above 0. Rounding never makes it sound certain or impossible. */
export function chanceOf(chance: number): string {
  return `${a(chance === 1 ? 100 : Math.min(Math.max(Math.round(100 * chance), 1), 99))}% chance`;
}

/** A bad move's reason, less the clause that names the better move. No reason names it elsewhere. */
export function withoutRival(reason: string): string {
  return reason.replace(/(;|, which|, as| than) (Left|Right|Up|Down)\b.*/, '.');
}
