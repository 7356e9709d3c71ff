import type { Direction } from '../../engine/board';

export const arrows: Record<Direction, string> = { L: '←', R: '→', U: '↑', D: '↓' };
