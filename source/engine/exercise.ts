// An exercise stands alone: a position, a task, and what counts as right. Drills, lessons and a review's second tries
// are all exercises. One is plain data, and is stored whole with each attempt at it.
import { type Board, type Direction, directions } from './board';

export type Grade = 'best' | 'good' | 'inaccurate' | 'blunder';

export function isGood(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

/** What the coach says of an answer. A bad move's text never names the best. */
export type Verdict = {
  readonly grade: Grade;
  readonly text: string;
  /** How the game goes on after a bad move: the text of a seed, and the moves to play with it. */
  readonly follows?: { readonly seed: string; readonly moves: readonly Direction[] };
};

/** For each legal move. */
export type Verdicts = Partial<Record<Direction, Verdict>>;

type Common = {
  /** The id of its training. */
  readonly training: string;
  readonly board: Board;
  /** The rules that are not the usual ones, by their flags. */
  readonly flags?: Readonly<Partial<Record<string, string>>>;
  /** The id of the habit or lesson that it practises. */
  readonly topic?: string;
  /** From the player's own games, or made up. */
  readonly source: 'own' | 'new';
  readonly task: string;
  /** The idea behind it, which does not give the answer away. */
  readonly idea?: readonly string[];
};

/** One move is the answer. */
export type MoveExercise = Common & { readonly kind: 'move'; readonly verdicts: Verdicts };

/** It is played until its `goal`, which only its game can read, is reached. */
export type PlayedExercise = Common & { readonly goal: unknown } &
  /** It ends after `mostMoves` in any case, and is graded on the chance given away. */
  (
    | { readonly kind: 'playout'; readonly mostMoves: number }
    /** It is right if it is done unaided, within any `par`. With `help` it is only practice, and is not stored. */
    | { readonly kind: 'lesson'; readonly par?: number; readonly help?: 'show' | 'point' | 'tell' }
  );

export type Exercise = MoveExercise | PlayedExercise;

export type Success = 'right' | 'helped' | 'wrong';

export type Attempt = { readonly time: number; readonly exercise: Exercise; readonly outcome: Success };

/** Equal for two attempts at one exercise. */
export function keyOf({ training, kind, board }: Exercise): string {
  return `${training} ${kind} ${board.columns} ${String(board.cells)}`;
}

export function answersOf({ verdicts }: MoveExercise): Direction[] {
  return directions.filter((move) => verdicts[move] && isGood(verdicts[move].grade));
}

/** What can be practised of one or more games. */
export type Training = {
  /** The word for it after `train`. It goes into attempts. */
  readonly id: string;
  readonly title: string;
  /** What its topics are, as "Your habits". */
  readonly heading: string;
  readonly topics: readonly { readonly id: string; readonly title: string; readonly name: string }[];
  /** Whether games with these rules are reviewed unasked, for their findings. */
  isStudied?(rules: unknown): boolean;
};

/** What a review leaves for training. */
export type Findings = {
  readonly accuracy?: number;
  /** By topic, the points of chance that its mistakes gave away in a thousand moves. */
  readonly costs?: Readonly<Partial<Record<string, number>>>;
  /** The player's own mistake that is most worth another try. */
  readonly exercise?: Exercise;
  /** A board and rules that show the player's level and manner. */
  readonly sample?: Pick<Exercise, 'board' | 'flags'>;
};

/** What a coach is asked to make up. */
export type Wish = {
  readonly seed: string;
  readonly count: number;
  /** The one topic that the player has asked for. */
  readonly topic?: string;
  /** From 0 to 1, for the topics that anything is known of. */
  readonly skills: Readonly<Partial<Record<string, number>>>;
  /** Of the latest games, newest first. */
  readonly samples: readonly NonNullable<Findings['sample']>[];
};
