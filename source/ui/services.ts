import type { AskCoach } from '../cli/coach/coach';
import type { Random } from '../engine/random';
import type { Moment } from '../engine/scores/summary';
import type { GameStore } from '../storage/game-store';
import type { Notices } from '../storage/notices';
import type { Settings } from '../storage/settings';
import type { ColourDepth } from '../terminal/abilities';
import type { Terminal } from '../terminal/screen';
import type { Farewell } from '../app/farewell';

/** All that the scenes take from the world outside, so that tests can give them another. */
export type Services = {
  readonly terminal: Terminal;
  readonly depth: ColourDepth;
  readonly isSpoken: boolean;
  readonly isDebug: boolean;
  readonly games: GameStore;
  readonly notices: Notices;
  readonly saveSettings: (change: Partial<Settings>) => void;
  /** Returns the path of the file, if it could be written. */
  readonly exportCode: (name: string, code: string) => string | undefined;
  readonly askCoach: AskCoach;
  readonly farewell: Farewell;
  /** Milliseconds on a clock that is never set back. */
  readonly clock: () => number;
  readonly now: () => Moment;
  readonly freshSeed: () => Random;
};
