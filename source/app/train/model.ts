// Working through a set of exercises. Only the first try at each counts.
import { type Direction, directionNames, directions } from '../../engine/board';
import type { Review } from '../../engine/coach';
import type { Exercise, Grade, MoveExercise, PlayedExercise, Success } from '../../engine/exercise';
import { answersOf, isGood } from '../../engine/exercise';
import { seedFrom } from '../../engine/random';
import { type Recording, standingOf, startRecording } from '../../engine/recording';
import { afterMove } from '../../engine/timeline';
import type { Settings } from '../../storage/settings';
import { gradeTones } from '../../ui/guidance';
import type { Press } from '../../ui/input';
import { moveOf } from '../../ui/keymap';
import { emit, type KeyEvent, leave, type Model } from '../../ui/scene';
import { type Destination, wayOut } from '../../ui/stage';
import type { Tone } from '../../ui/theme';
import type { View } from '../../ui/view';
import { plural } from '../../ui/wording';

export type SetOf = {
  readonly exercises: readonly Exercise[];
  /** For each exercise, its position and the view of its game. */
  readonly starts: readonly { readonly recording: Recording; readonly view: View }[];
  readonly arrows: Settings['arrows'];
  /** Where Esc leads, and Enter at the end. */
  readonly back: Destination;
};

export type Words = { readonly title: string; readonly text: string; readonly tone: Tone };

/** `coming` are the moves still to be shown of what follows a wrong answer. */
type Judgement = Words & { readonly isRight: boolean; readonly coming?: readonly Direction[] };

type Phase =
  /** The player is to move, or in a lesson's first exercise is watching. */
  | { readonly name: 'try' }
  /** The coach is going over a playout. */
  | { readonly name: 'grading' }
  | ({ readonly name: 'judged' } & Judgement)
  | { readonly name: 'end' };

export type Session = Model & {
  readonly set: SetOf;
  readonly index: number;
  readonly phase: Phase;
  readonly shown: Recording;
  /** The position one move earlier, for as long as that move's animation may run. */
  readonly before?: Recording;
  /** How often the player has asked for a hint on this exercise. */
  readonly hints: number;
  readonly message?: string;
  readonly outcomes: readonly (Success | undefined)[];
};

type SessionEvent = { readonly type: 'tick' } | { readonly type: 'review'; readonly review: Review };

/** A playout is right from this accuracy on, which a single slip of ten points falls below. */
const passingAccuracy = 70;

const titles: Record<Grade, string> = {
  best: 'The best move!',
  good: 'A good move',
  inaccurate: 'Not quite',
  blunder: 'A blunder',
};

export function startSession(set: SetOf): Session {
  const outcomes = set.exercises.map(() => undefined);
  return { set, index: 0, phase: { name: 'try' }, shown: set.starts[0].recording, hints: 0, outcomes };
}

function open(session: Session, index: number, hints = 0): Session {
  const start = session.set.starts.at(index);
  return start
    ? { ...session, index, hints, phase: { name: 'try' }, shown: start.recording }
    : { ...session, phase: { name: 'end' } };
}

export function helpOf({ set, index }: Session): 'show' | 'point' | 'tell' | undefined {
  const exercise = set.exercises[index];
  return exercise.kind === 'lesson' ? exercise.help : undefined;
}

/** The move that a hint points out, and in a lesson why. */
export function tipOf({ set, index, shown }: Session): { move: Direction; why?: string } | undefined {
  const exercise = set.exercises[index];
  if (exercise.kind !== 'move') return set.starts[index].view.tipIn?.(exercise, standingOf(shown).board);
  const best = directions.find((move) => exercise.verdicts[move]?.grade === 'best');
  return { move: best ?? answersOf(exercise)[0] };
}

function judge(session: Session, judgement: Judgement): Session {
  const { set, index, hints, outcomes } = session;
  const judged: Session = { ...session, phase: { name: 'judged', ...judgement } };
  if (outcomes[index]) return judged;
  const outcome = !judgement.isRight ? 'wrong' : hints > 0 && !helpOf(session) ? 'helped' : 'right';
  const counted = { ...judged, outcomes: outcomes.with(index, outcome) };
  if (helpOf(session)) return counted;
  return emit(counted, { type: 'attempt', attempt: { exercise: set.exercises[index], outcome } });
}

function blocked(session: Session, move: Direction): Session {
  return emit({ ...session, message: `No tile can go ${directionNames[move]}.` }, { type: 'bell' });
}

