import { type Board, boardOf } from '../../../../engine/board';
import { canMove } from '../../tiles';
import { type MoveChance, percentOf, type Rating } from '../grades';
import { chanceOf, type Contrast, describeRisk, nameOf, the } from './contrast';
import { joining } from './joining';
import { type Outcome, outcomeOf, survey } from './outcome';
import { placing } from './placing';

/** A move, with whether it is close to the best, and in what ways that is ahead. */
type Candidate = Outcome & Readonly<{ chance: number; isClose: boolean; contrasts: readonly Contrast[] }>;
type Reason = Pick<Rating, 'habit'> & { readonly phrase: string };

/** Estimates cannot tell moves apart that are closer than this many points. */
const leastGap = 3;
/** A lighter contrast is true, but too slight to tell close moves apart. */
const tellingWeight = 8;
/** Nobody minds where a smaller tile goes. */
const leastPrizedTile = 128;

/** Gives each move its reason. They are all the legal moves, best first. Dead ends are sought `lookAhead` moves deep. */
export function explain(board: Board, twos: number, moves: readonly MoveChance[], lookAhead = 5): Rating[] {
  const before = survey(board);
  const outcomes = moves.map(({ move }) => outcomeOf(before, move, twos, lookAhead));
  const candidates = outcomes.map((outcome, place) => ({
    ...outcome,
    chance: moves[place].chance,
    isClose: percentOf(moves[0].chance) - percentOf(moves[place].chance) < leastGap,
    contrasts: place === 0 ? [] : contrastsOf(outcomes[0], outcome),
  }));
  const [best, ...others] = candidates;
  return candidates.map((candidate) => {
    const { phrase, ...about } =
      fatalRisk(candidate, candidate === best && others.length > 0) ??
      (candidate === best ? praise(best, others) : blame(candidate, best));
    const { move, chance } = candidate;
    return { move, chance, reason: `${nameOf(candidate)} ${phrase}.`, ...about };
  });
}

/** That the very next tile can end the game comes before anything else, even for the best move. */
function fatalRisk({ after, stuck: [now, next] }: Outcome, isChosen: boolean): Reason | undefined {
  if (now === 0) return undefined;
  const habit = 'way-out';
  if (now === 1) return { phrase: 'ends the game at once', habit };
  if (next > 3 * now && !isChosen) return { phrase: describeRisk(next, 2), habit };
  const tile = canMove(boardOf(after, after.cells.with(after.cells.indexOf(0), 2))) ? 4 : 2;
  const ending = isChosen
    ? `is best, though a new ${tile} ends the game`
    : `ends the game if the new tile is a ${tile}`;
  return { phrase: `${ending}: ${chanceOf(now)}`, habit };
}

/** By what sets it apart from the next best move. */
function praise(best: Candidate, others: readonly Candidate[]): Reason {
  if (others.length === 0) return { phrase: 'is the only move' };
  if (others.every(({ stuck }) => stuck[0] > 0))
    return { phrase: 'is the only move that cannot end the game at once', habit: 'way-out' };
  const { before, after } = best;
  const leavesCorner = before.isCornered && !after.isCornered && after.highest === before.highest;
  // Players are taught never to do this, so praise alone would mislead.
  if (leavesCorner && before.highest >= leastPrizedTile && others.some((other) => other.after.isCornered))
    return { phrase: `is best, though it pulls ${the(before, before.highest)} out of its corner` };
  const [{ contrasts, isClose }] = others;
  const contrast = contrasts.at(0);
  if (contrast && !(isClose && contrast.weight < tellingWeight))
    return { phrase: contrast.praise, habit: contrast.habit };
  if (!isClose) return { phrase: `leaves an easier board than ${nameOf(others[0])}` };
  return others.length > 1 && others.every(({ isClose }) => isClose)
    ? { phrase: 'will do: the moves are all about equal' }
    : { phrase: `and ${nameOf(others[0])} are about equal` };
}

function blame(candidate: Candidate, best: Candidate): Reason {
  const { contrasts, isClose } = candidate;
  if (isClose) {
    const harm = contrasts.find(({ lastingHarm, weight }) => lastingHarm && weight > 0);
    return harm?.lastingHarm && candidate.chance >= 0.9
      ? { phrase: `is safe for now, but ${harm.lastingHarm}`, habit: harm.habit }
      : { phrase: `is about as good as ${nameOf(best)}` };
  }
  if (contrasts.length === 0) return { phrase: `leaves a harder board than ${nameOf(best)}` };
  const [{ blame: phrase, habit }] = contrasts;
  return { phrase, habit };
}

/** The weightiest first. A contrast weighs less where the worse move is ahead in the same aspect too. */
function contrastsOf(good: Outcome, bad: Outcome): Contrast[] {
  return [...placing, ...joining]
    .flatMap((aspect) => {
      const offset = 0.7 * Math.max(0, ...[aspect(bad, good)].flat().map(({ weight }) => weight));
      return [aspect(good, bad)]
        .flat()
        .map((contrast) => ({ ...contrast, weight: contrast.weight - offset }));
    })
    .sort((one, other) => other.weight - one.weight);
}
