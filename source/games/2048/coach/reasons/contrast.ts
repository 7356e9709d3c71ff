import { type Board, directionNames } from '../../../../engine/board';
import type { HabitId } from '../../habits';
import { countOf, type Outcome } from './outcome';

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
export type Topic = (good: Outcome, bad: Outcome) => Contrast[];

export function describeRisk(chance: number, moves: number): string {
  return chance === 1
    ? `gets you stuck within ${moves} moves`
    : `leaves ${chanceOf(chance)} of being stuck within ${moves} moves`;
}

export function nameOf({ move }: Pick<Outcome, 'move'>): string {
  return directionNames[move].replace(/^./, (letter) => letter.toUpperCase());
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

export function chanceOf(chance: number): string {
  return `${a(spokenPercent(chance))}% chance`;
}

/** Of a chance above 0. Rounding never makes it sound certain or impossible. */
function spokenPercent(chance: number): number {
  return chance === 1 ? 100 : Math.min(Math.max(Math.round(100 * chance), 1), 99);
}
