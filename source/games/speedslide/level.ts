import { type Direction, square } from '../../engine/board';
import { pick, type Roll } from '../../engine/random';
import { type Attempt, startAttempt } from '../sliding/rules';
import { isSolved, movableTiles, slideAll, solvedBoard } from '../sliding/tiles';

// One level of a run: its deal, its events and its awards. The order of the draws is a stored format.

/** Raising `max` would make stored runs replay differently. */
export const sides = { min: 3, max: 6 };

export const eventNames = ['spell', 'coin', 'angel', 'mouse', 'curse'] as const;
export type EventName = (typeof eventNames)[number];

export const eventPoints = { spell: 0, coin: 100, angel: 500, mouse: -100, curse: -300 };

export type Level = {
  readonly side: number;
  /** The A of "Level L-A". */
  readonly round: number;
  readonly shuffle: readonly Direction[];
  readonly target: number;
  readonly max: number;
  readonly attempt: Attempt;
  /** Tiles under the witch's spell. */
  readonly hidden: readonly number[];
  readonly events: readonly { readonly name: EventName; readonly move: number }[];
};

export type Award<Reason> = { readonly reason: Reason; readonly count: number; readonly points: number };

const debugSlides = 3;
const eventPercent = 30;

export function dealLevel(side: number, round: number, debug: boolean, roll: Roll): Level {
  const count = side ** 2 + roll(side ** 3 - side ** 2 + 1);
  const { attempt, shuffle } = shuffleBySlides(side, debug ? debugSlides : count, roll);
  const target = 2 * count;
  return { side, round, shuffle, target, max: 3 * target, attempt, hidden: [], events: [] };
}

/** Walks away from the solved board, leaving the last `side` tiles alone while there is another choice. */
export function shuffleBySlides(side: number, count: number, roll: Roll): Pick<Level, 'attempt' | 'shuffle'> {
  let board = solvedBoard(square(side));
  const shuffle: Direction[] = [];
  const moved: number[] = [];
  while (shuffle.length < count) {
    const all = movableTiles(board);
    const rested = all.filter(({ tile }) => !moved.slice(-side).includes(tile));
    const { tile, direction } = pick(rested.length > 0 ? rested : all, roll);
    board = slideAll(board, [direction]);
    shuffle.push(direction);
    moved.push(tile);
  }
  return isSolved(board) ? shuffleBySlides(side, count, roll) : { attempt: startAttempt(board), shuffle };
}

/** The L of "Level L-A". */
export function levelNumber(side: number): number {
  return side - sides.min + 1;
}

export function levelName({ side, round }: Pick<Level, 'side' | 'round'>): string {
  return `${levelNumber(side)}-${round}`;
}

export function isWithinTarget({ attempt, target }: Level): boolean {
  return attempt.moves <= target;
}

/** The side and round that a solved level leads to. */
export function levelAfter(level: Level): Pick<Level, 'side' | 'round'> {
  const isPromoted = isWithinTarget(level) && level.side < sides.max;
  return isPromoted ? { side: level.side + 1, round: 1 } : { side: level.side, round: level.round + 1 };
}

export function drawEvent(side: number, roll: Roll): EventName | undefined {
  if (roll(100) >= eventPercent) return undefined;
  // The weights are multiplied by side + 1 to make them whole. What is left over is "nothing".
  const weights = { spell: 5 * (side + 1), coin: 16 * side, angel: 4 * side, mouse: 16, curse: 4 };
  let ticket = roll(100 * (side + 1));
  return eventNames.find((name) => (ticket -= weights[name]) < 0);
}

/** Perhaps adds an event, after a move that left the board unsolved and short of max. */
export function meetEvent(level: Level, roll: Roll): Level {
  const name = isWithinTarget(level) ? undefined : drawEvent(level.side, roll);
  if (!name || (name === 'spell' && level.hidden.length === 2 * (level.side - 2))) return level;
  const met = { ...level, events: [...level.events, { name, move: level.attempt.moves }] };
  return name === 'spell' ? hideTile(hideTile(met, roll), roll) : met;
}

function hideTile(level: Level, roll: Roll): Level {
  const shown = level.attempt.board.cells.filter((tile) => tile > 0 && !level.hidden.includes(tile));
  return { ...level, hidden: [...level.hidden, pick(shown, roll)] };
}

/** What the events so far will pay if the level is solved. */
export function eventAwards({ events }: Level): Award<EventName>[] {
  return eventNames.map((reason) => {
    const count = events.filter(({ name }) => name === reason).length;
    return { reason, count, points: count * eventPoints[reason] };
  });
}

/** What a solved level pays. */
export function awardsFor(level: Level): Award<'solved' | 'spare' | EventName>[] {
  const { side, target, attempt } = level;
  const spare = Math.max(0, target - attempt.moves);
  const solved = { reason: 'solved', count: 1, points: 1000 * side } as const;
  const bonus = { reason: 'spare', count: spare, points: 100 * side ** 2 * spare } as const;
  return [solved, bonus, ...eventAwards(level)].filter(({ points }) => points !== 0);
}

export function sumOf(awards: readonly { readonly points: number }[]): number {
  return awards.reduce((sum, { points }) => sum + points, 0);
}
