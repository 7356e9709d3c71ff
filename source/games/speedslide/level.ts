import { type Attempt, startAttempt } from '../sliding/attempt';
import { shuffleBySlides } from '../sliding/shuffle';
import { pick, type Roll } from '../../engine/random';
import { drawEvent, type EventName, eventNames, eventPoints } from './events';

export type Level = {
  readonly side: number;
  /** The A of "Level L-A". */
  readonly round: number;
  readonly shuffle: string;
  readonly target: number;
  readonly max: number;
  readonly attempt: Attempt;
  /** Tiles under the witch's spell. */
  readonly hidden: readonly number[];
  readonly events: readonly { readonly name: EventName; readonly move: number }[];
};

export type Award = {
  readonly reason: 'solved' | 'spare' | EventName;
  readonly count: number;
  readonly points: number;
};

const debugSlides = 3;

export function dealLevel(side: number, round: number, debug: boolean, roll: Roll): Level {
  const count = side ** 2 + roll(side ** 3 - side ** 2 + 1);
  const { board, slides } = shuffleBySlides(side, debug ? debugSlides : count, roll);
  const target = 2 * count;
  return {
    side,
    round,
    shuffle: slides,
    target,
    max: 3 * target,
    attempt: startAttempt(board),
    hidden: [],
    events: [],
  };
}

export function levelName({ side, round }: Pick<Level, 'side' | 'round'>): string {
  return `${side - 2}-${round}`;
}

export function isWithinTarget({ attempt, target }: Level): boolean {
  return attempt.moves <= target;
}

/** Perhaps adds an event, after a move that left the board unsolved and short of max. */
export function meetEvent(level: Level, roll: Roll): Level {
  const name = isWithinTarget(level) ? undefined : drawEvent(level.side, roll);
  if (!name || (name === 'spell' && level.hidden.length === 2 * (level.side - 2))) return level;
  const met = { ...level, events: [...level.events, { name, move: level.attempt.moves }] };
  return name === 'spell' ? hideTile(hideTile(met, roll), roll) : met;
}

function hideTile(level: Level, roll: Roll): Level {
  const shown = level.attempt.board.filter((tile) => tile > 0 && !level.hidden.includes(tile));
  return { ...level, hidden: [...level.hidden, pick(shown, roll)] };
}

/** What a solved level pays. */
export function awardsFor(level: Level): Award[] {
  const { side, target, attempt, events } = level;
  const spare = Math.max(0, target - attempt.moves);
  const awards: Award[] = [
    { reason: 'solved', count: 1, points: 1000 * side },
    { reason: 'spare', count: spare, points: 100 * side ** 2 * spare },
    ...eventNames.map((reason) => {
      const count = events.filter(({ name }) => name === reason).length;
      return { reason, count, points: count * eventPoints[reason] };
    }),
  ];
  return awards.filter(({ points }) => points !== 0);
}

export function sumOf(awards: readonly Award[]): number {
  return awards.reduce((sum, { points }) => sum + points, 0);
}
