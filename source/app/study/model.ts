import type { ReactElement } from 'react';
import type { Board } from '../../engine/board';
import type { Review } from '../../engine/coach';
import type { Stake } from '../../engine/ranking';
import { type Recording, standingOf, startRecording, unrankedSetup } from '../../engine/recording';
import type { Timeline } from '../../engine/timeline';
import type { Settings } from '../../storage/settings';
import { clamp, type Press } from '../../ui/input';
import type { Model } from '../../ui/scene';
import type { Destination, Opening } from '../../ui/stage';
import type { ReviewPage, View } from '../../ui/view';

// The study of a game or a board is one scene in several modes. Each mode has its keys and its screen, and
// this file has the state that they share and the ways into them.

/** If it `awaitsReview`, that opens as it comes. It does not break in on a player who has turned to something else. */
export type Watching = Readonly<{ name: 'watch'; isPlaying?: boolean; awaitsReview?: boolean }>;
/** `flip` and `ply` are as in `ReviewPageProps`. */
export type Reviewing = Readonly<{ name: 'review'; flip: number; ply?: number; isPlaying?: boolean }>;
/** `typed` has the digits typed into this cell so far. */
export type Editing = Readonly<{
  name: 'edit';
  board: Board;
  cursor: number;
  typed?: string;
  previous?: Editing;
}>;
/** `line` has the positions before the one that is shown, and `from` is what Esc goes back to. */
export type Exploring = {
  readonly name: 'explore';
  readonly line: readonly Recording[];
  readonly from: Pick<StudyModel, 'mode' | 'shown' | 'showsGuidance'>;
};
/** The key would give away a game that is being played for a rank. */
export type Confirming = { readonly name: 'confirm'; readonly key: Press };

type Mode = Watching | Reviewing | Editing | Exploring | Confirming;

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
  const { review, subject } = study;
  return (review?.isDraft ?? !review) && !isAtStake(study) && standingOf(subject.recording).moves > 0;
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
  const there = watchAt(study, opened.step ?? opened.mistake?.step ?? study.step);
  return { ...there, mode: { name: 'review', flip: 0 }, page, before: undefined };
}

/** Opens the editor on the board that is shown, unless it is given another state. */
export function editWith(study: StudyModel, editor?: Editing): StudyModel {
  const mode = editor ?? { name: 'edit', board: standingOf(study.shown).board, cursor: 0 };
  const shown = startRecording({ ...unrankedSetup(study.subject.recording.setup), board: mode.board });
  return { ...study, mode, shown };
}

/** This very place, for Esc to come back to. */
export function here({ subject, mode, shown, step, review, page }: StudyModel): Destination {
  const { recording, other, back, opening } = subject;
  if (opening === 'edit')
    return { scene: 'study', recording: mode.name === 'explore' ? mode.from.shown : shown, opening, back };
  const showing = mode.name === 'review' ? mode.name : undefined;
  return { scene: 'study', recording, other, back, opening: { step, review, page, showing } };
}
