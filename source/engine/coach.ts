import type { Board, Direction } from './board';
import type { Random } from './random';

/** The way on from a board: one move, or a whole solution. */
export type Advice = { readonly moves: readonly Direction[]; readonly optimal: boolean };

export type Rating = {
  readonly move: Direction;
  /** A whole number from 0 to 100. */
  readonly safety: number;
  /** One sentence that starts with the move's name. */
  readonly reason: string;
  /** Whether it costs safety in a way that outlasts the moves that safety looks at. */
  readonly doesLastingHarm?: boolean;
};

export type Ratings = {
  /** The legal moves, best first. Safety never rises along the list. */
  readonly moves: readonly Rating[];
  /** What safety is here, as "chance to last 50 more moves". */
  readonly meaning: string;
  /** Present if the figures are no estimates, but the chances that perfect play makes this tile. */
  readonly goal?: number;
};

export type Grade = 'best' | 'good' | 'inaccurate' | 'blunder';

/** One step of the way that people solve a puzzle. */
export type MethodStep = {
  /** As "Bring 3 and 4 in together". */
  readonly text: string;
  /** Its tiles, apart from hidden ones. */
  readonly tiles: readonly number[];
  /** The cells that it fills. */
  readonly homes: readonly number[];
  /** A shortest way through it that leaves finished tiles alone. */
  readonly moves: readonly Direction[];
};

/** The moves that a player spent on one step of the method. */
export type PlayedStep = {
  /** Its tiles, as "3 and 4". */
  readonly name: string;
  /** Where its first move is on the game's timeline. */
  readonly step: number;
  readonly moves: number;
  /** For a step that is not finished: the fewest moves that get as far with it. */
  readonly fewest: number;
  readonly isFinished: boolean;
  /** 0 in a game without a clock. */
  readonly ms: number;
};

/** A move that counted, with the board before it and that board's step on the game's timeline. */
export type PlayedMove = {
  readonly board: Board;
  readonly played: Direction;
  readonly step: number;
  /** The time on the game's clock. */
  readonly ms?: number;
  /** Tiles whose numbers the player could not see. */
  readonly hidden?: readonly number[];
};

export type Mistake = PlayedMove & {
  /** Counts moves from 1. */
  readonly number: number;
  readonly best: Direction;
  /** Points of safety, or wasted moves where the review has `fewest`. */
  readonly cost: number;
  readonly exact: boolean;
  /** Why the move was bad, in one sentence. */
  readonly reason: string;
  /** What `rate` says of the board, where the coach has it. */
  readonly ratings?: Ratings;
};

export type Review = {
  /** From 0 to 100. */
  readonly accuracy: number;
  readonly moves: number;
  /** Before each move: the position's safety, or the moves still needed where the review has `fewest`. */
  readonly curve: readonly number[];
  /** What the curve shows, as in `Ratings`. */
  readonly meaning?: string;
  /** What to do in the next game, and the id of the page of How to play that shows it. */
  readonly lesson?: { readonly text: string; readonly page: string };
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
  readonly fewest?: { readonly moves: number; readonly exact: boolean };
  readonly steps?: readonly PlayedStep[];
};

/** A whole game that the coach played by itself. */
export type SelfPlay = {
  readonly score: number;
  readonly moves: number;
  readonly highestTile: number;
  readonly isCutShort: boolean;
  readonly ms: number;
};

/** Tells what share of the time allowed is used: 0 at the start, 1 or more when it is time to stop. */
export type Spent = () => number;

/** What a coach gets from whoever runs it, having no clock or files of its own. */
export type Context = {
  /** Cancelling the work makes every clock run out. */
  readonly startClock: (ms: number) => Spent;
  readonly isCancelled: () => boolean;
  readonly onProgress: (share: number) => void;
  /**
   * The tables that `buildTables` makes for this name, from the cache if it has them. If they are not ready after
   * `waitMs`, it gives nothing and has them built for the next question.
   */
  readonly tables: (name: string, waitMs: number) => Promise<Uint8Array | undefined>;
};

export type Coach<Rules> = {
  /** Searches for at most `ms`. */
  advise(rules: Rules, board: Board, ms: number, context: Context): Promise<Advice>;
  /** Its first move is the one that `advise` gives. */
  rate?(rules: Rules, board: Board, context: Context): Promise<Ratings>;
  /** Waits for the tables that `rate` does without. Gives nothing where there are no exact figures. */
  rateExactly?(rules: Rules, board: Board, context: Context): Promise<Ratings | undefined>;
  /** Gives nothing for a solved board. */
  nextStep?(board: Board, hidden?: readonly number[]): MethodStep | undefined;
  /** `stages` has a list of moves for each board that was dealt. Gives nothing when cancelled. */
  review(
    rules: Rules,
    stages: readonly (readonly PlayedMove[])[],
    context: Context,
  ): Promise<Review | undefined>;
  play?(rules: Rules, seed: Random, effort: number, context: Context): Promise<SelfPlay>;
  /** The name is also the file's in the cache, so it must change whenever the contents do. */
  buildTables?(name: string, onProgress: (share: number) => void): Uint8Array;
};

/** Gives nothing for a blocked move. A review lists the moves that are inaccurate or blunders. */
export function gradeMove({ moves }: Ratings, move: Direction): Grade | undefined {
  const rating = moves.find((rated) => rated.move === move);
  if (!rating) return undefined;
  if (rating === moves[0]) return 'best';
  const cost = moves[0].safety - rating.safety;
  // A smaller cost counts for more where it halves the safety, or doubles the risk.
  if (cost >= 20 || cost >= Math.max(10, rating.safety)) return 'blunder';
  if (rating.doesLastingHarm) return 'inaccurate';
  return cost >= 10 || cost >= Math.max(5, Math.min(rating.safety, 100 - moves[0].safety))
    ? 'inaccurate'
    : 'good';
}
