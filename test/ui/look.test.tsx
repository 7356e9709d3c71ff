import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { describe, expect, test, vi } from 'vitest';
import { dailySetup } from '../../source/engine/daily';
import { startRecording } from '../../source/engine/recording';
import { ScoreLabel } from '../../source/ui/big-text';
import { LookContext, lookFor } from '../../source/ui/look';
import { contrastOf, themeFor } from '../../source/ui/theme';
import { Tile } from '../../source/ui/tile';
import { openApp, storeWith } from '../support/app';
import { classic, newGame, play, playRandomly, variant } from '../support/games';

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

test.each(['true', '256', '16', 'linux'])(
  'with %s colours, ten fringes or rows all look different',
  (depth) => {
    for (const name of ['beige', 'dark', 'contrast'])
      expect(
        new Set(themeFor(name, depth).fringes.map(({ background, color }) => background + color)).size,
      ).toBe(10);
  },
);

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
  const view = render(<ScoreLabel value={value} rows={1} />);
  expect(stripVTControlCharacters(view.lastFrame())).toBe(shown);
  view.unmount();
});

describe('a small board', () => {
  const mine = newGame(classic, 'a', '2 4 8 16/0 0 0 0/0 0 0 0/1024 2048 512 0');

  test('keeps its labels clear of the edges where a shorter spelling does', async () => {
    const app = await openApp('menu', { store: storeWith(play(mine, 'R')) });
    expect(app.text()).toMatch(/ 1k +2k +512/);
  });

  test.each([7, 8, 9, 10, 11])('keeps large digits off the edges of a tile %i wide', (tileWidth) => {
    vi.stubEnv('INK_SCREEN_READER', 'true');
    const look = lookFor({ theme: 'beige', graphics: 'off', ascii: false, digits: 'large' }, 'true', false);
    for (const label of ['64', '512', '1024', '4096']) {
      const tile = { label, tileWidth, pitch: 4, gutter: 1, digits: label.length, swatch: {}, x: 0, y: 0 };
      const view = render(
        <LookContext value={look}>
          <Box height={4}>
            <Tile {...tile} />
          </Box>
        </LookContext>,
      );
      const rows = stripVTControlCharacters(view.lastFrame()).split('\n');
      view.unmount();
      expect(rows.join('').trim()).not.toBe('');
      for (const row of rows) expect(row.padEnd(tileWidth)).toMatch(/^[ ▝▗▐].*[ ▘▖▌]$/);
    }
  });

  test('has plain digits on every card of the menu', async () => {
    const app = await openApp('menu', { columns: 140, rows: 45, settings: { digits: 'large' } });
    expect(app.text().slice(app.text().indexOf('╭'))).not.toMatch(/[█▀▌▐]/);
  });

  test.each([5, 8])('of side %i keeps its gutters on its card', async (side) => {
    const app = await openApp('menu', {
      store: storeWith(playRandomly(newGame(variant(`2048 classic ${side}`)), 'a', 9)),
    });
    const { board } = themeFor('beige', 'true');
    const pixelRows = app
      .cells()
      .slice(app.find('╭').y)
      .map((row) =>
        row
          .slice(0, 23)
          .map(({ foreground, background }) => (foreground === board && background === board ? '|' : 'x'))
          .join(''),
      );
    expect(pixelRows).toContainEqual(expect.stringMatching(new RegExp(`(\\|x+){${side}}\\|`)));
  });
});

test('only the days that were played are lit in the calendar', async () => {
  const app = await openApp('daily', {
    store: storeWith(playRandomly(startRecording(dailySetup(classic.game, '2026-03-11')))),
  });
  const [played, missed] = [' 11 ', ' 12 '].map((day) => {
    const y = app
      .text()
      .split('\n')
      .findLastIndex((line) => line.includes(day));
    return app.cellAt(app.text().split('\n')[y].indexOf(day) + 1, y).background;
  });
  expect(missed).toBe(themeFor('beige', 'true').slot.background);
  expect(played).not.toBe(missed);
});
