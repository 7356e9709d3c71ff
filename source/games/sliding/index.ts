import { formatShape, opposite, type Shape, square } from '../../engine/board';
import type { Game } from '../../engine/game';
import { setOptions, sizeOption } from '../../engine/options';
import { boards } from './notation';
import { type Attempt, isTrivial, tilesHome } from './rules';
import { training } from './training';

export type PuzzleRules = { readonly size: Shape };

type SinglePuzzle = Game<PuzzleRules, { readonly attempt: Attempt }>;
type Own = 'id' | 'title' | 'about' | 'examples' | 'scoring' | 'start' | 'reduce' | 'standing';

/** What the games of one puzzle have in common: their first rule is the board's size. */
export function singlePuzzle(defaultSide: number): Omit<SinglePuzzle, Own> {
  const defaultRules = { size: square(defaultSide) };
  const about = ({ size }: PuzzleRules): string => `${size.columns * size.rows - 1} tiles to put in order.`;
  const options = [sizeOption(boards.sides, about)];
  return {
    defaultRules,
    options,
    boards,
    gapWay: (move) => opposite[move],
    formatRules: ({ size }) => formatShape(size),
    parseRules: (text) => setOptions(options, defaultRules, [text]),
    describeRules: ({ size }) => formatShape(size, '×'),
    canBeRanked: () => true,
    isTrivial: ({ attempt }) => isTrivial(attempt.board),
    progress: { unit: 'tiles home', of: ({ attempt }) => tilesHome(attempt) },
    training,
    loadCoach: async () => (await import('./coach')).coach,
  };
}
