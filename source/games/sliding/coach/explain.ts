import {
  type Board,
  type Direction,
  directionNames,
  isSameBoard,
  opposite,
  placeOf,
} from '../../../engine/board';
import type { PlayedMove, Review } from '../../../engine/coach';
import { slideAll, slidesBetween } from '../tiles';
import { fewestMoves, isFilled, nameStep, stepsFor } from './method';

/** The moves that a player spent on one step of the method. */
export type PlayedStep = {
  /** Its tiles, as "3 and 4". */
  readonly name: string;
  /** Where its first move is on the game's timeline. */
  readonly step: number;
  readonly moves: number;
  /** For a step that is not finished: the fewest moves that get as far with it. */
  readonly fewest: number;
  readonly isFinished: boolean;
  /** 0 in a game without a clock. */
  readonly ms: number;
};

/** How many moves on a return to the same board is still worth naming as the cause. */
const longestLoop = 40;

/**
 * Splits the moves of one puzzle into the steps of the method, taking rows and columns in the order that the player
 * did. A step ends when its tiles and all before them are first in place. Steps that took no move are left out.
 */
export function splitIntoSteps(moves: readonly PlayedMove[]): PlayedStep[] {
  const last = moves[moves.length - 1];
  const boards = [...moves.map(({ board }) => board), slideAll(last.board, [last.played])];
  const whenFilled = (cells: readonly number[]): number => {
    const index = boards.findIndex((board) => isFilled(board, cells));
    return index < 0 ? boards.length : index;
  };
  const chosen: number[] = [];
  const steps = stepsFor(last.board, (lines) => {
    const [line] = lines.toSorted((a, b) => whenFilled([...chosen, ...a]) - whenFilled([...chosen, ...b]));
    chosen.push(...line);
    return line;
  });

  return steps.flatMap((step) => {
    const start = whenFilled(step.finished);
    const filled = whenFilled([...step.finished, ...step.homes]);
    const end = Math.min(filled, moves.length);
    if (end <= start) return [];
    // Only a board with its finished tiles in place can be measured against the step.
    const reached =
      boards.findLast((board, index) => index <= end && isFilled(board, step.finished)) ?? boards[start];
    const gained = fewestMoves(boards[start], step).length - fewestMoves(reached, step).length;
    return {
      name: nameStep(step, last.hidden),
      step: moves[start].step,
      moves: end - start,
      // A player who moves finished tiles and puts them back can beat the method.
      fewest: Math.max(0, Math.min(gained, end - start)),
      isFinished: end === filled,
      ms: (moves[end - 1].ms ?? 0) - (moves[Math.max(0, start - 1)].ms ?? 0),
    };
  });
}

/** Names the step with the most moves to spare. */
export function lessonFrom(steps: readonly PlayedStep[]): Review['lesson'] {
  const dearest = steps
    .map((step) => ({ ...step, spare: step.moves - step.fewest }))
    .sort((a, b) => b.spare - a.spare)
    .at(0);
  // The least that a wrong slide costs is two moves.
  if (!dearest || dearest.spare < 2) return undefined;
  const { name, moves, fewest, spare, isFinished } = dearest;
  const cost = isFinished
    ? `${moves} moves where ${fewest} would do`
    : `${moves} moves so far, ${spare} of them wasted`;
  return { text: `Placing ${name} cost you most: ${cost}.`, page: 'method' };
}

/** Says what the move at `index` did, and what `best` does. Of a hidden tile it tells neither number nor home. */
export function explainMistake(
  moves: readonly PlayedMove[],
  index: number,
  best: Direction,
  exact: boolean,
): string {
  const { board, played } = moves[index];
  const hidden = moves[moves.length - 1].hidden ?? [];
  const loop =
    moves.slice(index + 1, index + 1 + longestLoop).findIndex((move) => isSameBoard(move.board, board)) + 1;
  const [wrong, right] = [played, best].map((direction) => effectOf(board, direction, hidden));

  let fault = wrong.isGain ? `${wrong.words}, but too soon` : wrong.words;
  if (index > 0 && moves[index - 1].played === opposite[played]) fault = 'only takes back the move before';
  else if (loop === 2) fault = 'is taken back by the next move';
  else if (loop > 0) fault = `starts ${loop} moves that end on this same board`;

  const gain = exact ? 'starts a shortest solution' : 'starts a shorter way to a later board';
  const remedy = right.isGain ? `${right.words} and ${gain}` : gain;
  const name = directionNames[played].replace(/^./, (letter) => letter.toUpperCase());
  return `${name} ${fault}; ${directionNames[best]} ${remedy}.`;
}

function effectOf(
  board: Board,
  direction: Direction,
  hidden: readonly number[],
): { words: string; isGain: boolean } {
  const [{ from, to, value: tile }] = slidesBetween(board, slideAll(board, [direction]));
  if (hidden.includes(tile)) return { words: 'slides a hidden tile', isGain: false };
  const home = placeOf(tile - 1, board);
  const [before, after] = [from, to].map((cell) => {
    const { column, row } = placeOf(cell, board);
    return Math.abs(column - home.column) + Math.abs(row - home.row);
  });
  if (after < before)
    return { words: `brings ${tile} ${after === 0 ? 'home' : 'nearer home'}`, isGain: true };
  return { words: `takes ${tile} ${before === 0 ? 'out of its place' : 'further from home'}`, isGain: false };
}
