import { move } from '../../engine/action';
import { type Direction, opposite } from '../../engine/board';
import type { Advice, Mistake, Review } from '../../engine/coach';
import {
  branchFrom,
  record,
  type Recording,
  standingOf,
  startRecording,
  statusOf,
  unrankedSetup,
} from '../../engine/recording';
import type { Timeline } from '../../engine/timeline';
import { clamp, moveCursor, type Press } from '../../ui/input';
import { directionOf } from '../../ui/keymap';
import { emit, type KeyEvent, leave, type Model } from '../../ui/scene';
import { type Destination, type StudyPlace, wayOut } from '../../ui/stage';
import { edit, type Editor } from './editor';
import { type Trial, trialNote, withTry } from './retry';

/** What is being studied. It does not change while the scene runs. */
export type Subject = {
  readonly recording: Recording;
  readonly timeline: Timeline;
  /** The other game of a challenge. */
  readonly other?: Recording;
  readonly back?: Destination;
  /** The values that an edited cell steps through, if positions can be edited. */
  readonly tiles?: readonly number[];
  /** Whether a direction key names the way that the gap goes. */
  readonly movesGap: boolean;
  /** Whether there is only a board to edit, and no game behind it. */
  readonly isBoardOnly: boolean;
  /** Whether nothing may be shown until the player agrees to lose a rank. */
  readonly isCovered: boolean;
};

export type StudyModel = Model &
  StudyPlace & {
    readonly isPlaying: boolean;
    /** A place in `speeds`, or `realSpeed`. */
    readonly speed: number;
    /** The position one move earlier, for as long as that move's animation may run. */
    readonly before?: Recording;
    /** While the game is being played for a rank, a key that would give it away waits in `asking`. */
    readonly isAtStake: boolean;
    readonly asking?: Press;
    /** Whether the review opens as soon as it comes. */
    readonly awaitsReview: boolean;
    /** How often Tab has turned over the parts of a mistake that do not fit side by side. */
    readonly flip: number;
    readonly trial?: Trial;
    /** The positions after moves that are only being explored. */
    readonly line?: readonly Recording[];
    readonly editor?: Editor;
    readonly showsRatings: boolean;
  };

export type StudyEvent =
  | KeyEvent
  | { readonly type: 'tick'; readonly ms: number }
  | { readonly type: 'review'; readonly review: Review }
  /** A puzzle's way on from after a try. */
  | { readonly type: 'way'; readonly tried: Direction; readonly way: Advice };

/** Moves a second. */
export const speeds = [1, 2, 4, 8, 16, 50, 250, 1000];
export const realSpeed = -1;
const mostTicksPerSecond = 25;

export function tickMsOf({ speed, step }: StudyModel, { timeline }: Subject): number {
  if (speed === realSpeed) return Math.max(1, timeline.msAt(step + 1) - timeline.msAt(step));
  return 1000 / Math.min(speeds[speed], mostTicksPerSecond);
}

export function mistakeOf({ review, mistake }: StudyModel): Mistake | undefined {
  return review?.mistakes.at(mistake);
}

/** Plays a move, on past any pause in the game. A blocked move returns the very same recording. */
export function after(position: Recording, direction: Direction): Recording {
  const ready = record(position, { type: 'continue' });
  const moved = record(ready, move(direction));
  return moved === ready ? position : moved;
}

/** The position on the board. */
export function shownOf(
  { line, editor, trial, step }: StudyModel,
  { recording, timeline }: Subject,
): Recording {
  if (line?.length) return line[line.length - 1];
  if (editor) return startRecording({ ...unrankedSetup(recording.setup), board: editor.board });
  return trial?.tried ? after(timeline.at(step), trial.tried) : timeline.at(step);
}

function showMistake(model: StudyModel, index: number): StudyModel {
  const mistake = model.review?.mistakes.at(index);
  return mistake
    ? { ...model, page: 'mistake', mistake: index, step: mistake.step, flip: 0, isPlaying: false }
    : model;
}

function openReview(model: StudyModel): StudyModel {
  const waiting = { ...model, awaitsReview: !model.review, isPlaying: false };
  return model.review?.steps?.length && model.page !== 'steps'
    ? { ...waiting, page: 'steps' }
    : showMistake(waiting, model.mistake);
}

