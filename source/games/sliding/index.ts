import { formatShape, opposite, type Shape, square } from '../../engine/board';
import type { Game } from '../../engine/game';
import { setOptions, sizeOption } from '../../engine/options';
import { boards } from './notation';
import { type Attempt, tilesHome } from './rules';

export type PuzzleRules = { readonly size: Shape };

type Shared = Pick<
  Game<PuzzleRules, { readonly attempt: Attempt }>,
  | 'defaultRules'
  | 'options'
  | 'boards'
  | 'gapWay'
  | 'formatRules'
  | 'parseRules'
  | 'describeRules'
  | 'canBeRanked'
  | 'progress'
  | 'loadCoach'
>;

/** What the games of one puzzle have in common: their only rule is the board's size. */
export function singlePuzzle(defaultSide: number): Shared {
  const defaultRules = { size: square(defaultSide) };
  const options = [
    sizeOption<PuzzleRules>(
      boards.sides,
      ({ size }) => `${size.columns * size.rows - 1} tiles to put in order.`,
    ),
  ];
  return {
    defaultRules,
    options,
    boards,
    gapWay: (move) => opposite[move],
    formatRules: ({ size }) => formatShape(size),
    parseRules: (text) => setOptions(options, defaultRules, [text]),
    describeRules: ({ size }) => formatShape(size, '×'),
    canBeRanked: () => true,
    progress: { unit: 'tiles home', of: ({ attempt }) => tilesHome(attempt) },
    loadCoach: async () => (await import('./coach')).coach,
  };
}
