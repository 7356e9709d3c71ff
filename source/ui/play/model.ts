import { type Action, move } from '../../engine/action';
import { type Board, type Direction, isSameBoard } from '../../engine/board';
import type { Advice, Review } from '../../engine/coach';
import { undoesAfterReview } from '../../engine/ranking';
import { record, type Recording, standingOf, statusOf } from '../../engine/recording';
import type { Press } from '../input';
import { directionOf } from '../keymap';
import { emit, type KeyEvent, leave, type Model } from '../scene';
import { type Destination, wayOut } from '../stage';

/** What the coach does: one tip, a tip at every move, the whole solution, the method's next step, or play. */
export type Coaching = 'tip' | 'live' | 'solution' | 'method' | 'auto';

/** The help, or what the player is being asked to confirm. */
type Dialog = 'help' | 'new' | Coaching;

/** A game's clock, as far as the screen keeps it. Time reaches the game itself as `wait` actions. */
export type Clock = {
  readonly isPaused: boolean;
  /** The time of the last event, up to which the clock has been counted. */
  readonly countedTo?: number;
  /** Time that has been counted, and is not yet in the log. */
  readonly unloggedMs: number;
  /** When each press came that made a move. */
  readonly pressTimes: readonly number[];
  readonly isTooFast?: boolean;
};

/** A game on screen: the recording, and the view state that all games share. */
export type Play<Rules = unknown, State = unknown> = Model & {
  readonly id: string;
  readonly recording: Recording<Rules, State>;
  /** The game before the last key, for as long as that key's animation may run. */
  readonly before?: Recording<Rules, State>;
  readonly back?: Destination;
  /** Whether the player has reviewed the game's end, and so must not undo it for a rank. */
  readonly wasStudied?: boolean;
  readonly hasBell: boolean;
  readonly clock: Clock;
  readonly dialog?: Dialog;
  readonly message?: string;
  readonly coaching?: Coaching;
  /** A place in `coachSpeeds`. */
  readonly speed: number;
  /** The coach's way on from the present board. */
  readonly advice?: Advice;
  /** The board that the last move was played on, if the coach was live then. */
  readonly watched?: Board;
  /** Of a game that is over. */
  readonly review?: Review;
};

export type PlayEvent =
  | KeyEvent
  | { readonly type: 'advice'; readonly board: Board; readonly advice: Advice }
  | { readonly type: 'review'; readonly review: Review }
  /** Another copy of the program has unranked this game. */
  | { readonly type: 'unranked' }
  /** Time for the coach's next move. */
  | { readonly type: 'step'; readonly at: number }
  /** Time has passed, perhaps with the board out of sight. */
  | { readonly type: 'tick'; readonly at: number; readonly isHidden?: boolean };

/** A game's own keys. It gives nothing for a key that it leaves to the shared ones. */
export type OwnKeys<Scene> = (model: Scene, key: Press) => Scene | undefined;

/** Moves a second. */
export const coachSpeeds = [1, 2, 4, 8, 15, 30, 100];

/** Whether the game takes moves now. */
export function isInPlay({ recording }: Play): boolean {
  return standingOf(recording).phase === 'playing';
}

/** Plays an action, and keeps the animation and the coach in step with it. */
export function act<Scene extends Play>(model: Scene, action: Action): Scene {
  const recording = record(model.recording, action);
  if (recording === model.recording) return model;
  if (undoesAfterReview(recording, action, model.wasStudied))
    return {
      ...act(act({ ...model, wasStudied: false }, action), { type: 'unrank' }),
      message: 'An undo after the review unranks the game.',
    };

  const [from, to] = [standingOf(model.recording), standingOf(recording)];
  if (from.board === to.board) return { ...model, recording };

  const { coaching } = model;
  return {
    ...model,
    recording,
    before: model.recording,
    coaching: coaching === 'tip' || to.phase !== 'playing' ? undefined : coaching,
    advice: undefined,
    review: undefined,
    watched: coaching === 'live' && action.type === 'move' ? from.board : undefined,
  };
}

/** Plays an action, or says why it did nothing. */
export function actOr<Scene extends Play>(model: Scene, action: Action, reason: string): Scene {
  const next = act(model, action);
  return next === model ? refuse(model, reason) : next;
}

/** Says why a key did nothing, at no cost to the player. */
export function refuse<Scene extends Play>(model: Scene, message: string): Scene {
  return model.hasBell ? emit({ ...model, message }, { type: 'bell' }) : { ...model, message };
}

/** The move to point out on the board. While the coach plays, a pointer would only flicker. */
export function tipOf({ coaching, advice }: Play): Direction | undefined {
  return coaching && coaching !== 'auto' && coaching !== 'method' ? advice?.moves.at(0) : undefined;
}

