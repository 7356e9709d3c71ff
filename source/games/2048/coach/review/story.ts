// A review's sentences. Each states only what the game's boards show. None names a better move, as the story is
// shown while the last move can still be undone.
import { type Board, type Direction, directions } from '../../../../engine/board';
import type { PlayedMove } from '../../../../engine/coach';
import { capitalize } from '../../../../engine/words';
import { goalTile, type Rules, victoryTile } from '../../rules';
import { canMove, countOf, highestTile, shiftTiles } from '../../tiles';
import { isSameMeasure, type Measure, percentOf } from '../grades';
import { a, chanceOf, nameOf, the } from '../reasons/contrast';
import { cornersOf, isCornered, neighboursOf } from '../reasons/outcome';
import { chancesOfBeingStuck } from '../safety';
import type { Fall, WeighedMove } from './course';
import { turnOf } from './line';

// prettier-ignore
const pastTenses: Partial<Record<string, string>> = {
  pulls: 'pulled', misses: 'missed', joins: 'joined', ends: 'ended', leaves: 'left', traps: 'trapped', takes: 'took',
  splits: 'split', puts: 'put', shuts: 'shut', gives: 'gave', gets: 'got', does: 'did', can: 'could', must: 'had to', is: 'was',
};

/** What a mistake did, as "Right let a 2 into the corner". */
function deedOf(move: PlayedMove, reason: string): string {
  const { board, after } = move;
  const cell = turnOf(move).spawned;
  const name = nameOf({ move: move.played });
  if (cornersOf(board).includes(cell) && board.cells[cell] === highestTile(board) && !isCornered(after))
    return `${name} let ${a(after.cells[cell])} into the corner`;
  return reason
    .replace(/ ends the game if .*: (.*) chance/, ' took $1 risk of ending the game')
    .slice(0, -1)
    .replace(/\w+/g, (word) => pastTenses[word] ?? word)
    .replace('Left left', 'that move left');
}

/** What an unlucky tile did, as "a new 4 landed in the corner". */
export function luckOf(move: PlayedMove): string {
  const { after } = move;
  const cell = turnOf(move).spawned;
  const tile = `a new ${after.cells[cell]}`;
  if (!canMove(after)) return `${tile} left no move`;
  const highest = highestTile(after);
  const ways = directions.map((way) => shiftTiles(after, way)).filter(({ changed }) => changed);
  if (isCornered(after) && !ways.some(({ board }) => isCornered(board)))
    return `${tile} forced the ${highest} out of its corner`;
  const beside = Math.max(...neighboursOf(after, cell));
  if (beside >= 16 * after.cells[cell]) return `${tile} landed beside ${the(after, beside)}`;
  return ways.length <= 2
    ? `${tile} left only ${ways.length === 1 ? 'one move' : 'two moves'}`
    : `${tile} landed badly`;
}

/** The chance that the last move took of ending the game, if it did end it and another move had less. */
export function avoidableRiskOf({ board, played, after }: PlayedMove, twos: number): number | undefined {
  const riskOf = (move: Direction): number => {
    const shift = shiftTiles(board, move);
    return shift.changed ? chancesOfBeingStuck(shift.board, twos, 1)[0] : 1;
  };
  return !canMove(after) && directions.some((move) => riskOf(move) < riskOf(played))
    ? riskOf(played)
    : undefined;
}

/** As "you had a 74% chance of 2048". */
function describeChance(measure: Measure, chance: number): string {
  const figure = `${a(percentOf(chance))}% chance`;
  if (measure.kind === 'trials') return `your safety was ${percentOf(chance)}%`;
  if (measure.kind === 'coach') return `the coach's own chance was ${percentOf(chance)}%`;
  return `${measure.kind === 'exact' ? 'perfect play' : 'you'} had ${figure} of ${measure.goal}`;
}

/** A fall in the chance, with its moment's reason. */
type Told = Fall & { readonly reason: string };

function eventOf({ cause, move, reason }: Told): string {
  return cause === 'tile' ? luckOf(move) : deedOf(move, reason);
}

