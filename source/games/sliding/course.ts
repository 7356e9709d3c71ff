import { type Board, boardOf, fillBoard, placeOf, type Shape, square } from '../../engine/board';
import { draw, type Random, type Roll } from '../../engine/random';
import { goalOf, methodTip, type MethodTip } from './coach/explain';
import { isFilled, isRowEnd, methodMove, solveByMethod, type Step, stepsFor } from './coach/method';
import { isSolvable, slideAll, solvedBoard } from './tiles';
import { lessonNames } from './training';

// Seven lessons that teach the method. What they state is enough to solve any board, and the tests' pupil knows no more.

export type LessonId = keyof typeof lessonNames;

/** A board, and what to do on it. It is plain data. */
export type Task = {
  /** The lesson that teaches it. */
  readonly lesson: LessonId;
  readonly board: Board;
  /** One line. */
  readonly text: string;
  /** The task is done when all of these are. */
  readonly steps: readonly Step[];
};

export type CourseLesson = {
  readonly id: LessonId;
  /** They name the tiles of the example. */
  readonly sentences: readonly string[];
  /** Following `tipFor` on it shows the idea. */
  readonly example: Task;
  /** A task to practise on. The rounds count from 0, and take turns where a lesson has several cases. */
  readonly deal: (random: Random, round?: number) => Task;
};

export function isDone({ steps }: Pick<Task, 'steps'>, board: Board): boolean {
  return steps.every(({ homes }) => isFilled(board, homes));
}

/** The method's next move in a task, from any board that the player has got to. Gives nothing when it is done. */
export function tipFor({ steps }: Pick<Task, 'steps'>, board: Board): MethodTip | undefined {
  return methodTip(board, [], steps);
}

/** The last of these steps as a task, on a board where the others are done. */
export function stepTask(board: Board, steps: readonly Step[]): Task {
  const step = steps[steps.length - 1];
  const lessons = ['tile', isRowEnd(step) ? 'row-end' : 'column', 'two-rows'] as const;
  return { lesson: lessons[step.homes.length - 1], board, text: goalOf(step), steps };
}

type Plan = Omit<CourseLesson, 'example' | 'deal'> & {
  readonly shape: Shape;
  /** What to do, where that is more than one step. */
  readonly text?: string;
  readonly example: readonly number[];
  /** A task runs from one of the shape's steps up to another, counted from 0. The example has the first span. */
  readonly spans: readonly (readonly [from: number, to: number])[];
  /** Whether a board shows what the lesson is about. */
  readonly suits?: (task: Task, round: number) => boolean;
};

function lessonOf({ shape, text, example, spans, suits, ...lesson }: Plan): CourseLesson {
  const order = stepsFor(shape, (lines) => lines[0]);
  const taskOf = (board: Board, to: number): Task => {
    const task = stepTask(board, order.slice(0, to));
    return { ...task, lesson: lesson.id, text: text ?? task.text };
  };
  const deal = (roll: Roll, round: number): Task => {
    const [from, to] = spans[round % spans.length];
    const { finished, homes } = order[from];
    for (;;) {
      const task = taskOf(shuffle(shape, finished, roll), to);
      if (isSolvable(task.board) && !isFilled(task.board, homes) && (suits?.(task, round) ?? true))
        return task;
    }
  };
  return {
    ...lesson,
    example: taskOf(boardOf(shape, example), spans[0][1]),
    deal: (random, round = 0) => draw(random, (roll) => deal(roll, round))[0],
  };
}

/** Shuffles all but the finished cells. */
function shuffle(shape: Shape, finished: readonly number[], roll: Roll): Board {
  const { cells } = solvedBoard(shape);
  const loose = cells.filter((_, cell) => !finished.includes(cell));
  return fillBoard(shape, (cell) =>
    finished.includes(cell) ? cell + 1 : loose.splice(roll(loose.length), 1)[0],
  );
}

/** How far a task's one tile has to slide, and how many more moves the method makes to walk the gap. */
function movesOf({ board, steps }: Task): { slides: number; walks: number } {
  const [home] = steps[steps.length - 1].homes;
  const [from, to] = [board.cells.indexOf(home + 1), home].map((cell) => placeOf(cell, board));
  const slides = Math.abs(from.column - to.column) + Math.abs(from.row - to.row);
  return { slides, walks: solveByMethod(board, steps).length - slides };
}