export function updateStudy(model: StudyModel, event: StudyEvent, subject: Subject): StudyModel {
  if (event.type === 'review') {
    const reviewed = { ...model, review: event.review };
    return model.awaitsReview ? openReview(reviewed) : reviewed;
  }
  if (event.type === 'way')
    return model.trial?.tried === event.tried ? judge(model, event.tried, event.way) : model;
  if (event.type === 'tick') {
    // A timer can fire again before it is replaced, but each move of a real game has a wait of its own.
    const isDue = event.ms === tickMsOf(model, subject);
    const steps = model.speed === realSpeed ? Number(isDue) : (speeds[model.speed] * event.ms) / 1000;
    return model.isPlaying ? seek(model, subject, model.step + steps, true) : model;
  }
  const next = pressKey({ ...model, before: undefined }, event.key, subject);
  // The review does not break in on a player who has turned to something else.
  const isBusy = next.step !== model.step || next.isPlaying || next.showsRatings;
  return isBusy && event.key.name !== 'v' ? { ...next, awaitsReview: false } : next;
}

function seek(model: StudyModel, { timeline }: Subject, to: number, isPlaying = false): StudyModel {
  const step = clamp(Math.round(to), 0, timeline.length);
  const before = step === model.step + 1 ? timeline.at(model.step) : undefined;
  return { ...model, step, before, page: undefined, isPlaying: isPlaying && step < timeline.length };
}

const revealingKeys = ['v', 't', 'p', 'b', 'enter'];

function pressKey(model: StudyModel, key: Press, subject: Subject): StudyModel {
  const { asking, isAtStake, line, editor, trial } = model;
  const { name } = key;
  if (name === 'q') return leave(model, wayOut(key));
  if (asking) {
    const answered = { ...model, asking: undefined };
    if (name === 'n' || name === 'escape')
      return subject.isCovered ? leave(model, subject.back ?? { scene: 'menu' }) : answered;
    if (name !== 'y') return model;
    return pressKey(
      emit({ ...answered, isAtStake: false }, { type: 'unrank', recording: subject.recording }),
      asking,
      subject,
    );
  }
  if (isAtStake && revealingKeys.includes(name)) return { ...model, asking: key, isPlaying: false };
  if (trial) return pressInTrial(model, key, subject);
  if (name === 't') return { ...model, showsRatings: !model.showsRatings, page: undefined, isPlaying: false };
  if (name === 'p') return playFromHere(model, subject);
  if (name === 'b' && subject.tiles) {
    const { board } = standingOf(shownOf(model, subject));
    const edited = { board, cursor: editor?.cursor ?? 0, typed: '' };
    return {
      ...model,
      editor: edited,
      line: undefined,
      page: undefined,
      isPlaying: false,
      showsRatings: true,
    };
  }
  if (line) return pressInLine(model, line, key, subject);
  if (name === 'enter' && (model.page ?? 'mistake') === 'mistake')
    return { ...model, line: [], page: undefined, isPlaying: false, showsRatings: true };
  if (!editor) return pressOnTimeline(model, key, subject);
  if (name !== 'escape') return { ...model, editor: edit(editor, key, subject.tiles ?? []) };
  return subject.isBoardOnly ? leave(model, wayOut(key, subject.back)) : { ...model, editor: undefined };
}

function pressOnTimeline(model: StudyModel, key: Press, subject: Subject): StudyModel {
  const { step, speed, review, page, isPlaying } = model;
  const { length, msAt } = subject.timeline;
  if (/^\d$/.test(key.name)) return seek(model, subject, (length * Number(key.name)) / 10, isPlaying);
  switch (key.name) {
    case ' ':
      return seek(model, subject, step === length ? 0 : step, !isPlaying);
    case 'left':
    case 'right':
      return seek(model, subject, step + (key.name === 'left' ? -1 : 1));
    case 'home':
      return seek(model, subject, 0);
    case 'end':
    case 'e':
      return seek(model, subject, length);
    case '+':
    case '=':
      return { ...model, speed: Math.min(speeds.length - 1, speed + 1) };
    case '-':
      return { ...model, speed: Math.max(msAt(length) > 0 ? realSpeed : 0, speed - 1) };
    case 'up':
    case 'down':
    case 'enter':
      return showMistake(
        model,
        page === 'mistake' ? moveCursor(model.mistake, review?.mistakes.length ?? 0, key) : model.mistake,
      );
    case 'g': {
      const { recording, other, back } = subject;
      return leave(
        model,
        other && {
          scene: 'study',
          recording: other,
          other: recording,
          back,
          opening: page ? 'review' : { step, mistake: 0 },
        },
      );
    }
    case 'tab':
      return { ...model, flip: model.flip + 1 };
    case 'v':
      return openReview(model);
    case 'r':
      if (page !== 'tally') return mistakeOf(model) ? retry(model, model.mistake) : model;
      return retryFrom(model, 0) ?? retry({ ...model, tally: {} }, 0);
    case 'escape':
      return page === 'tally' ? showMistake(model, model.mistake) : leave(model, wayOut(key, subject.back));
    case '?':
      return leave(
        model,
        review?.lesson && { scene: 'help', page: review.lesson.page, back: here(model, subject) },
      );
    default:
      return leave(model, wayOut(key, subject.back));
  }
}