/** All that the games do alike. */
export function updatePlay<Scene extends Play>(model: Scene, event: PlayEvent, own: OwnKeys<Scene>): Scene {
  switch (event.type) {
    case 'key':
      // The pointer's passing is no answer to anything, and ends no animation unless it moves a tile.
      if (event.key.name === 'hover')
        return (!model.dialog && model.coaching !== 'auto' && own(model, event.key)) || model;
      return pressKey({ ...model, before: undefined, message: undefined }, event.key, own);
    case 'advice':
      return isSameBoard(event.board, standingOf(model.recording).board)
        ? { ...model, advice: event.advice }
        : model;
    case 'review':
      return statusOf(model.recording) === 'playing' ? model : { ...model, review: event.review };
    case 'unranked':
      return model.recording.ranked
        ? { ...act(model, { type: 'unrank' }), message: 'Another window has unranked this game.' }
        : model;
    case 'step': {
      const direction = model.advice?.moves.at(0);
      return direction && model.coaching === 'auto' && !model.dialog ? act(model, move(direction)) : model;
    }
    case 'tick':
      return model;
  }
}

function pressKey<Scene extends Play>(model: Scene, key: Press, ownKeys: OwnKeys<Scene>): Scene {
  if (model.dialog) return answerDialog(model, model.dialog, key);
  if (model.coaching === 'auto' && (directionOf(key) ?? key.name === 'click')) {
    return { ...model, coaching: undefined, message: 'The game is yours again.' };
  }
  const { recording, back } = model;
  if (recording.setup.rival && statusOf(recording) !== 'playing' && key.name === 'enter')
    return leave(model, { scene: 'head-to-head', recording, back });
  return ownKeys(model, key) ?? pressSharedKey(model, key);
}

function pressSharedKey<Scene extends Play>(model: Scene, key: Press): Scene {
  const { id, recording, speed, coaching, back, review } = model;
  const isOver = statusOf(recording) !== 'playing';
  switch (key.name) {
    case '?':
      return { ...model, dialog: 'help' };
    case 'n': {
      // An untouched daily game is still the day's one ranked attempt.
      const hasStake = !isOver && (recording.log !== '' || recording.setup.daily !== undefined);
      return hasStake ? { ...model, dialog: 'new' } : startAnother(model);
    }
    case 't':
      return toggleCoach(model, coaching === 'tip' || coaching === 'live' ? 'live' : 'tip');
    case 'p':
      return toggleCoach(model, 'auto');
    case '+':
    case '=':
      return { ...model, speed: Math.min(coachSpeeds.length - 1, speed + 1) };
    case '-':
      return { ...model, speed: Math.max(0, speed - 1) };
    case 'v': {
      const opening = review ? ({ step: Infinity, review, showing: 'review' } as const) : 'review';
      const here = { scene: 'play', recording, id, back, wasStudied: true } as const;
      return isOver ? leave(model, { scene: 'study', recording, opening, back: here }) : model;
    }
    case 'c':
      return isOver ? emit(model, { type: 'copy', game: recording }) : model;
    case 'paste':
      return { ...model, message: 'Pasted text is ignored here.' };
    default:
      return leave(model, wayOut(key, back));
  }
}

/** No movement key answers, so that a fast player cannot dismiss a question unseen. */
function answerDialog<Scene extends Play>(model: Scene, dialog: Dialog, key: Press): Scene {
  const closed = { ...model, dialog: undefined };
  if (key.name === 'q') return leave(closed, wayOut(key));
  if (key.name === 'escape') return closed;
  if (dialog === 'help') return ['?', 'enter', ' '].includes(key.name) ? closed : model;
  if (key.name === 'y') return dialog === 'new' ? startAnother(closed) : startCoach(closed, dialog);
  return key.name === 'n' ? closed : model;
}

export function startAnother<Scene extends Play>(model: Scene): Scene {
  const ended = act(model, { type: 'abandon' });
  const { recording, back } = ended;
  if (ended !== model && recording.setup.rival)
    return leave(ended, { scene: 'head-to-head', recording, back });
  return leave(ended, { scene: 'new-game', variant: recording.setup });
}

/** Asks first, if the game is still ranked. */
export function toggleCoach<Scene extends Play>(model: Scene, coaching: Coaching): Scene {
  if (!isInPlay(model)) return model;
  if (model.coaching === coaching) return { ...model, coaching: undefined };
  return model.recording.ranked ? { ...model, dialog: coaching } : startCoach(model, coaching);
}

export function startCoach<Scene extends Play>(model: Scene, coaching: Coaching): Scene {
  return { ...act(model, { type: 'unrank' }), coaching };
}