export function storyOfLoss(course: readonly WeighedMove[], turn: Told | undefined, twos: number): string {
  const last = course[course.length - 1];
  const { measure } = last.chances;
  const risk = avoidableRiskOf(last, twos);
  const ending =
    risk !== undefined &&
    (turn?.move !== last || turn.cause === 'tile') &&
    (risk === 1
      ? 'The last move was fatal, and another was not.'
      : `The last move took ${chanceOf(risk).replace('chance', 'risk')} that you could have avoided.`);
  const made = highestTile(last.after);
  const opening = made >= goalTile(last.after) ? `after making ${made}, ` : '';
  const first = turn
    ? `${describeChance(measure, turn.before)} until move ${turn.move.number}, when ${eventOf(turn)}.`
    : `${measure.goal ? `the chance of ${measure.goal}` : 'your safety'} slipped away a little at a time.`;
  return [capitalize(opening + first), ending || (turn?.cause === 'tile' && 'That was bad luck.')]
    .filter(Boolean)
    .join(' ');
}

/** Of a game that was won or is not over. `worst` is its worst mistake. */
export function storySoFar(course: readonly WeighedMove[], worst: Told | undefined, rules: Rules): string {
  const last = course[course.length - 1];
  const made = highestTile(last.after);
  const isAtGoal =
    made >= Math.min(goalTile(last.after), victoryTile(rules), last.chances.measure.goal ?? Infinity);
  const first = isAtGoal
    ? `You made ${made}.`
    : `At the end ${describeChance(last.chances.measure, last.afterTile)}.`;
  if (!worst) return `${first} No move gave much away.`;
  return `${first} Move ${worst.move.number} cost most, ${percentOf(worst.before)}% to ${percentOf(worst.after)}%, when ${eventOf(worst)}.`;
}

function isBeside(board: Board, tile: number, other: number): boolean {
  return board.cells.some((value, cell) => value === other && neighboursOf(board, cell).includes(tile));
}

/** Shorter spells come and go in any game. */
const leastSpell = 6;

/** What came of a fall in the chance, in the moves that were really played. */
export function sequelOf({ move, before }: Fall, course: readonly WeighedMove[]): string {
  const later = course.slice(move.number);
  const isLost = !canMove(course[course.length - 1].after);
  if (isLost && later.length < leastSpell)
    return later.length === 0
      ? 'Your game ended there.'
      : `Your game ended ${later.length === 1 ? 'one move' : `${later.length} moves`} later.`;

  const highest = highestTile(move.after);
  const second = Math.max(...move.after.cells.filter((tile) => tile < highest));
  const spells: [string, (board: Board) => boolean][] = [
    [
      `the ${highest} stayed out of the corner`,
      (board) => highestTile(board) === highest && !isCornered(board),
    ],
    ...[2, 4, 8].map((small): [string, (board: Board) => boolean] => [
      `${a(small)} sat beside the ${highest}`,
      (board) => highest >= 32 * small && isBeside(board, small, highest),
    ]),
    [
      `the ${second} stayed apart from the ${highest}`,
      (board) =>
        second >= 32 &&
        board.cells.includes(second) &&
        board.cells.includes(highest) &&
        !isBeside(board, second, highest),
    ],
    ['the board had at most two free cells', (board) => countOf(board, 0) <= 2],
  ];
  const [[words, length]] = spells
    .map(([text, holds]): [string, number] => {
      const end = holds(move.board) ? 0 : later.findIndex(({ board }) => !holds(board));
      return [text, end < 0 ? later.length : end];
    })
    .sort((one, other) => other[1] - one[1]);
  if (length >= leastSpell)
    return `In your game, ${words} for ${length === later.length ? 'your last ' : ''}${length} moves.`;

  const back = later.findIndex(
    (each) => each.afterMove >= before || !isSameMeasure(each.chances.measure, move.chances.measure),
  );
  if (back < 0) return `Your chance never got back to ${percentOf(before)}%.`;
  return `You had made it good by move ${later[back].number}.`;
}
