import type { Direction } from '../../game/board';

export const arrows: Record<Direction, string> = { L: '←', R: '→', U: '↑', D: '↓' };
