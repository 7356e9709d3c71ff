import type { ReactElement } from 'react';
import type { Direction } from '../../engine/board';
import type { Review } from '../../engine/coach';
import { type Recording, standingOf, startRecording, unrankedSetup } from '../../engine/recording';
import { afterMove, type Timeline } from '../../engine/timeline';
import type { Settings } from '../../storage/settings';
import { clamp, type Press } from '../../ui/input';
import { directionOf } from '../../ui/keymap';
import type { Model } from '../../ui/scene';
import type { Destination, Opening } from '../../ui/stage';
import type { ReviewPage, View } from '../../ui/view';
import type { Editor } from './editor';

// The study of a game or a board is one scene in several modes. Each mode has a file with its keys and its screen,
// and this one has the state that they share and the ways into them.

export type Watching = {
  readonly name: 'watch';
  readonly isPlaying?: boolean;
  /** Whether the review opens as soon as it comes. It does not break in on a player who has turned to something else. */
  readonly awaitsReview?: boolean;
};
/** `flip` counts how often Tab has turned over the parts of a page that do not fit side by side. */
export type Reviewing = {
  readonly name: 'review';
  readonly flip: number;
  /** How many moves of what followed are shown, while they are. */
  readonly ply?: number;
  readonly isPlaying?: boolean;
};
export type Editing = { readonly name: 'edit'; readonly editor: Editor };
/** `line` has the positions before the one that is shown, and `from` is what Esc goes back to. */
export type Exploring = {
  readonly name: 'explore';
  readonly line: readonly Recording[];
  readonly from: Pick<StudyModel, 'mode' | 'shown' | 'showsGuidance'>;
};
/** The key would give away a game that is being played for a rank. */
export type Confirming = { readonly name: 'confirm'; readonly key: Press };

export type Mode = Watching | Reviewing | Editing | Exploring | Confirming;

/** What a ranked game has to lose: nothing, the coach's help, the very sight of the board, or it has just lost its rank. */
export type Stake = 'none' | 'ranked' | 'covered' | 'just-unranked';

/** What is being studied. It does not change while the scene runs. */
export type Subject = {
  readonly recording: Recording;
  readonly timeline: Timeline;
  readonly view: View;
  /** The other game of a challenge. */
  readonly other?: Recording;
  readonly back?: Destination;
  readonly opening: Opening;
  readonly arrows: Settings['arrows'];
};

export type StudyModel<Current extends Mode = Mode> = Model & {
  readonly subject: Subject;
  readonly mode: Current;
  readonly stake: Stake;
  /** The place on the game's timeline, which the other modes start from. */
  readonly step: number;
  /** The position on the board. */
  readonly shown: Recording;
  /** The position one move earlier, for as long as that move's animation may run. */
  readonly before?: Recording;
  /** A place in `speeds`, or `realSpeed`. */
  readonly speed: number;
  readonly showsGuidance: boolean;
  /** How far the coach has come with the review. */
  readonly progress: number;
  readonly review?: Review;
  readonly page: number;
};

export type ModeParts<Current extends Mode = Mode> = {
  press(study: StudyModel<Current>, key: Press): StudyModel;
  Screen(this: void, props: { readonly study: StudyModel<Current> }): ReactElement;
};

export function isAtStake({ stake }: StudyModel): boolean {
  return stake === 'ranked' || stake === 'covered';
}

export function isUnderReview(study: StudyModel): boolean {
  return (
    (study.review?.isDraft ?? !study.review) &&
    !isAtStake(study) &&
    standingOf(study.subject.recording).moves > 0
  );
}

export function pagesOf({ review, subject }: StudyModel): ReviewPage[] {
  return review ? subject.view.reviewPages(review) : [];
}

export function watchAt(study: StudyModel, to: number, isPlaying = false): StudyModel<Watching> {
  const { timeline } = study.subject;
  const step = clamp(Math.round(to), 0, timeline.length);
  return {
    ...study,
    mode: { name: 'watch', isPlaying: isPlaying && step < timeline.length },
    step,
    shown: timeline.at(step),
    before: step === study.step + 1 ? timeline.at(study.step) : undefined,
  };
}

/** Waits for the review if it has not come. */
export function openReview(study: StudyModel, page: number): StudyModel {
  const opened = pagesOf(study).at(page);
  if (!opened) return { ...study, mode: { name: 'watch', awaitsReview: !study.review } };
  return {
    ...watchAt(study, opened.step ?? opened.mistake?.step ?? study.step),
    mode: { name: 'review', flip: 0 },
    page,
    before: undefined,
  };
}

export function editWith(study: StudyModel, editor: Editor): StudyModel {
  const shown = startRecording({ ...unrankedSetup(study.subject.recording.setup), board: editor.board });
  return { ...study, mode: { name: 'edit', editor }, shown };
}

/** A direction key's move and the position after it, which is the very same if the move is blocked. */
export function moveBy(
  { subject }: StudyModel,
  from: Recording,
  key: Press,
): { move: Direction; to: Recording } | undefined {
  const pressed = directionOf(key);
  const move = pressed && subject.arrows === 'gap' ? from.setup.game.gapWay(pressed) : pressed;
  return move && { move, to: afterMove(from, move) };
}

/** This very place, for Esc to come back to. */
export function here({ subject, mode, shown, step, review, page }: StudyModel): Destination {
  const { recording, other, back, opening } = subject;
  if (opening === 'edit')
    return { scene: 'study', recording: mode.name === 'explore' ? mode.from.shown : shown, opening, back };
  return {
    scene: 'study',
    recording,
    other,
    back,
    opening: { step, review, page, showing: mode.name === 'review' ? mode.name : undefined },
  };
}
