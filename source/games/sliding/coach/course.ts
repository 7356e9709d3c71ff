import { type Board, boardOf, fillBoard, type Shape, square } from '../../../engine/board';
import type { Exercise, Wish } from '../../../engine/exercise';
import { draw, type Roll, seedFrom } from '../../../engine/random';
import { distance, isSolvable, slideAll, solvedBoard } from '../tiles';
import { type lessonNames, training } from '../training';
import { goalOf } from './explain';
import { isFilled, isRowEnd, methodMove, solveByMethod, type Step, stepsFor } from './method';

// Seven lessons that teach the method. What they state is enough to solve any board, and the tests' pupil knows no more.

/** It is done when all the steps of its `goal` are. Those are stored with each attempt. */
type Task = Exercise & { readonly kind: 'lesson'; readonly topic: string; readonly goal: readonly Step[] };

type Lesson = {
  readonly id: keyof typeof lessonNames;
  /** They name the tiles of the example. */
  readonly sentences: readonly string[];
  /** What to do, where that is more than one step. */
  readonly text?: string;
  readonly example: Board;
  /** The steps of the method that the rounds start at in turn, counted from 0. The example has the first. */
  readonly starts?: readonly number[];
  readonly stepCount?: number;
  /** Whether a board shows what the lesson is about. */
  readonly suits?: (task: Task, round: number) => boolean;
};

export const course: readonly Lesson[] = [
  {
    id: 'gap',
    sentences: [
      'A tile moves only into the gap, so steer the gap.',
      'To move 1 left, the gap must be on its left. Walk it there the shortest way round 1, so that 1 stays put.',
      'Then slide 1 into the gap.',
    ],
    example: boardOf(square(3), [5, 1, 0, 4, 3, 2, 8, 7, 6]),
    suits: (task) => slidesIn(task) === 1 && solveByMethod(task.board, task.goal).length > 3,
  },
  {
    id: 'tile',
    sentences: [
      'Fill the top row from the left, up to its last two.',
      'Move a tile one cell nearer home, by the side that the gap gets to first. Repeat until it is there.',
      'Never walk the gap through finished tiles.',
    ],
    example: boardOf(square(4), [1, 9, 6, 12, 5, 7, 3, 8, 13, 10, 4, 2, 14, 11, 15, 0]),
    starts: [1, 0],
    suits: (task) => slidesIn(task) >= 3,
  },
  {
    id: 'row-end',
    sentences: [
      "Put 3 in the corner. Keep it there, and bring 4 under it. Walk the gap round both to 3's place. Slide 3 left and 4 up.",
      "Swapped? If 4 is in 3's place, or shuts the gap in there, take 4 two rows down and start again.",
    ],
    example: boardOf(square(4), [1, 2, 4, 3, 9, 7, 12, 8, 5, 6, 0, 15, 13, 10, 14, 11]),
    starts: [2],
    suits: takesTurnsSwapped,
  },
  {
    id: 'column',
    sentences: [
      'A column is a row on its side. Fill it from the top.',
      "Its last two: 9 in the bottom corner, 13 to the right of it, the gap in 9's place. Slide 9 up and 13 left.",
      'Swapped? Take 13 two columns right and start again.',
    ],
    text: 'Finish the left column',
    example: boardOf(square(4), [1, 2, 3, 4, 7, 5, 12, 8, 6, 0, 13, 15, 10, 9, 14, 11]),
    starts: [3],
    stepCount: 2,
    suits: takesTurnsSwapped,
  },
  {
    id: 'two-rows',
    sentences: [
      'Two rows leave no room to do one and then the other. Do them as columns of two, from the left: 1 and 5, then 2 and 6.',
      'In the last 2×2, bring 3 home. Then walk the gap to the last corner.',
    ],
    text: 'Solve the two rows',
    example: boardOf({ columns: 4, rows: 2 }, [6, 1, 5, 3, 4, 2, 0, 7]),
    stepCount: 3,
  },
  {
    id: '3x3',
    sentences: [
      'Do the top row: 1, then 2 and 3 together.',
      'That leaves two rows: 4 and 7 together, then the last 2×2.',
    ],
    text: 'Solve the board',
    example: boardOf(square(3), [8, 2, 0, 4, 6, 1, 3, 7, 5]),
    stepCount: 4,
  },
  {
    id: '4x4',
    sentences: [
      'Do the top row, then the left column. That leaves a 3×3.',
      'Any board goes that way. Of what is left, do the top row, or the left column if that is shorter, until only a 2×2 remains.',
    ],
    text: 'Solve the board',
    example: boardOf(square(4), [13, 6, 8, 12, 15, 14, 0, 10, 11, 7, 4, 5, 9, 1, 3, 2]),
    stepCount: 9,
  },
];

