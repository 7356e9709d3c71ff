import type { Direction } from '../../../engine/board';
import type { Mistake, PlayedMove, Review, Spent } from '../../../engine/coach';
import type { Verdict } from '../../../engine/exercise';
import { stepTask } from '../course';
import { movableTiles, slideAll, solvedBoard } from '../tiles';
import { endOf, estimateRemaining, type Segment, traceSegment, traceShortcuts } from './distances';
import { exerciseOf } from './exercises';
import { explainMistake } from './explain';
import { solveByMethod } from './method';
import { followsMethod, type PlayedStep, splitIntoSteps, wasteOf, worstStray } from './played-steps';
import { shareOfRest, until } from './search';
import { exactSearchFor, solvePuzzle } from './solve';

// Reviews a game of one puzzle or several against the clock. A solve by the method is held against the method,
// and any other against the shortest solution. Waste is counted only where it can be shown.

export type PuzzleReview = Review & {
  /** The moves still needed before each move. */
  readonly curve: readonly number[];
  readonly fewest: { readonly moves: number; readonly exact: boolean };
  readonly steps: readonly PlayedStep[];
  /** Whether accuracy and mistakes are measured against the method. */
  readonly isByMethod: boolean;
  /** Longest first. */
  readonly pauses: readonly Pause[];
};

/** A wait before the move `number`, in the step of that `name`. */
export type Pause = { readonly number: number; readonly ms: number; readonly name: string };

type Unjudged = Omit<Mistake, 'verdicts'>;

type Options = { spent: Spent; tables?: Uint8Array; onProgress?: (share: number) => void };

const maxMistakes = 10;
const maxPauses = 3;
/** A pause takes at least `ms`, and as long as that many of the game's `moves` do on average. */
const leastPause = { ms: 500, moves: 3 };
/** When each part of a review must be over. One that finishes early leaves its time to the next. */
const deadlines = { lastBoard: 0.15, exact: 0.55, shortcuts: 0.67, firstBoard: 0.85, estimates: 0.98 };
/** The share of a review's time that is kept for judging the other moves at its mistakes. */
const verdictsShare = 0.15;

/** Each puzzle of a game has a share of the time by its number of moves. */
export function reviewPuzzles(
  stages: readonly (readonly PlayedMove[])[],
  { tables, onProgress, ...options }: Options,
): PuzzleReview {
  const spent = reporting(options.spent, onProgress);
  const moves = stages.reduce((sum, stage) => sum + stage.length, 0);
  const split = stages.map(splitIntoSteps);
  const steps = split.flatMap((own, index) =>
    stages.length > 1 ? own.map((step) => ({ ...step, name: `${step.name} in puzzle ${index + 1}` })) : own,
  );
  const before = stages.map((_, index) =>
    stages.slice(0, index).reduce((sum, { length }) => sum + length, 0),
  );
  const worstOf = <Kind extends Unjudged>(lists: Kind[][]): Kind[] =>
    lists
      .flatMap((list, index) =>
        list.map((mistake) => ({ ...mistake, number: before[index] + mistake.number })),
      )
      .sort((a, b) => b.cost - a.cost || a.number - b.number)
      .slice(0, maxMistakes);

  const reviewing = until(spent, 1 - verdictsShare);
  const puzzles = stages.map((stage, index) =>
    reviewPuzzle(stage, shareOfRest(reviewing, stage.length / (moves - before[index])), tables),
  );
  const curve = puzzles.flatMap(({ remaining }) => remaining.slice(0, -1));
  const exact = puzzles.every((puzzle) => puzzle.exact);
  const overShortest = puzzles.reduce((sum, puzzle) => sum + puzzle.wasted, 0);
  const overMethod = steps.reduce((sum, step) => sum + wasteOf(step), 0);
  const methodical = stages.filter((stage, index) => followsMethod(stage, split[index])).flat().length;
  // A solve that is as near to the shortest as to the method is held to the higher mark.
  const isByMethod = 2 * methodical > moves && !(exact && overShortest <= overMethod);
  const wasted = isByMethod ? overMethod : overShortest;
  const mistakes = isByMethod
    ? worstOf(stages.map((stage, index) => split[index].flatMap((step) => worstStray(stage, step) ?? [])))
    : worstOf(puzzles.map((puzzle) => puzzle.mistakes)).map((mistake, index, { length }) => ({
        ...mistake,
        verdicts: verdictsOn(
          mistake,
          curve[mistake.number - 1],
          shareOfRest(spent, 1 / (length - index)),
          tables,
        ),
      }));
  const dearest = dearestOf(steps, wasted);
  const lesson = dearest && lessonFrom(dearest);
  onProgress?.(1);
  return {
    accuracy: wasted === 0 ? 100 : Math.floor((100 * (moves - wasted)) / moves),
    moves,
    steps,
    isByMethod,
    lesson,
    findings: { exercise: lesson?.exercise },
    pauses: pausesIn(stages.flat(), steps),
    curve,
    mistakes,
    fewest: { moves: puzzles.reduce((sum, { remaining }) => sum + remaining[0], 0), exact },
  };
}

/** The step with the most moves to spare, in a game that `wasted` so many in all. */
function dearestOf(steps: readonly PlayedStep[], wasted: number): PlayedStep | undefined {
  const dearest = steps.toSorted((a, b) => wasteOf(b) - wasteOf(a)).at(0);
  // The least that a wrong slide costs is two moves.
  if (!dearest || wasteOf(dearest) < 2 || wasted === 0) return undefined;
  // A short solution ignores the method, and is none the worse for it.
  return wasteOf(dearest) > wasted && steps.every(({ isFinished }) => isFinished) ? undefined : dearest;
}

