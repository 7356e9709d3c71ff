import { type Board, boardOf, type Direction, fillBoard, placeOf, square } from '../../../engine/board';
import { seedFrom } from '../../../engine/random';
import type { Lesson, View } from '../../../ui/view';
import type { Review2048 } from '../coach/review';
import { type DrillId, drills } from '../drills';
import { habits } from '../habits';
import { goalTile, type Rules, start, type State } from '../rules';
import { Board2048, digits } from './board';
import { ReviewChart, reviewPages } from './review';
import { Screen } from './screen';
import { useRatings } from './use-coach';

type LessonPage = Omit<Lesson, 'board' | 'picture'> & { readonly board: Board; readonly good?: Direction };

function illustrate({ board, good: pointer, ...text }: LessonPage): Lesson {
  const picture: Lesson['picture'] = (geometry) => <Board2048 {...{ board, geometry, pointer }} />;
  return { ...text, board: { shape: board, digits }, picture };
}

const pages: LessonPage[] = [
  {
    id: '2048',
    title: '2048',
    paragraphs: [
      'A move pushes every tile that way. Equal neighbours merge, and you score the new tile.',
      'Here, left makes a 4 and a 16. Then a 2 or a 4 appears, marked with a dot.',
      'Make 2048 to win; small boards have smaller goals. The game is over when nothing can move.',
    ],
    board: boardOf(square(4), [0, 2, 0, 2, 0, 0, 4, 0, 8, 8, 16, 0, 64, 32, 4, 2]),
    good: 'L',
  },
  {
    id: 'modes',
    title: '2048: modes',
    paragraphs: [
      'Standard has one undo, and 40% of new tiles are fours. At 2048, finish or go on to 4096.',
      "Classic is the web game's rules: no undo, 10% fours, and no end.",
      'Practice has undo and redo at will, and is unranked.',
      'Race ends at the goal tile, and is ranked by time.',
    ],
    board: boardOf(square(4), [0, 0, 0, 2, 4, 0, 0, 0, 16, 8, 2, 0, 2048, 64, 8, 4]),
  },
  ...habits,
  {
    id: 'coach',
    title: 'The coach',
    paragraphs: [
      'Ask for a tip, and the coach rates all four moves and says why. It can also play for you. Both unrank the game.',
      'Each figure is the chance that a good player makes the next big tile.',
      'After a game, the review shows where it turned, and whether that was your move or bad luck.',
    ],
    board: boardOf(square(4), [0, 0, 2, 0, 0, 4, 8, 2, 2, 16, 32, 8, 256, 128, 32, 16]),
    good: 'D',
  },
];

export const view: View<Rules, State, Review2048> = {
  Screen,
  Picture({ state: { now, turn }, before, geometry, pointer, cursor }) {
    const isAnimated = before && before.now.moves < now.moves;
    return <Board2048 board={now.board} {...{ geometry, pointer, cursor, turn, isAnimated }} />;
  },
  digits,
  // A staircase of tiles into the bottom left corner, as a good game looks.
  sample(rules) {
    const { size } = rules;
    const board = fillBoard(size, (cell) => {
      const { column, row } = placeOf(cell, size);
      const power =
        Math.log2(goalTile(size)) - 2 - column - (size.columns > 3 ? 3 : 2) * (size.rows - 1 - row);
      return power > 0 ? 2 ** power : 0;
    });
    return start({ ...rules, goal: undefined }, seedFrom('sample'), board);
  },
  tiles: [0, ...Array.from({ length: 17 }, (_, power) => 2 << power)],
  lessons: pages.map(illustrate),
  useGuidance: useRatings,
  isDone: ({ goal }, board) => drills[goal as DrillId].isDone(board),
  ReviewChart,
  reviewPages,
};
