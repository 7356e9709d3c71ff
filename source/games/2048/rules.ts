/** Replay codes store a mode as its place in this list: add new ones at the end. */
export const modeNames = ['standard', 'classic', 'practice'] as const;
export type ModeName = (typeof modeNames)[number];

type Mode = {
  readonly twos: number;
  readonly undo: 'none' | 'once' | 'unlimited';
  /** Whether twice the goal tile ends the game. */
  readonly hasVictory: boolean;
  readonly ranked: boolean;
};

export const modes: Record<ModeName, Mode> = {
  standard: { twos: 60, undo: 'once', hasVictory: true, ranked: true },
  classic: { twos: 90, undo: 'none', hasVictory: false, ranked: true },
  practice: { twos: 90, undo: 'unlimited', hasVictory: false, ranked: false },
};

export const sizes2048 = { min: 3, max: 8 };

export type Rules2048 = {
  readonly game: '2048';
  readonly mode: ModeName;
  readonly size: number;
  /** The percentage of new tiles that are twos. */
  readonly twos: number;
};

export function rules2048(mode: ModeName, size = 4, twos = modes[mode].twos): Rules2048 {
  return { game: '2048', mode, size, twos };
}

export function goalTile(rules: Rules2048): number {
  return rules.size === 3 ? 256 : 2048;
}

export function victoryTile(rules: Rules2048): number {
  return modes[rules.mode].hasVictory ? goalTile(rules) * 2 : Infinity;
}