function lessonFrom({ name, moves, par, isFinished, board, steps }: PlayedStep): Review['lesson'] {
  const cost = isFinished
    ? `${moves} moves where the method takes ${par}`
    : `${moves} moves so far, ${moves - par} of them wasted`;
  const task = stepTask(board, steps);
  // The lesson's sentences name other tiles, and the method allows ways that are a little longer than its own.
  const exercise = {
    ...exerciseOf(task),
    source: 'own',
    idea: undefined,
    par: Math.ceil(1.25 * solveByMethod(board, steps).length),
  } as const;
  return { text: `Placing ${name} cost you most: ${cost}.`, topic: task.lesson, exercise };
}

function pausesIn(moves: readonly PlayedMove[], steps: readonly PlayedStep[]): Pause[] {
  const names = steps.flatMap((step) => new Array<string>(step.moves).fill(step.name));
  const times = moves.map(({ ms = 0 }) => ms);
  const least = Math.max(leastPause.ms, (leastPause.moves * (times.at(-1) ?? 0)) / times.length);
  return names
    .map((name, index) => ({ number: index + 1, ms: times[index] - times[Math.max(0, index - 1)], name }))
    .filter(({ ms }) => ms >= least)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, maxPauses);
}

/** Another move is as good as the best if it leaves fewer than the `needed` moves. */
function verdictsOn(
  { board, played, best }: Unjudged,
  needed: number,
  spent: Spent,
  tables?: Uint8Array,
): Mistake['verdicts'] {
  const verdictOn = (move: Direction): Verdict => {
    if (move === best) return { grade: 'best', text: 'That takes the shortest way that the coach knows.' };
    const way =
      move === played
        ? undefined
        : solvePuzzle(slideAll(board, [move]), { spent: shareOfRest(spent, 0.5), tables });
    return way && way.moves.length < needed
      ? { grade: 'good', text: "That is as short as the coach's way." }
      : { grade: 'inaccurate', text: 'The coach finds no way on from there that is as short.' };
  };
  return Object.fromEntries(movableTiles(board).map(({ direction }) => [direction, verdictOn(direction)]));
}

type BoardReview = {
  /** The moves still needed before each move and after the last; upper bounds where not proved. */
  remaining: number[];
  /** Whether the first of them is proved. */
  exact: boolean;
  wasted: number;
  mistakes: Unjudged[];
};

function reviewPuzzle(moves: readonly PlayedMove[], spent: Spent, tables?: Uint8Array): BoardReview {
  const played = moves.map((move) => move.played);
  const end = slideAll(moves[moves.length - 1].board, played.slice(-1));
  const path = { boards: [...moves.map(({ board }) => board), end], played };
  const search = exactSearchFor(solvedBoard(end), until(spent, deadlines.lastBoard), tables);

  const last = solvePuzzle(end, { spent: until(spent, deadlines.lastBoard), tables });
  const exactClock = until(spent, deadlines.exact);
  const ending = last.optimal
    ? traceSegment(path, moves.length, last.moves, search, () => shareOfRest(exactClock, 0.5))
    : { start: moves.length, routes: [last.moves] };
  const shortcuts = traceShortcuts(path, ending.start, until(spent, deadlines.shortcuts));
  const first =
    ending.start === 0
      ? { moves: ending.routes[0], optimal: last.optimal }
      : solvePuzzle(moves[0].board, { spent: until(spent, deadlines.firstBoard), tables });
  const remaining = estimateRemaining(path, first.moves, ending, shortcuts, {
    spent: until(spent, deadlines.estimates),
    tables,
  });

  const moveAfter = (segment: Segment): Direction => played.at(endOf(segment)) ?? last.moves[0];
  const mistakes = [
    ...mistakesIn(moves, ending, true),
    ...shortcuts.flatMap((segment) => mistakesIn(moves, segment, false, moveAfter(segment))),
  ];
  // Both counts can only be too low, so a loose estimate never costs the player accuracy.
  const stillNeeded = last.optimal ? last.moves.length : search.lowerBound(end);
  const wastedInSegments = [ending, ...shortcuts].reduce((sum, segment) => sum + wastedIn(segment), 0);
  const wasted = Math.max(moves.length + stillNeeded - remaining[0], wastedInSegments);
  return { remaining, exact: first.optimal, wasted: Math.min(wasted, moves.length), mistakes };
}

/** The moves of a segment that did not shorten the way to its target. */
function wastedIn({ routes }: Segment): number {
  const moves = routes.length - 1;
  return moves + routes[moves].length - routes[0].length;
}

/**
 * Each run of moves away from the segment's target is one mistake, and each of them needs another to make up for it.
 * `onward` is the move after the segment: the better one for a player who left the target and came back to it.
 */
function mistakesIn(
  moves: readonly PlayedMove[],
  { start, routes }: Segment,
  exact: boolean,
  onward?: Direction,
): Unjudged[] {
  const isAway = routes.map((route, offset) => (routes.at(offset + 1)?.length ?? 0) > route.length);
  return routes.flatMap((route, offset) => {
    const index = start + offset;
    const best = route.at(0) ?? onward;
    if (!isAway[offset] || isAway[offset - 1] || !best || best === moves[index].played) return [];
    const cost = 2 * (isAway.indexOf(false, offset) - offset);
    const reason = explainMistake(moves, index, best, exact);
    return { ...moves[index], number: index + 1, best, cost, exact, reason };
  });
}

/** The searches look at the clock all the time, which makes it the place to tell of progress. */
function reporting(spent: Spent, onProgress: Options['onProgress']): Spent {
  let reported = 0;
  return () => {
    const share = spent();
    if (share >= reported + 0.01 && share < 1) onProgress?.((reported = share));
    return share;
  };
}
