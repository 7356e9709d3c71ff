import { expect, test } from 'vitest';
import { openApp, silentCoach, storeWith } from '../../support/app';
import { dawdle, newGame, play, solveLevel, speedslide, sprint, variant } from '../../support/games';
import { arrowsFor } from '../../support/keys';

const board = '1 2 0/5 6 3/4 7 8';
const route = 'URRULL';

const listen = (game, options) =>
  openApp(game, { isSpoken: true, askCoach: silentCoach().askCoach, ...options });

/** The lines that a screen reader is given for each move. */
async function hear(app, moves) {
  const heard = [];
  for (const move of moves) {
    const { length } = app.text();
    app.clock.ms += 500;
    app.type(move === 'u' ? move : arrowsFor(move));
    await expect.poll(() => app.text().length).toBeGreaterThan(length);
    heard.push(app.text().slice(length).trim().split('\n'));
  }
  return heard;
}

const countsOf = (heard) => new Set(heard.map((lines) => lines.length));

test.each([
  ['fewest 3', '6 moves.'],
  ['sprint 3', '6 moves in 2.50.'],
])('a move in %s is two lines, and the figures wait for the end', async (name, result) => {
  const store = storeWith(play(newGame(variant(name), 'old', board), 'U', 9000, 'RRULRLL'));
  const app = await listen(newGame(variant(name), 'a', board), { store });
  expect(app.text()).toMatch(/^Best (8|9\.00)$/m);
  expect(app.text()).not.toMatch(/ao5| -|^[\d.]+$/m);
  const heard = await hear(app, route);
  expect(heard[0]).toEqual(['Slid 3 up.', 'Moves 1. Row 1: 1, 2, 3. Row 2: 5, 6, blank. Row 3: 4, 7, 8.']);
  expect(countsOf(heard.slice(0, -1))).toEqual(new Set([2]));
  expect(heard.at(-1)).toEqual(
    expect.arrayContaining(['Solved!', result, expect.stringMatching(/^Colour 1: /)]),
  );
});

test('a relay names each new board', async () => {
  const heard = await hear(await listen(newGame(sprint('3 relay'), 'a', board)), route);
  expect(heard.at(-1)).toEqual(['Board 2/2', expect.stringMatching(/^Moves 6\. Row 1: \w+, \w+\. Row 2/)]);
});

test('a move in SpeedSlide is two lines, which tell of each event once', async () => {
  const dealt = newGame(speedslide);
  const { target } = dealt.state.level;
  const start = dawdle(dealt, target - 2);
  const end = dawdle(start, 30);
  const heard = await hear(await listen(start), end.log.slice(-30));
  expect(countsOf(heard)).toEqual(new Set([2]));
  expect(heard[0][1]).toMatch(/^1 to target\. Can slide( \d)+\. Row 1: /);
  expect(heard[2][1]).toContain(`${2 * target - 1} to max.`);
  const told = heard.flatMap(([, line], index) => (/^[A-Z]/.test(line) ? start.state.moves + index + 1 : []));
  expect(told).toEqual(end.state.level.events.map(({ move }) => move));
  expect(told).not.toEqual([]);
});

test("SpeedSlide's summary ends with its verdict", async () => {
  expect((await listen(solveLevel(newGame(speedslide)))).text()).toMatch(/Promoted to level 2-1, 4×4\nKeys/);
});
