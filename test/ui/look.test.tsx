import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { describe, expect, test, vi } from 'vitest';
import { ScoreLabel } from '../../source/ui/score-label';
import { contrastOf, themeFor } from '../../source/ui/theme';
import { openApp } from '../support/app';
import { classic, newGame } from '../support/games';

describe.each(['true', '256'])('in colour depth %s', (depth) => {
  test.each([
    ['beige', 3],
    ['dark', 3],
    ['contrast', 4.5],
  ])('every tile of %s has a colour of its own, and text at %d:1', (name, least) => {
    const { tiles, fringes, loose, movable, home, covered, highlight, gold, slot, board, tones } = themeFor(
      name,
      depth,
    );
    expect(new Set([board, ...[slot, ...tiles].map(({ background }) => background)]).size).toBe(19);
    for (const { background, color } of [
      ...tiles,
      ...fringes,
      loose,
      movable,
      home,
      covered,
      highlight,
      gold,
    ]) {
      expect(contrastOf(background, color), background).toBeGreaterThanOrEqual(least);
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
  expect(new Set(themeFor('beige', '16').tiles.map(({ background, color }) => background + color)).size).toBe(
    17,
  );
});

test('the default tiles darken as they grow, and neighbours can be told apart', () => {
  const colours = themeFor('beige', 'true')
    .tiles.slice(0, 12)
    .map(({ background }) => background);
  for (const [index, colour] of colours.slice(1).entries()) {
    expect(contrastOf(colour, '#ffffff')).toBeGreaterThan(contrastOf(colours[index], '#ffffff'));
    expect(contrastOf(colour, colours[index]), colour).toBeGreaterThan(1.15);
  }
});

test('on the Linux console no background is bright, and every tile looks different', () => {
  const { tiles, fringes, movable, gold, highlight } = themeFor('beige', 'linux');
  expect(
    [...tiles, ...fringes, movable, gold, highlight].filter(({ background }) =>
      /Bright|black/.test(background),
    ),
  ).toEqual([]);
  expect(new Set(tiles.map(({ background, color }) => background + color)).size).toBe(17);
});

test.each([
  [80, 24],
  [100, 30],
  [140, 45],
  [200, 55],
])('at %i×%i every number on a board is as tall as the others, and centred', async (columns, rows) => {
  const board = '2 16 128 2048/4 64 512 1024/8 32 256 16384/4096 8192 131072 2';
  const app = await openApp(newGame(classic, 'a', board), { columns, rows, settings: { digits: 'large' } });
  const { tiles } = themeFor('beige', 'true');
  const heights = new Set();
  for (const { background } of [4, 16, 128, 1024, 2048, 16384].map((value) => tiles[Math.log2(value) - 1])) {
    const [face, ink] = [[], []];
    for (const [y, row] of app.cells().entries()) {
      for (const [x, cell] of row.slice(0, app.find('╭').x).entries()) {
        const bits = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█'.indexOf(cell.character);
        for (const bit of cell.background === background || cell.foreground === background
          ? [0, 1, 2, 3]
          : []) {
          const pixel = { x: 2 * x + (bit % 2), y: 2 * y + (bit >> 1) };
          const isSet = (bits & (1 << bit)) > 0;
          if (!isSet) face.push(pixel);
          else if (!cell.isInverse) ink.push(pixel);
        }
      }
    }
    const span = (pixels, axis) =>
      [Math.min, Math.max].map((pick) => pick(...pixels.map((pixel) => pixel[axis])));
    for (const axis of ['x', 'y']) {
      const [[low, high], [first, last]] = [span(face, axis), span(ink, axis)];
      expect(Math.abs(first - low - (high - last)), background).toBeLessThanOrEqual(1);
      if (axis === 'y') heights.add(last - first + 1);
    }
  }
  expect(heights.size).toBe(1);
  expect([...heights][0]).toBeGreaterThanOrEqual(5);
});

test.each([
  [1234567890, '1,234,567,890'],
  [1e12, '9,999,999,999'],
  [-1e12, '-999,999,999'],
])('ScoreLabel shows %i as %s', (value, shown) => {
  vi.stubEnv('INK_SCREEN_READER', 'true');
  const view = render(<ScoreLabel value={value} columns={20} rows={1} />);
  expect(stripVTControlCharacters(view.lastFrame())).toBe(shown);
  view.unmount();
});
