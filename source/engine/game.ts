import type { Action } from './action';
import type { Board, Direction } from './board';
import type { BoardKind } from './board-kind';
import type { Coach } from './coach';
import type { Training } from './exercise';
import type { Option } from './options';
import type { Random } from './random';

/** The time, or the count of moves, at which each stage of a game was reached, by the stage's name. */
export type Splits = Readonly<Partial<Record<string, number>>>;

/** What every game can say about its state. */
export type Standing = {
  readonly board: Board;
  /** The figure that results are compared by: points, milliseconds or moves. */
  readonly score: number;
  /** The points, in a game that has them but is ranked by something else. */
  readonly points?: number;
  readonly moves: number;
  /** The time on the game's clock, if it has one. */
  readonly ms?: number;
  readonly splits?: Splits;
  /** For those who solve a puzzle row by row. */
  readonly rowSplits?: Splits;
  /** How many boards were dealt before this one, in a game that can have several. */
  readonly stage?: number;
  /** The move that led here, if one did. */
  readonly lastMove?: Direction;
  /** Tiles whose numbers the player may not be told. */
  readonly hidden?: readonly number[];
  /** A game is `waiting` when it takes no moves until the player has chosen to go on. */
  readonly phase: 'playing' | 'waiting' | 'over';
  /** Whether the game counts as won, were it to end here. */
  readonly isWinner: boolean;
  /** The highest tile or level; 0 in a game that has neither. */
  readonly reached: number;
};

/** Which result is better, and how it is written. */
export type Scoring = {
  readonly label: string;
  /** Where the lowest is best, only a game that is won has a result, and results have averages. */
  readonly best: 'highest' | 'lowest';
  readonly format: (score: number) => string;
  readonly unit: 'points' | 'ms' | 'moves';

  /** What a win is called, as "Made 2048", in a game that is scored by something else. */
  readonly win?: string;
  /** What `reached` counts. Levels rank before the score, and a game of levels has no win. */
  readonly reaches?: 'tile' | 'level';
};

/**
 * All that the rest of the program knows of a game. Its functions are methods so that any game is a plain `Game`,
 * whose rules and state are opaque: they can only be handed back to the game that made them.
 */
export type Game<Rules = unknown, State = unknown> = {
  /** The command's name. It goes into saves and codes. */
  readonly id: string;
  readonly title: string;
  /** One short sentence, for the help and the menu. */
  readonly about: string;
  /** Flags to show in the help. */
  readonly examples: readonly string[];

  readonly defaultRules: Rules;
  /** Takes the place of `defaultRules` under `--debug`. */
  readonly debugRules?: Rules;
  /** Present if the game has a daily deal. */
  readonly dailyRules?: Rules;
  readonly options: readonly Option<Rules>[];
  /** Present if the game can start from a given board, and so takes `--board` and `--moves`. */
  readonly boards?: BoardKind;
  /** The way that a move takes the gap, for players who name moves so. A game without a gap gives the move back. */
  gapWay(move: Direction): Direction;

  /** Short ASCII that goes into saves and codes. It is equal exactly when results can be compared. */
  formatRules(rules: Rules): string;
  parseRules(text: string): Rules | undefined;
  /** The rules as the player reads them after the title. */
  describeRules(rules: Rules): string;
  canBeRanked(rules: Rules): boolean;
  scoring(rules: Rules): Scoring;

  /** A state is plain data, so that it can be cached as JSON. */
  start(rules: Rules, seed: Random, board?: Board, laterBoards?: readonly Board[]): State;
  /** Whether a deal is too easy to be a game. A random seed that gives one is passed over. */
  isTrivial?(state: State): boolean;
  /** Returns the very same state when the action changes nothing. */
  reduce(state: State, action: Action): State;
  standing(state: State): Standing;
  /** What a challenge compares as the game goes on. More is better. */
  readonly progress: { readonly unit: string; of(state: State): number };
  /** More fields for the game's JSON. */
  details?(state: State): object;

  /** Games may share one. */
  readonly training: Training;
  /** Goes up when the coach's accuracies can no longer be compared with earlier ones. It is 1 if left out. */
  readonly accuracyScale?: number;
  loadCoach(): Promise<Coach<Rules>>;
};
