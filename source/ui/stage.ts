import { createContext, useContext } from 'react';
import type { Review } from '../engine/coach';
import type { Exercise } from '../engine/exercise';
import type { Friend } from '../engine/friends';
import type { Game } from '../engine/game';
import type { AskCoach } from '../engine/questions';
import type { Random } from '../engine/random';
import type { Recording } from '../engine/recording';
import type { Moment, Variant } from '../engine/scores';
import type { GameReading } from '../notation/read-games';
import type { DataFolder } from '../storage/data-folder';
import type { Entry } from '../storage/save';
import type { GameStore } from '../storage/game-store';
import type { Settings } from '../storage/settings';
import type { ColourDepth } from '../terminal/abilities';
import type { Size } from '../terminal/frame';
import type { Key } from '../terminal/keys';
import type { Terminal } from '../terminal/screen';
import type { Farewell } from './farewell';
import type { InputRouter } from './input';
import type { Keymap } from './keymap';

/** All that the scenes take from the world outside, so that tests can give them another. */
export type Services = {
  readonly terminal: Terminal;
  readonly depth: ColourDepth;
  readonly isSpoken: boolean;
  readonly isDebug: boolean;
  readonly folder: DataFolder;
  readonly store: GameStore;
  readonly askCoach: AskCoach;
  readonly farewell: Farewell;
  /** Milliseconds on a clock that is never set back. */
  readonly clock: () => number;
  readonly now: () => Moment;
  readonly freshSeed: () => Random;
};

/** A place in the study of a game. */
export type StudyPlace = {
  /** On the timeline. */
  readonly step: number;
  readonly review?: Review;
  /** The page of the review that was last shown. */
  readonly page?: number;
  /** What of the review is showing in place of the position. */
  readonly showing?: 'review';
};

/** How the study scene opens: playing the game, on its review, on a board to edit, or where it was left. */
export type Opening = 'replay' | 'review' | 'edit' | StudyPlace;

/**
 * Where a scene asks to go. The app does the reading and the dealing that this takes. `back` is where Esc leads,
 * and `choice` is the game that is chosen on the menu.
 */
export type Destination = Readonly<{ back?: Destination; choice?: Game } & Place>;

type Place =
  | { scene: 'title' | 'menu' | 'continue' | 'setup' | 'daily' | 'options' | 'about' | 'goodbye' | 'exit' }
  | { scene: 'help'; page?: string }
  | { scene: 'scores'; page?: number; cursor?: number }
  /** `id` names the stored game that is being resumed. */
  | { scene: 'play'; recording: Recording; id?: string; wasStudied?: boolean }
  /** `resume` starts a new game only if there is none to carry on. */
  | { scene: 'new-game' | 'resume'; variant: Variant }
  | { scene: 'daily-game'; game: Game }
  /** Unless it `isNew`, it compares a finished game on this deal, or carries on an unfinished challenge. */
  | { scene: 'challenge'; rival: Recording; name?: string; isNew?: boolean }
  /** The lines of a chat. `leftOut` counts those that cannot be played against. */
  | { scene: 'standings'; friends: readonly Friend[]; leftOut: number }
  | { scene: 'head-to-head'; recording: Recording }
  /** `other` is the other game of a challenge. */
  | { scene: 'study'; recording: Recording; opening: Opening; other?: Recording }
  /** The games of one text. */
  | { scene: 'games'; readings: readonly GameReading[]; opening: 'replay' | 'review'; cursor?: number }
  /** Without `exercises` the coach chooses them, on any `topic` that is given. */
  | { scene: 'train'; training: string; topic?: string; exercises?: readonly Exercise[] }
  | { scene: 'progress'; variant?: Variant }
  | { scene: 'topics'; training: string }
  /** It is played unless it has an `opening`. */
  | { scene: 'stored-game'; entry: Entry; opening?: Opening };

/** What the app gives to every scene. */
export type Stage = {
  readonly services: Services;
  readonly settings: Settings;
  /** Whether this scene has been shown before, since the program started. */
  readonly isReturn: boolean;
  /** The room that a scene has. */
  readonly size: Size;
  readonly input: InputRouter;
  readonly keymap: Keymap;
  /** Takes the status line until the next key. */
  readonly news?: string;
  readonly tell: (news: string | undefined) => void;
  /** Whether `?` has asked for all the keys of the page. */
  readonly listsKeys: boolean;
  readonly listKeys: (isAsked: boolean) => void;
  /** How many keys have been pressed. They are counted only for a screen reader. */
  readonly presses: number;
  readonly go: (destination: Destination) => void;
  readonly changeSettings: (change: Partial<Settings>) => void;
};

export const StageContext = createContext<Stage | undefined>(undefined);

export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new Error('A scene must be rendered inside the app');
  return stage;
}

/** The ways out that every scene has. */
export function wayOut({ name }: Key, back: Destination = { scene: 'menu' }): Destination | undefined {
  if (name === 'escape') return back;
  return name === 'q' ? { scene: 'goodbye' } : undefined;
}
