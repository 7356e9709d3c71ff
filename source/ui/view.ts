import type { Game } from '../engine/game';

export type Playable<Rules = unknown, State = unknown> = Game<Rules, State> & { loadView(): Promise<unknown> };
