import type { Mistake, Review, Spent } from '../../../engine/coach';
import { slideAll } from '../tiles';
import { stepTask } from './course';
import type { Moves } from './explain';
import { solveByMethod } from './method';
import type { Tables } from './pattern-tables';
import type { PlayedStep } from './played-steps';
import { followsMethod, splitIntoSteps, verdictsOn, wasteOf, worstStray } from './played-steps';
import { shareOfRest, until } from './search';
import { compareWithShortest } from './shortest';
import { solvePuzzle } from './solve';

// Reviews a game of one puzzle or several against the clock. A solve by the method is held against the method,
// and any other against the shortest solution.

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

type Options = { spent: Spent; tables?: Tables; onProgress?: (share: number) => void };

const maxMistakes = 10;
const maxPauses = 3;
/** A pause takes at least `ms`, and as long as that many of the game's `moves` do on average. */
const leastPause = { ms: 500, moves: 3 };
/** The share of a review's time that is kept for judging the other moves at its mistakes. */
const verdictsShare = 0.15;

/** Each puzzle of a game has a share of the time by its number of moves. */
export function reviewPuzzles(stages: readonly Moves[], options: Options): PuzzleReview {
  const { tables, onProgress } = options;
  // The searches look at the clock all the time, which makes it the place to tell of progress.
  const spent: Spent = () => {
    const share = options.spent();
    if (share < 1) onProgress?.(share);
    return share;
  };
  const moves = stages.flat().length;
  const split = stages.map(splitIntoSteps);
  const steps = split.flatMap((own, index) =>
    stages.length > 1 ? own.map((step) => ({ ...step, name: `${step.name} in puzzle ${index + 1}` })) : own,
  );
  const before = stages.map((_, index) => sumOf(stages.slice(0, index), ({ length }) => length));
  const worstOf = (lists: Mistake[][]): Mistake[] =>
    lists
      .flatMap((list, index) => list.map((each) => ({ ...each, number: before[index] + each.number })))
      .sort((a, b) => b.cost - a.cost || a.number - b.number)
      .slice(0, maxMistakes);

  const comparing = until(spent, 1 - verdictsShare);
  const puzzles = stages.map((stage, index) =>
    compareWithShortest(stage, shareOfRest(comparing, stage.length / (moves - before[index])), tables),
  );
  const curve = puzzles.flatMap(({ remaining }) => remaining.slice(0, -1));
  const exact = puzzles.every((puzzle) => puzzle.exact);
  const [overShortest, overMethod] = [sumOf(puzzles, ({ wasted }) => wasted), sumOf(steps, wasteOf)];
  const methodical = stages.filter((stage, index) => followsMethod(stage, split[index])).flat().length;
  // A solve that is as near to the shortest as to the method is held to the higher mark.
  const isByMethod = 2 * methodical > moves && !(exact && overShortest <= overMethod);
  const wasted = isByMethod ? overMethod : overShortest;
  const mistakes = isByMethod
    ? worstOf(stages.map((stage, index) => split[index].flatMap((step) => worstStray(stage, step) ?? [])))
    : worstOf(puzzles.map((puzzle) => puzzle.mistakes)).map((mistake, index, { length }) =>
        withVerdicts(mistake, curve[mistake.number - 1], shareOfRest(spent, 1 / (length - index)), tables),
      );
  const lesson = lessonFrom(steps, wasted);
  const findings = { exercise: lesson?.exercise };
  const accuracy = wasted === 0 ? 100 : Math.floor((100 * (moves - wasted)) / moves);
  const fewest = { moves: sumOf(puzzles, ({ remaining }) => remaining[0]), exact };
  const pauses = pausesIn(stages.flat(), steps);
  onProgress?.(1);
  return { accuracy, moves, steps, isByMethod, lesson, findings, pauses, curve, mistakes, fewest };
}

function sumOf<Item>(items: readonly Item[], countOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + countOf(item), 0);
}

/** It is about the step with the most moves to spare, in a game that `wasted` so many in all. */
function lessonFrom(played: readonly PlayedStep[], wasted: number): Review['lesson'] {
  const dearest = played.toSorted((a, b) => wasteOf(b) - wasteOf(a)).at(0);
  // The least that a wrong slide costs is two moves.
  if (!dearest || wasteOf(dearest) < 2 || wasted === 0) return undefined;
  // A short solution ignores the method, and is none the worse for it.
  if (wasteOf(dearest) > wasted && played.every(({ isFinished }) => isFinished)) return undefined;

  const { name, moves, par, isFinished, board, steps } = dearest;
  const cost = isFinished ? `where the method takes ${par}` : `so far, ${moves - par} of them wasted`;
  // The method allows ways that are a little longer than its own.
  const allowed = Math.ceil(1.25 * solveByMethod(board, steps).length);
  const exercise = { ...stepTask(board, steps), source: 'own', par: allowed } as const;
  return { text: `Placing ${name} cost you most: ${moves} moves ${cost}.`, topic: exercise.topic, exercise };
}

function pausesIn(moves: Moves, steps: readonly PlayedStep[]): Pause[] {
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
function withVerdicts(mistake: Mistake, needed: number, spent: Spent, tables: Tables): Mistake {
  const { board, played, best } = mistake;
  const verdicts = verdictsOn(board, (move) => {
    if (move === best) return { grade: 'best', text: 'That takes the shortest way that the coach knows.' };
    const way =
      move !== played && solvePuzzle(slideAll(board, [move]), { spent: shareOfRest(spent, 0.5), tables });
    return way && way.moves.length < needed
      ? { grade: 'good', text: "That is as short as the coach's way." }
      : { grade: 'inaccurate', text: 'The coach finds no way on from there that is as short.' };
  });
  return { ...mistake, verdicts };
}
