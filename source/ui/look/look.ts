import { createContext, useContext } from 'react';
import type { Settings } from '../../storage/settings';
import type { ColourDepth } from '../../terminal/abilities';
import { type Theme, themeFor } from './theme';

/** Colour with block characters, colour in whole cells, or borders without colour. */
export type TileStyle = 'solid' | 'flat' | 'outline';

/** How things are drawn, given the settings and what the terminal can show. */
export type Look = {
  readonly theme: Theme;
  readonly tileStyle: TileStyle;
  readonly hasBlocks: boolean;
  /** 0 when nothing is animated. */
  readonly frameMs: number;
  readonly isSpoken: boolean;
};

const frameMsOf = { normal: 20, performant: 60, off: 0 };

export function lookFor({ theme, graphics, ascii }: Settings, depth: ColourDepth, isSpoken: boolean): Look {
  const colouredStyle = ascii ? 'flat' : 'solid';
  return {
    theme: themeFor(theme, isSpoken ? 'none' : depth),
    tileStyle: depth === 'none' ? 'outline' : colouredStyle,
    hasBlocks: !ascii && !isSpoken,
    frameMs: isSpoken ? 0 : frameMsOf[graphics],
    isSpoken,
  };
}

export const LookContext = createContext<Look>({
  theme: themeFor('beige', 'none'),
  tileStyle: 'outline',
  hasBlocks: false,
  frameMs: 0,
  isSpoken: false,
});

export function useLook(): Look {
  return useContext(LookContext);
}