/** How far a task's one tile has to slide. */
function slidesIn({ board, goal }: Task): number {
  const [home] = goal[goal.length - 1].homes;
  return distance(board.cells.indexOf(home + 1), home, board);
}

/** Every second round is the swapped case, and the others do not run into it. */
function takesTurnsSwapped({ board, goal }: Task, round: number): boolean {
  const route = solveByMethod(board, goal);
  const legs = route.map((_, played) => methodMove(slideAll(board, route.slice(0, played)), goal)?.leg.kind);
  return route.length > 4 && legs.includes('swapped') === (round % 2 === 1);
}

/** The last of these steps as a task, on a board where the others are done. */
export function stepTask(board: Board, goal: readonly Step[]): Task {
  const step = goal[goal.length - 1];
  const topic = ['tile', isRowEnd(step) ? 'row-end' : 'column', 'two-rows'][step.homes.length - 1];
  return { kind: 'lesson', training: training.id, source: 'new', topic, task: goalOf(step), goal, board };
}

function taskIn({ id, sentences, text, starts = [0], stepCount = 1 }: Lesson, board: Board, round = 0): Task {
  const task = stepTask(board, stepsFor(board).slice(0, starts[round % starts.length] + stepCount));
  return { ...task, topic: id, task: text ?? task.task, idea: sentences };
}

function deal(lesson: Lesson, round: number, roll: Roll): Task {
  const { example, starts = [0], suits = () => true } = lesson;
  const { finished, homes } = stepsFor(example)[starts[round % starts.length]];
  for (;;) {
    const task = taskIn(lesson, shuffle(example, finished, roll), round);
    if (isSolvable(task.board) && !isFilled(task.board, homes) && suits(task, round)) return task;
  }
}

/** Shuffles all but the finished cells. */
function shuffle(shape: Shape, finished: readonly number[], roll: Roll): Board {
  const { cells } = solvedBoard(shape);
  const loose = cells.filter((_, cell) => !finished.includes(cell));
  return fillBoard(shape, (cell) =>
    finished.includes(cell) ? cell + 1 : loose.splice(roll(loose.length), 1)[0],
  );
}

/** A lesson is passed with one board done unaided, and two after a miss or a hint. */
const passed = 0.55;

/** One lesson: the one asked for, the first that is not passed, or else the weakest. It is shown, and then dealt with less help each time. */
export function exercises({ seed, topic, skills }: Wish): Task[] {
  const skillOf = ({ id }: Lesson): number => skills[id] ?? 0;
  const lesson =
    course.find(({ id }) => id === topic) ??
    course.find((each) => skillOf(each) < passed) ??
    course.toSorted((a, b) => skillOf(a) - skillOf(b))[0];
  const example = taskIn(lesson, lesson.example);
  // A whole board takes minutes, so it is dealt only twice.
  const isLong = solveByMethod(example.board, example.goal).length > 40;
  const helps = isLong ? (['tell', undefined] as const) : (['point', 'tell', undefined, undefined] as const);
  const dealt = (round: number): Task =>
    draw(seedFrom(`${seed}/${round}`), (roll) => deal(lesson, round, roll))[0];
  return [{ ...example, help: 'show' }, ...helps.map((help, round) => ({ ...dealt(round), help }))];
}