/** Every second round is the swapped case, and the others do not run into it. */
function takesTurnsSwapped({ board, steps }: Task, round: number): boolean {
  const route = solveByMethod(board, steps);
  const isSwapped = route.some(
    (_, played) => methodMove(slideAll(board, route.slice(0, played)), steps)?.leg.kind === 'swapped',
  );
  return route.length > 4 && isSwapped === (round % 2 === 1);
}

const plans: Plan[] = [
  {
    id: 'gap',
    sentences: [
      'A tile moves only into the gap, so steer the gap.',
      'To move 1 left, the gap must be on its left. Walk it there the shortest way round 1, so that 1 stays put.',
      'Then slide 1 into the gap.',
    ],
    shape: square(3),
    example: [5, 1, 0, 4, 3, 2, 8, 7, 6],
    spans: [[0, 1]],
    suits: (task) => movesOf(task).slides === 1 && movesOf(task).walks >= 3,
  },
  {
    id: 'tile',
    sentences: [
      'Fill the top row from the left, up to its last two.',
      'Move a tile one cell nearer home, by the side that the gap gets to first. Repeat until it is there.',
      'Never walk the gap through finished tiles.',
    ],
    shape: square(4),
    example: [1, 9, 6, 12, 5, 7, 3, 8, 13, 10, 4, 2, 14, 11, 15, 0],
    spans: [
      [1, 2],
      [0, 1],
    ],
    suits: (task) => movesOf(task).slides >= 3,
  },
  {
    id: 'row-end',
    sentences: [
      "Put 3 in the corner. Keep it there, and bring 4 under it. Walk the gap round both to 3's place. Slide 3 left and 4 up.",
      "Swapped? If 4 is in 3's place, or shuts the gap in there, take 4 two rows down and start again.",
    ],
    shape: square(4),
    example: [1, 2, 4, 3, 9, 7, 12, 8, 5, 6, 0, 15, 13, 10, 14, 11],
    spans: [[2, 3]],
    suits: takesTurnsSwapped,
  },
  {
    id: 'column',
    sentences: [
      'A column is a row on its side. Fill it from the top.',
      "Its last two: 9 in the bottom corner, 13 to the right of it, the gap in 9's place. Slide 9 up and 13 left.",
      'Swapped? Take 13 two columns right and start again.',
    ],
    shape: square(4),
    text: 'Finish the left column',
    example: [1, 2, 3, 4, 7, 5, 12, 8, 6, 0, 13, 15, 10, 9, 14, 11],
    spans: [[3, 5]],
    suits: takesTurnsSwapped,
  },
  {
    id: 'two-rows',
    sentences: [
      'Two rows leave no room to do one and then the other. Do them as columns of two, from the left: 1 and 5, then 2 and 6.',
      'In the last 2×2, bring 3 home. Then walk the gap to the last corner.',
    ],
    shape: { columns: 4, rows: 2 },
    text: 'Solve the two rows',
    example: [6, 1, 5, 3, 4, 2, 0, 7],
    spans: [[0, 3]],
  },
  {
    id: '3x3',
    sentences: [
      'Do the top row: 1, then 2 and 3 together.',
      'That leaves two rows: 4 and 7 together, then the last 2×2.',
    ],
    shape: square(3),
    text: 'Solve the board',
    example: [8, 2, 0, 4, 6, 1, 3, 7, 5],
    spans: [[0, 4]],
  },
  {
    id: '4x4',
    sentences: [
      'Do the top row, then the left column. That leaves a 3×3.',
      'Any board goes that way. Of what is left, do the top row, or the left column if that is shorter, until only a 2×2 remains.',
    ],
    shape: square(4),
    text: 'Solve the board',
    example: [13, 6, 8, 12, 15, 14, 0, 10, 11, 7, 4, 5, 9, 1, 3, 2],
    spans: [[0, 9]],
  },
];

export const course: readonly CourseLesson[] = plans.map(lessonOf);
