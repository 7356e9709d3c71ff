import type { Training } from '../../engine/exercise';

/** The topics are the lessons of coach/course.ts, which is too large to load for every command. */
export const lessonNames = {
  gap: ['Walk the gap round a tile', 'The gap'],
  tile: ['Bring a tile home', 'One tile'],
  'row-end': ['The last two of a row', 'Row ends'],
  column: ['Columns', 'Columns'],
  'two-rows': ['The last two rows', 'Two rows'],
  '3x3': ['A whole 3×3', '3×3'],
  '4x4': ['A whole 4×4', '4×4'],
};

export const training: Training = {
  id: 'puzzles',
  title: 'Puzzles',
  heading: 'Your lessons',
  topics: Object.entries(lessonNames).map(([id, [title, name]]) => ({ id, title, name })),
};
