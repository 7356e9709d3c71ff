import { createContext, useContext } from 'react';
import type { Settings } from '../storage/settings';
import type { ColourDepth } from '../terminal/abilities';
import { type Theme, themeFor } from './theme';

/** Colour with half blocks, colour in whole cells, or borders without colour. */
export type TileStyle = 'solid' | 'flat' | 'outline';

/** How things are drawn, given the settings and what the terminal can show. */
export type Look = {
  readonly theme: Theme;
  readonly tileStyle: TileStyle;
  /** Whether numbers and titles may be drawn large, in quarter blocks. */
  readonly hasBlockFont: boolean;
  /** 0 when nothing is animated. */
  readonly frameMs: number;
  readonly isSpoken: boolean;
};

const frameMsOf = { normal: 20, performant: 60, off: 0 };

type Choices = Pick<Settings, 'theme' | 'graphics' | 'ascii' | 'digits'>;

export function lookFor(choices: Choices, depth: ColourDepth, isSpoken: boolean): Look {
  const { theme, graphics, ascii, digits } = choices;
  const colouredStyle = ascii ? 'flat' : 'solid';
  return {
    theme: themeFor(theme, isSpoken ? 'none' : depth),
    tileStyle: depth === 'none' ? 'outline' : colouredStyle,
    // The Linux console's fonts have no quarter blocks.
    hasBlockFont: digits === 'large' && !ascii && !isSpoken && depth !== 'linux',
    frameMs: isSpoken ? 0 : frameMsOf[graphics],
    isSpoken,
  };
}

/** Outside the app, a component is drawn plainly. */
export const LookContext = createContext(
  lookFor({ theme: 'beige', graphics: 'off', ascii: true, digits: 'plain' }, 'none', false),
);

export function useLook(): Look {
  return useContext(LookContext);
}
