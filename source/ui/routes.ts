import type { GameState, Rules } from '../games/index';
import type { Recording } from '../engine/recording';
import type { DailyGame } from '../engine/scores/daily';
import type { Entry } from '../storage/saved-game';
import type { Key } from '../terminal/keys';

/** `id` names the saved game that is being resumed. */
export type PlayRoute<State extends GameState = GameState> = {
  readonly scene: 'play';
  readonly recording: Recording<State>;
  readonly id?: string;
};

export type StudyRoute = {
  readonly scene: 'replay' | 'review';
  readonly recording: Recording;
  readonly back?: Route;
};

export type ScoresRoute = { readonly scene: 'scores'; readonly tab?: number; readonly cursor?: number };

/** A scene, with all that it needs to start. */
export type Route =
  | {
      readonly scene:
        'title' | 'menu' | 'continue' | 'setup' | 'daily' | 'help' | 'options' | 'about' | 'goodbye';
    }
  | ScoresRoute
  | PlayRoute
  | StudyRoute;

/** Where a scene asks to go. Reducers can neither read files nor make seeds, so they may leave that to the app. */
export type Destination =
  | Route
  | { readonly scene: 'exit' }
  | { readonly scene: 'new-game'; readonly rules: Rules }
  | { readonly scene: 'daily-game'; readonly game: DailyGame }
  | { readonly scene: 'branch'; readonly from: Recording; readonly of: Recording }
  | {
      readonly scene: 'saved-game';
      readonly entry: Entry;
      readonly to: 'play' | StudyRoute['scene'];
      readonly back?: Route;
    };

/** The ways out that every scene has. */
export function wayOut(key: Key, back: Route = { scene: 'menu' }): Destination | undefined {
  if (key.name === 'escape') return back;
  return key.name === 'q' ? { scene: 'goodbye' } : undefined;
}

export function backKey({ back }: StudyRoute): string {
  return back ? 'Esc back' : 'Esc menu';
}