function directionFor(key: Press, { movesGap }: Subject): Direction | undefined {
  const direction = directionOf(key);
  return direction && movesGap ? opposite[direction] : direction;
}

function retry(model: StudyModel, index: number): StudyModel {
  return { ...showMistake(model, index), page: undefined, trial: {} };
}

/** Goes on to the first mistake from this one on that is not yet put right, if there is one. */
function retryFrom(model: StudyModel, first: number): StudyModel | undefined {
  const { review, tally } = model;
  const index = review?.mistakes.findIndex((_, place) => place >= first && !tally?.[place]?.isFound) ?? -1;
  return index < 0 ? undefined : retry(model, index);
}

function judge(model: StudyModel, tried: Direction, way?: Advice): StudyModel {
  const { review, mistake, tally } = model;
  const trial = { tried, way };
  const isFound = review && trialNote(review, mistake, trial).isFound;
  return { ...model, trial, tally: { ...tally, [mistake]: withTry(tally?.[mistake], tried, isFound) } };
}

function pressInTrial(model: StudyModel, key: Press, subject: Subject): StudyModel {
  if (key.name === 'escape') return { ...model, trial: undefined, page: 'mistake' };
  const tried = directionFor(key, subject);
  if (!tried) {
    if (key.name === 'r' || key.name === 'u') return { ...model, trial: {} };
    if (!model.trial?.tried || (key.name !== 'enter' && key.name !== ' ')) return model;
    return retryFrom(model, model.mistake + 1) ?? { ...model, trial: undefined, page: 'tally' };
  }
  const before = subject.timeline.at(model.step);
  return after(before, tried) === before ? emit(model, { type: 'bell' }) : judge({ ...model, before }, tried);
}

function pressInLine(
  model: StudyModel,
  line: readonly Recording[],
  key: Press,
  subject: Subject,
): StudyModel {
  if (key.name === 'escape') {
    const isOnMistake = !model.editor && mistakeOf(model)?.step === model.step;
    return {
      ...model,
      line: undefined,
      page: isOnMistake ? 'mistake' : undefined,
      showsRatings: model.editor !== undefined,
    };
  }
  if (key.name === 'u' || key.name === 'backspace') return { ...model, line: line.slice(0, -1) };
  const before = shownOf(model, subject);
  const direction = directionFor(key, subject);
  if (!direction) return model;
  const next = after(before, direction);
  return next === before ? emit(model, { type: 'bell' }) : { ...model, before, line: [...line, next] };
}

/** This very place, for Esc to come back to. */
function here(model: StudyModel, subject: Subject): Destination {
  const { step, review, mistake, page, tally } = model;
  const { recording, other, back, isBoardOnly } = subject;
  if (isBoardOnly)
    return {
      scene: 'study',
      recording: shownOf({ ...model, line: undefined }, subject),
      opening: 'edit',
      back,
    };
  return { scene: 'study', recording, other, back, opening: { step, review, mistake, page, tally } };
}

function playFromHere(model: StudyModel, subject: Subject): StudyModel {
  const shown = shownOf(model, subject);
  // From a game's very end there is nothing to play, so that means from just before it.
  const isOnTimeline = !model.line?.length && !model.editor;
  const from =
    statusOf(shown) !== 'playing' && isOnTimeline ? subject.timeline.at(Math.max(0, model.step - 1)) : shown;
  if (statusOf(from) !== 'playing' || standingOf(from).board.cells.every((value) => value === 0))
    return emit(model, { type: 'bell' });
  return leave(model, { scene: 'play', recording: branchFrom(from), back: here(model, subject) });
}
