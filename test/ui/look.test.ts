import { describe, expect, test } from 'vitest';
import { contrastOf } from '../../source/ui/look/contrast';
import { themeFor } from '../../source/ui/look/theme';

describe.each(['true', '256'])('in colour depth %s', (depth) => {
  test.each([
    ['beige', 3],
    ['dark', 3],
    ['contrast', 4.5],
  ])('every tile of %s has a colour of its own, and text at %d:1', (name, least) => {
    const { tiles, fringes, loose, movable, settled, covered, panel, slot, board, tones } = themeFor(
      name,
      depth,
    );
    expect(new Set([board, ...[slot, ...tiles].map(({ face }) => face)]).size).toBe(19);
    for (const { face, ink } of [...tiles, ...fringes, loose, movable, settled, covered, panel]) {
      expect(contrastOf(face, ink), face).toBeGreaterThanOrEqual(least);
    }
    for (const tone of Object.values(tones)) {
      expect(Math.min(contrastOf(tone, '#000000'), contrastOf(tone, '#ffffff')), tone).toBeGreaterThanOrEqual(
        3,
      );
    }
  });
});

test('contrast is measured as WCAG does', () => {
  expect(contrastOf('#000000', 'ansi256(231)')).toBe(21);
  expect(contrastOf('#ffffff', 'ansi256(243)')).toBeCloseTo(4.54, 2);
});

test('with 16 colours every tile still looks different', () => {
  expect(new Set(themeFor('beige', '16').tiles.map(({ face, ink }) => face + ink)).size).toBe(17);
});