function answer(session: Session, { verdicts }: MoveExercise, move: Direction): Session {
  const verdict = verdicts[move];
  if (!verdict) return blocked(session, move);
  const { grade, text, follows } = verdict;
  const { recording } = session.set.starts[session.index];
  const before = follows ? startRecording({ ...recording.setup, seed: seedFrom(follows.seed) }) : recording;
  const words = { title: titles[grade], text, tone: gradeTones[grade] };
  const moved = { ...session, before, shown: afterMove(before, move) };
  return judge(moved, { ...words, isRight: isGood(grade), coming: follows?.moves.slice(1) });
}

function playOn(session: Session, exercise: PlayedExercise, move: Direction): Session {
  const shown = afterMove(session.shown, move);
  if (shown === session.shown) return blocked(session, move);
  const moved = { ...session, before: session.shown, shown };
  const { board, moves, phase } = standingOf(shown);
  const isDone = session.set.starts[session.index].view.isDone(exercise, board);
  if (exercise.kind === 'playout')
    return isDone || phase === 'over' || moves >= exercise.mostMoves
      ? { ...moved, phase: { name: 'grading' } }
      : moved;
  if (!isDone) return moved;
  const { par = Infinity, help } = exercise;
  const text = `${help === 'show' ? 'That took' : 'You took'} ${plural(moves, 'move')}.${moves > par ? ` Try for ${par}.` : ''}`;
  const title = help === 'show' ? 'Your turn next' : 'Done!';
  return judge(moved, { title, text, tone: moves > par ? 'gold' : 'good', isRight: moves <= par });
}

/** By the chance that the moves gave away, whatever the new tiles made of them. */
function grade(session: Session, exercise: PlayedExercise, { accuracy, mistakes }: Review): Session {
  const isDone = session.set.starts[session.index].view.isDone(exercise, standingOf(session.shown).board);
  const isRight = accuracy >= passingAccuracy;
  const worst = mistakes.at(0);
  const slip = worst
    ? `Move ${worst.number} cost ${worst.cost} points: ${worst.reason}`
    : 'The chance leaked away a little at a time.';
  const praise = isDone ? 'You gave little away.' : 'It did not come off, but your moves were sound.';
  const text = `${isRight ? praise : slip} Accuracy ${accuracy}%.`;
  const title = isRight ? 'Well played!' : isDone ? 'Done, but at a price' : 'Not this time';
  return judge(session, { title, text, tone: isRight ? 'good' : 'gold', isRight });
}

/** Whether the board goes on by itself: in a lesson that is shown, once the player has started it, and after a wrong answer. */
export function isMoving(session: Session): boolean {
  const { phase } = session;
  return phase.name === 'judged'
    ? Boolean(phase.coming?.length)
    : phase.name === 'try' && helpOf(session) === 'show' && standingOf(session.shown).moves > 0;
}

function tick(session: Session): Session {
  const { phase, shown, set, index } = session;
  const exercise = set.exercises[index];
  if (phase.name === 'judged' && phase.coming?.length) {
    const [move, ...coming] = phase.coming;
    return { ...session, before: shown, shown: afterMove(shown, move), phase: { ...phase, coming } };
  }
  const tip = phase.name === 'try' && helpOf(session) === 'show' && tipOf(session);
  return tip && exercise.kind !== 'move' ? playOn(session, exercise, tip.move) : session;
}

function press(session: Session, key: Press): Session {
  const { set, index, phase, shown, hints, outcomes } = session;
  const exercise = set.exercises[index];
  const way = wayOut(key, set.back);
  if (way) return leave(session, way);
  if (phase.name === 'end') {
    const missed = outcomes.findIndex((outcome) => outcome !== 'right');
    if (key.name === 'r' && missed >= 0) return open(session, missed);
    return leave(session, key.name === 'enter' ? set.back : undefined);
  }
  // On a second time through, the exercises that were right are passed over.
  const next = [...outcomes, undefined].findIndex((outcome, place) => place > index && outcome !== 'right');
  if (key.name === 'enter') return open(session, next);
  if (key.name === ' ') return tick(session);
  if (key.name === 'r' || key.name === 'u') return open(session, index, hints);
  if (key.name === 't')
    return { ...(exercise.kind === 'move' ? open(session, index) : session), hints: hints + 1 };

  const move = moveOf(key, shown.setup.game, set.arrows);
  if (!move) return session;
  if (exercise.kind === 'move') return answer(session, exercise, move);
  return phase.name === 'try' ? playOn(session, exercise, move) : session;
}

export function update(session: Session, event: KeyEvent | SessionEvent): Session {
  const exercise = session.set.exercises[session.index];
  if (event.type === 'key') return press({ ...session, before: undefined, message: undefined }, event.key);
  if (event.type === 'tick') return tick(session);
  return session.phase.name === 'grading' && exercise.kind !== 'move'
    ? grade(session, exercise, event.review)
    : session;
}
