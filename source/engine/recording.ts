import { type Action, actionsOf, appendAction, move } from './action';
import { type Board, type Direction, isSameShape } from './board';
import { checkBoard } from './board-kind';
import type { Game, Standing } from './game';
import { orError } from './input-error';
import type { Random } from './random';

/** A deal is drawn from the seed, but for the boards that are given here and the new tiles that are given in the log. */
export type Setup<Rules = unknown, State = unknown> = {
  readonly game: Game<Rules, State>;
  readonly rules: Rules;
  readonly seed: Random;
  /** Given in place of a dealt one. */
  readonly board?: Board;
  /** Given in place of those that a run would deal after `board`. */
  readonly laterBoards?: readonly Board[];
  /** False when the player chose the deal. Rules and actions can unrank a game too. */
  readonly fair: boolean;
  /** The game was begun in another program, so it stays out of Scores. Only such a game has given tiles. */
  readonly isOutside?: true;
  /** The calendar date of a daily game, as YYYY-MM-DD. */
  readonly daily?: string;
  /** The replay code of the game that a challenge is played against. It is saved, but goes into no code. */
  readonly rival?: string;
  readonly rivalName?: string;
};

/** A game is its set-up and its log. The other fields are what playing the log gives. */
export type Recording<Rules = unknown, State = unknown> = {
  readonly setup: Setup<Rules, State>;
  readonly log: string;
  readonly state: State;
  readonly ranked: boolean;
  readonly abandoned: boolean;
};

/** All that is stored of a game. */
export type Transcript = Pick<Recording, 'setup' | 'log'>;

export type Status = 'playing' | 'won' | 'lost';

/** Whether a set-up that was read from a code or a file is one that a game can have. */
export function isValidSetup(setup: Setup): boolean {
  const { game, rules, seed, board, laterBoards, fair, isOutside, daily } = setup;
  if (fair && (isOutside || laterBoards)) return false;
  // The generator would stand still on a seed of zeros.
  if (seed.every((word) => word === 0)) return false;
  if (daily !== undefined && !(/^\d{4}-\d\d-\d\d$/.test(daily) && Date.parse(daily) >= 0)) return false;
  if (!board) return !laterBoards;
  const { boards } = game;
  if (!boards || !isSameShape(board, game.standing(game.start(rules, seed)).board)) return false;
  const isPlayable = (each: Board): boolean =>
    each.cells.length === each.columns * each.rows && orError(() => checkBoard(each, boards)) === each;
  if (![board, ...(laterBoards ?? [])].every(isPlayable)) return false;
  // A run could never get past a board that is dealt solved.
  return !laterBoards?.some((each) => game.standing(game.start(rules, seed, each)).phase === 'over');
}

export function startRecording<Rules, State>(setup: Setup<Rules, State>): Recording<Rules, State> {
  const { game, rules, seed, board, laterBoards, fair } = setup;
  const ranked = fair && game.canBeRanked(rules);
  return { setup, log: '', state: game.start(rules, seed, board, laterBoards), ranked, abandoned: false };
}

/** Plays an action and logs it. One that changes nothing returns the very same recording. */
export function record<Typed extends Recording>(recording: Typed, action: Action): Typed {
  const next = apply(recording, action);
  return next === recording ? recording : { ...next, log: appendAction(recording.log, action) };
}

/** Plays an action and leaves the log alone, for callers that already have it. */
export function apply<Typed extends Recording>(recording: Typed, action: Action): Typed {
  if (recording.abandoned) return recording;
  if (action.type === 'unrank') return recording.ranked ? { ...recording, ranked: false } : recording;
  if (action.type === 'abandon')
    return statusOf(recording) === 'playing' ? { ...recording, abandoned: true } : recording;
  if (action.type === 'move' && action.tile !== undefined && !recording.setup.isOutside) return recording;
  const state = recording.setup.game.reduce(recording.state, action);
  return state === recording.state ? recording : { ...recording, state };
}

/** Plays a stored log. A game logs only what took effect, so a log with anything else gives nothing. */
export function replay({ setup, log }: Transcript): Recording | undefined {
  let recording = startRecording(setup);
  for (const action of actionsOf(log)) {
    const next = apply(recording, action);
    if (next === recording) return undefined;
    recording = next;
  }
  return { ...recording, log };
}

/** Plays moves with nobody there to ask: on past the goal tile, skipping those that are blocked. */
export function playMoves<Typed extends Recording>(recording: Typed, moves: readonly Direction[]): Typed {
  return moves.reduce(
    (from, direction) => record(record(from, move(direction)), { type: 'continue' }),
    recording,
  );
}

/** A deal that is left to chance. */
export function freshSetup({ game, rules }: Pick<Setup, 'game' | 'rules'>, freshSeed: () => Random): Setup {
  const seed = freshSeed();
  return game.isTrivial?.(game.start(rules, seed))
    ? freshSetup({ game, rules }, freshSeed)
    : { game, rules, seed, fair: true };
}

/** The same deal, outside the rankings and the daily streak. */
export function unrankedSetup({ game, rules, seed, board, laterBoards }: Setup): Setup {
  return { game, rules, seed, board, laterBoards, fair: false };
}

/** A game of its own that goes on from this position. It is unranked, as what comes next may have been seen. */
export function branchFrom(recording: Recording): Recording {
  const { setup, log } = recording;
  const own = { ...unrankedSetup(setup), isOutside: setup.isOutside };
  return { ...recording, setup: own, log: withoutUnrank(log), ranked: false };
}

/** Unranking has no effect on an unranked game, so it must leave its log. The waits around it become one. */
export function withoutUnrank(log: string): string {
  return log.replace(/(\d{0,16})h(\d*)/, (_, a, b) => String(Number(a) + Number(b) || ''));
}

export function standingOf({ setup, state }: Recording): Standing {
  return setup.game.standing(state);
}

export function statusOf(recording: Recording): Status {
  const { phase, isWinner } = standingOf(recording);
  if (phase !== 'over' && !recording.abandoned) return 'playing';
  return isWinner ? 'won' : 'lost';
}
