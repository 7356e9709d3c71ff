import type { ReactElement } from 'react';
import type { Board, Direction } from '../engine/board';
import type { Ghost } from '../engine/challenge';
import type { Mistake, Review } from '../engine/coach';
import type { PlayedExercise } from '../engine/exercise';
import type { Game } from '../engine/game';
import type { Recording } from '../engine/recording';
import type { Summary, Variant } from '../engine/scores';
import type { OpenGame } from '../storage/open-game';
import type { BoardSpec, Geometry } from './geometry';
import type { Guidance } from './guidance';
import type { Heading, Keys } from './page';
import type { Destination } from './stage';

export type PlayProps<Rules, State> = {
  readonly recording: Recording<Rules, State>;
  readonly file: OpenGame;
  readonly isResumed: boolean;
  /** Whether the player has come back to it from its review. */
  readonly wasStudied?: boolean;
  /** The other games with these rules that matter to this one, newest first. */
  readonly earlier: readonly Summary[];
  /** The game to beat, in a challenge. */
  readonly rival?: { readonly recording: Recording; readonly ghost: Ghost };
  readonly back?: Destination;
};

export type PictureProps<State> = {
  readonly state: State;
  /** The state one move earlier, to animate from. */
  readonly before?: State;
  readonly geometry: Geometry;
  /** A move to point out. */
  readonly pointer?: Direction;
  /** The goal of the exercise that is being played, to be marked. */
  readonly goal?: unknown;
  /** The cell being edited. It also makes the board take clicks. */
  readonly cursor?: number;
};

/** A page of How to play. */
export type Lesson = {
  readonly id: string;
  readonly title: string;
  readonly paragraphs: readonly string[];
  readonly board: BoardSpec;
  readonly picture: (geometry: Geometry, isCovered: boolean) => ReactElement;
  /** It stays covered until the player asks for it, and comes last. */
  readonly isSpoiler?: boolean;
};

/** `at` is the number of moves played at the position to point at. */
export type ReviewChartProps<Reviewed> = Readonly<{ review: Reviewed; at: number; rows: number }>;

export type ReviewPageProps = {
  readonly heading: Heading;
  /** The study's keys. A page puts its own after the first. */
  readonly keys: Keys;
  /** The game at the page's step. */
  readonly position: Recording;
  /** How often Tab has turned over the parts that do not fit side by side. */
  readonly flip: number;
  /** How many moves of what followed are to be shown, if any. */
  readonly ply?: number;
  readonly Picture: (props: PictureProps<unknown>) => ReactElement;
};

/** A page of a review. One about a mistake lets the player try it again. */
export type ReviewPage = {
  readonly mistake?: Mistake;
  /** Its place on the game's timeline, if that is not its mistake's. */
  readonly step?: number;
  /** Minor pages come last, and only on asking. */
  readonly isMinor?: boolean;
  /** How many moves of what followed it can show. */
  readonly plies?: number;
  readonly draw: (props: ReviewPageProps) => ReactElement;
};

/** All that is drawn of a game and its coach. */
export type View<Rules = unknown, State = unknown, Reviewed extends Review = Review> = {
  /** The game being played. */
  Screen(this: void, props: PlayProps<Rules, State>): ReactElement;
  /** Its board, to look at. */
  Picture(this: void, props: PictureProps<State>): ReactElement;
  /** The longest label that a tile usually has. */
  readonly digits: number;

  /** A state that shows the game at its best, for the menu and the set-up page. */
  sample(rules: Rules): State;
  /** The values that a cell can be set to, in order, if positions can be edited. */
  readonly tiles?: readonly number[];
  readonly lessons: readonly Lesson[];

  /** What the coach says of a board that is studied, while there is one. */
  useGuidance(this: void, variant: Variant, board: Board | false): Guidance;
  /** Whether an exercise that is played out has reached its goal. */
  isDone(this: void, exercise: PlayedExercise, board: Board): boolean;
  /** The next move in a lesson, and why. */
  tipIn?(this: void, exercise: PlayedExercise, board: Board): { move: Direction; why: string } | undefined;
  /** The game's course, with its mistakes marked. */
  ReviewChart(this: void, props: ReviewChartProps<Reviewed>): ReactElement;
  reviewPages(review: Reviewed): ReviewPage[];
};

/** A game with its view, which is loaded on demand so that a command without a screen never loads Ink. */
export type Playable<Rules = unknown, State = unknown> = Game<Rules, State> & {
  loadView(): Promise<View<Rules, State>>;
};
