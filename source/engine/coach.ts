import type { Board, Direction } from './board';
import type { Exercise, Findings, Verdicts, Wish } from './exercise';

// What all coaches have in common. 2048's rates each move of a board, and the puzzles' solves a board. Each adds
// questions and a review of its own, which only that game's view asks for and draws.

/** The way on from a board: one move, or a whole solution. */
export type Advice = { readonly moves: readonly Direction[]; readonly optimal: boolean };

/** A move that counted, with the board before it and that board's step on the game's timeline. */
export type PlayedMove = {
  readonly board: Board;
  readonly played: Direction;
  /** With any new tile. */
  readonly after: Board;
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
  /** In the coach's own unit: points of chance, or wasted moves. */
  readonly cost: number;
  readonly exact: boolean;
  /** Why the move was bad, in one sentence. */
  readonly reason: string;
  readonly verdicts: Verdicts;
  /** The id of the habit or lesson that it goes against. */
  readonly topic?: string;
};

/** What every coach's review has. Each kind adds its own figures. */
export type Review = {
  /** From 0 to 100. */
  readonly accuracy: number;
  readonly moves: number;
  /** What to do in the next game, and the id of the habit or lesson that trains it, and any exercise that is made for it. */
  readonly lesson?: { readonly text: string; readonly topic: string; readonly exercise?: Exercise };
  /** Worst first. */
  readonly mistakes: readonly Mistake[];
  readonly findings?: Findings;
  /** Whether a patient review would be better. */
  readonly isDraft?: boolean;
};

/** Tells what share of the time allowed is used: 0 at the start, 1 or more when it is time to stop. */
export type Spent = () => number;

/** What a coach gets from whoever runs it, having no clock or files of its own. */
export type Host = {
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

/** What a screen can ask of a coach, by name. Inputs and answers are plain data, as they pass between threads. */
export type Questions<Rules = never> = Record<string, (rules: Rules, input: never, host: Host) => unknown>;

export type Coach<Rules = unknown, Reviewed extends Review = Review> = {
  readonly questions: Questions;
  /**
   * `stages` has a list of moves for each board that was dealt. Unless it `isPatient`, it may give a draft in place of
   * waiting for tables. Gives nothing when cancelled.
   */
  review(
    rules: Rules,
    stages: readonly (readonly PlayedMove[])[],
    host: Host,
    isPatient: boolean,
  ): Promise<Reviewed | undefined>;
  /** More fields for the review's JSON. */
  details(review: Reviewed): object;
  /** The same for the same wish. */
  exercises(wish: Wish): Exercise[];
  /** The name is also the file's in the cache, so it must change whenever the contents do. */
  buildTables(name: string, onProgress: (share: number) => void): Uint8Array;
};
