import type { Board, Direction } from '../../../engine/board';
import { directionNames, isSameBoard, opposite, placeOf } from '../../../engine/board';
import type { PlayedMove } from '../../../engine/coach';
import { capitalize } from '../../../engine/words';
import { distance, slideAll, slidesBetween } from '../tiles';
import { isRowEnd, methodMove, type MethodMove, type Step } from './method';

// The coach's words for the method's moves and for mistakes. Of a hidden tile they tell neither number nor home.

/** What the method does on a board, and why. */
export type MethodTip = {
  /** The step, as "Bring 3 and 4 in together". */
  readonly goal: string;
  /** The leg that the step has come to. */
  readonly how: string;
  readonly move: Direction;
  /** The reason for that move. */
  readonly why: string;
  /** The step's tiles, apart from hidden ones. */
  readonly tiles: readonly number[];
  /** The cells that the step fills. */
  readonly homes: readonly number[];
};

/** The moves of one puzzle. */
export type Moves = readonly PlayedMove[];

type Hidden = readonly number[];

/** How many moves on a return to the same board is still worth naming as the cause. */
const longestLoop = 40;

export function tileName(tile: number, hidden: Hidden): string {
  return hidden.includes(tile) ? 'a hidden tile' : String(tile);
}

/** As "3 and 4", or "4 and a hidden tile". */
export function nameStep({ homes }: Step, hidden: Hidden = []): string {
  const names = homes.filter((home) => !hidden.includes(home + 1)).map((home) => String(home + 1));
  const hiddenCount = homes.length - names.length;
  if (hiddenCount > 0)
    names.push(['a hidden tile', 'two hidden tiles', 'three hidden tiles'][hiddenCount - 1]);
  return names.join(', ').replace(/, (?!.*,)/, ' and ');
}

export function goalOf(step: Step, hidden: Hidden = []): string {
  const name = nameStep(step, hidden);
  const goals = [`Bring ${name} home`, `Bring ${name} in together`, `Turn ${name} into place`];
  return goals[step.homes.length - 1];
}

/** Gives nothing once the steps are done, which are by default all that the board has left. */
export function methodTip(board: Board, hidden: Hidden = [], steps?: readonly Step[]): MethodTip | undefined {
  const next = methodMove(board, steps);
  if (!next) return undefined;
  const { homes } = next.step;
  return {
    goal: goalOf(next.step, hidden),
    how: explainLeg(board, next, hidden),
    move: next.moves[0],
    why: explainMove(board, next, hidden),
    tiles: homes.map((home) => home + 1).filter((tile) => !hidden.includes(tile)),
    homes,
  };
}

function explainLeg(board: Board, { step, leg }: MethodMove, hidden: Hidden): string {
  const tile = tileName(leg.tile, hidden);
  const [first, second] = step.homes.map((home) => tileName(home + 1, hidden));
  const { row, column } = placeOf(leg.target, board);
  const words = isRowEnd(step)
    ? { beside: 'under', away: `down to row ${row + 1}`, along: 'left', inwards: 'up' }
    : { beside: 'to the right of', away: `over to column ${column + 1}`, along: 'up', inwards: 'left' };
  switch (leg.kind) {
    case 'home':
      return `Walk the gap round ${tile} to the side nearer home, and slide it in.`;
    case 'corner':
      return `First take ${first} to the corner, where ${second} belongs.`;
    case 'beside':
      return `Keep ${first} in the corner, and bring ${second} ${words.beside} it.`;
    case 'swapped':
      return `They are swapped: take ${second} ${words.away}, then start again.`;
    case 'in':
      return leg.held === undefined
        ? `Slide ${second} ${words.inwards}, into the corner.`
        : `Walk the gap round both. Slide ${first} ${words.along}, then ${second} ${words.inwards}.`;
    case 'turn':
      return `Slide the three round in a ring until ${tile} is home.`;
  }
}

function explainMove(board: Board, { leg, heading, moves }: MethodMove, hidden: Hidden): string {
  const tile = tileName(leg.tile, hidden);
  const way = directionNames[heading];
  const [{ to, value }] = slidesBetween(board, slideAll(board, [moves[0]]));
  if (value === leg.tile) {
    if (leg.kind === 'swapped') return `Slide ${tile} ${way}, out of the way.`;
    const other = leg.kind === 'beside' ? 'the cell next to the corner' : 'its place';
    const target = leg.kind === 'corner' ? 'the corner' : other;
    return `Slide ${tile} ${way}, ${to === leg.target ? 'into' : 'nearer'} ${target}.`;
  }
  const [gap, place] = [to, board.cells.indexOf(leg.tile)].map((cell) => placeOf(cell, board));
  return Math.abs(gap.column - place.column) <= 1 && Math.abs(gap.row - place.row) <= 1
    ? `Take the gap round ${tile}, so that it stays put until it can slide ${way}.`
    : `Take the gap over to ${tile}, which has to slide ${way}.`;
}

/** Says how the move at `index` left the method, which would have played `next`. */
export function explainStray(moves: Moves, index: number, next: MethodMove): string {
  const { board, played, after } = moves[index];
  const hidden = moves[moves.length - 1].hidden ?? [];
  const [{ from, value }] = slidesBetween(board, after);
  const tile = tileName(value, hidden);
  let fault = loopAt(moves, index) ?? 'takes the gap the wrong way';
  if (next.step.finished.includes(from)) fault = `moves ${tile}, which was finished`;
  else if (from === next.leg.held) fault = `moves ${tile}, which should wait there`;
  else if (value === next.leg.tile) fault = `slides ${tile} the wrong way`;
  const why = explainMove(board, next, hidden);
  return `${capitalize(directionNames[played])} ${fault}; the method plays ${directionNames[next.moves[0]]}. ${why}`;
}

/** Says what the move at `index` did, and what `best` does. */
export function explainMistake(moves: Moves, index: number, best: Direction, exact: boolean): string {
  const { board, played } = moves[index];
  const hidden = moves[moves.length - 1].hidden ?? [];
  const [wrong, right] = [played, best].map((direction) => effectOf(board, direction, hidden));
  const fault = loopAt(moves, index) ?? (wrong.isGain ? `${wrong.words}, but too soon` : wrong.words);
  const gain = exact ? 'starts a shortest solution' : 'starts a shorter way to a later board';
  const remedy = right.isGain ? `${right.words} and ${gain}` : gain;
  return `${capitalize(directionNames[played])} ${fault}; ${directionNames[best]} ${remedy}.`;
}

/** How the move at `index` goes in a circle, if it does. */
function loopAt(moves: Moves, index: number): string | undefined {
  const { board, played } = moves[index];
  if (index > 0 && moves[index - 1].played === opposite[played]) return 'only takes back the move before';
  const loop =
    moves.slice(index + 1, index + 1 + longestLoop).findIndex((move) => isSameBoard(move.board, board)) + 1;
  if (loop === 2) return 'is taken back by the next move';
  return loop > 0 ? `starts ${loop} moves that end on this same board` : undefined;
}

function effectOf(board: Board, direction: Direction, hidden: Hidden): { words: string; isGain: boolean } {
  const [{ from, to, value: tile }] = slidesBetween(board, slideAll(board, [direction]));
  if (hidden.includes(tile)) return { words: 'slides a hidden tile', isGain: false };
  const [before, after] = [from, to].map((cell) => distance(cell, tile - 1, board));
  if (after < before)
    return { words: `brings ${tile} ${after === 0 ? 'home' : 'nearer home'}`, isGain: true };
  return { words: `takes ${tile} ${before === 0 ? 'out of its place' : 'further from home'}`, isGain: false };
}
