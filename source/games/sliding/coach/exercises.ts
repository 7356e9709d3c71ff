// Deals the course's lessons as exercises.
import type { Exercise, Wish } from '../../../engine/exercise';
import { seedFrom } from '../../../engine/random';
import { course, type CourseLesson, type Task } from '../course';
import { training } from '../training';
import { solveByMethod } from './method';

/** A lesson is passed with one board done unaided, and two after a miss or a hint. */
const passed = 0.55;

/** A `Task`'s steps are its goal, and so are stored. */
export function exerciseOf({ lesson, board, text, steps }: Task): Exercise & { readonly kind: 'lesson' } {
  const idea = course.find(({ id }) => id === lesson)?.sentences;
  return {
    kind: 'lesson',
    training: training.id,
    source: 'new',
    topic: lesson,
    task: text,
    goal: steps,
    board,
    idea,
  };
}

/** One lesson: the one asked for, the first that is not passed, or else the weakest. It is shown, and then dealt with less help each time. */
export function exercises({ seed, topic, skills }: Wish): Exercise[] {
  const skillOf = ({ id }: CourseLesson): number => skills[id] ?? 0;
  const { example, deal } =
    course.find(({ id }) => id === topic) ??
    course.find((lesson) => skillOf(lesson) < passed) ??
    course.reduce((weakest, lesson) => (skillOf(lesson) < skillOf(weakest) ? lesson : weakest));
  // A whole board takes minutes, so it is dealt only twice.
  const isLong = solveByMethod(example.board, example.steps).length > 40;
  const helps = isLong ? (['tell', undefined] as const) : (['point', 'tell', undefined, undefined] as const);
  return [
    { ...exerciseOf(example), help: 'show' },
    ...helps.map((help, round) => ({ ...exerciseOf(deal(seedFrom(`${seed}/${round}`), round)), help })),
  ];
}
