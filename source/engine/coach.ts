import type { Board, Direction } from './board';
import type { Random } from './random';

/** The way on from a board: one move, or a whole solution. */
export type Advice = { readonly moves: readonly Direction[]; readonly optimal: boolean };

/** A move that counted, with the board before it and that board's step on the game's timeline. */
export type PlayedMove = { readonly board: Board; readonly played: Direction; readonly step: number };

export type Mistake = PlayedMove & {
  /** Counts moves from 1. */
  readonly number: number;
  readonly best: Direction;
  /** Points of safety, or wasted moves where the review has `fewest`. */
  readonly cost: number;
  readonly exact: boolean;
};

export type Review = {
  /** From 0 to 100. */
  readonly accuracy: number;
  readonly moves: number;
  /** Before each move: the position's safety, or the moves still needed where the review has `fewest`. */
  readonly curve: readonly number[];
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
  readonly fewest?: { readonly moves: number; readonly exact: boolean };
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
