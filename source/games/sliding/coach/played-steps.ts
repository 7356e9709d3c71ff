import { type Board, type Direction, opposite } from '../../../engine/board';
import type { Mistake } from '../../../engine/coach';
import type { Verdict } from '../../../engine/exercise';
import { movableTiles, slideAll } from '../tiles';
import { explainStray, type Moves, nameStep } from './explain';
import { isFilled, methodMove, type MethodMove, solveByMethod, type Step, stepsFor } from './method';

// Holds a solve against the method, step by step.

/** The moves that a player spent on one step of the method. */
export type PlayedStep = {
  /** Its tiles, as "3 and 4". */
  readonly name: string;
  /** The board at its start. */
  readonly board: Board;
  /** The steps up to this one, in the player's order. */
  readonly steps: readonly Step[];
  /** Its first move's place among the puzzle's. */
  readonly start: number;
  readonly moves: number;
  /** The moves in which the method gets as far with it. */
  readonly par: number;
  /** The places of the moves that the method does not allow. */
  readonly strays: readonly number[];
  readonly isFinished: boolean;
  /** 0 in a game without a clock. */
  readonly ms: number;
};

/** The largest shares of a solve's moves for `followsMethod`. Even a shortest solution strays in only a quarter. */
const mostShare = { strays: 0.1, untidy: 0.25 };
/** Of a step's strays, only so many are weighed: each takes two runs of the method. */
const mostWeighed = 30;

/**
 * Splits the moves of one puzzle into the steps of the method, taking rows and columns in the order that the player
 * did. A step ends when its tiles and all before them are first in place. Steps that took no move are left out.
 */
export function splitIntoSteps(moves: Moves): PlayedStep[] {
  const last = moves[moves.length - 1];
  const boards = [...moves.map(({ board }) => board), last.after];
  const whenFilled = (cells: readonly number[]): number => {
    const index = boards.findIndex((board) => isFilled(board, cells));
    return index < 0 ? boards.length : index;
  };
  const chosen: number[] = [];
  const order = stepsFor(last.board, (lines) => {
    const [line] = lines.toSorted((a, b) => whenFilled([...chosen, ...a]) - whenFilled([...chosen, ...b]));
    chosen.push(...line);
    return line;
  });

  return order.flatMap((step, index) => {
    const start = whenFilled(step.finished);
    const filled = whenFilled([...step.finished, ...step.homes]);
    const end = Math.min(filled, moves.length);
    if (end <= start) return [];
    const steps = order.slice(0, index + 1);
    const strays = moves
      .slice(start, end)
      .flatMap((_, offset) => (isAllowed(moves, start + offset, steps) ? [] : start + offset));
    const gained = solveByMethod(boards[start], steps).length - solveByMethod(boards[end], steps).length;
    return {
      name: nameStep(step, last.hidden),
      board: boards[start],
      steps,
      start,
      moves: end - start,
      // Where the method allows two moves, one may turn out longer, through no fault of the player's.
      par: strays.length === 0 ? end - start : Math.max(0, gained),
      strays,
      isFinished: end === filled,
      ms: (moves[end - 1].ms ?? 0) - (moves[Math.max(0, start - 1)].ms ?? 0),
    };
  });
}

function isAllowed(moves: Moves, index: number, steps: readonly Step[]): boolean {
  const { board, played } = moves[index];
  const allows = (next?: MethodMove): boolean => next?.moves.includes(played) ?? false;
  const isReturn = index > 0 && moves[index - 1].played === opposite[played];
  // A line can come right by luck while the method is at work on the other, so its own order counts too.
  if (allows(methodMove(board, steps)) || allows(methodMove(board))) return true;
  return !isReturn && allows(methodMove(board, steps, false));
}

export function wasteOf({ moves, par }: PlayedStep): number {
  return Math.max(0, moves - par);
}

/**
 * Whether a puzzle was played by the method: nearly move for move, or else step by step without being any shorter.
 * A short solution also finishes its tiles in some order, but is not to be judged by that.
 */
export function followsMethod(moves: Moves, played: readonly PlayedStep[]): boolean {
  if (played.flatMap(({ strays }) => strays).length <= mostShare.strays * moves.length) return true;
  const untidy = played.flatMap(({ strays, steps }) =>
    strays.filter((index) => !isFilled(moves[index].board, steps[steps.length - 1].finished)),
  );
  if (played.length === 1 || untidy.length > mostShare.untidy * moves.length) return false;
  const last = played[played.length - 1];
  const reached = last.isFinished ? undefined : last.steps.slice(0, -1);
  return moves.length >= solveByMethod(moves[0].board, reached).length;
}

/** The move that set a step back most, if the step took longer than the method. */
export function worstStray(moves: Moves, step: PlayedStep): Mistake | undefined {
  if (wasteOf(step) < 2) return undefined;
  const { steps, strays } = step;
  const lossOf = (board: Board, move: Direction): number =>
    1 + solveByMethod(slideAll(board, [move]), steps).length - solveByMethod(board, steps).length;
  const losses = strays.slice(0, mostWeighed).map((index) => lossOf(moves[index].board, moves[index].played));
  const loss = Math.max(...losses);
  const index = strays[losses.indexOf(loss)];
  const { board } = moves[index];
  const next = methodMove(board, steps);
  if (!next || loss <= 0) return undefined;
  const verdictOn = (move: Direction): Verdict => {
    if (next.moves.includes(move)) return { grade: 'best', text: "That is the method's move." };
    return lossOf(board, move) > 0
      ? { grade: 'inaccurate', text: 'The method takes longer from there.' }
      : { grade: 'good', text: "That is as short as the method's way." };
  };
  return {
    ...moves[index],
    number: index + 1,
    best: next.moves[0],
    cost: Math.min(loss, wasteOf(step)),
    exact: true,
    reason: explainStray(moves, index, next),
    verdicts: verdictsOn(board, verdictOn),
  };
}

export function verdictsOn(board: Board, verdictOn: (move: Direction) => Verdict): Mistake['verdicts'] {
  return Object.fromEntries(movableTiles(board).map(({ direction }) => [direction, verdictOn(direction)]));
}
