import { describe, expect, test } from 'vitest';
import { adoptPlan, followPlan } from '../../source/games/sliding/plan';
import { movableTiles, solvedBoard } from '../../source/games/sliding/tiles';
import { statusOf } from '../../source/engine/recording';
import { arrowsFor, enter, escapeNow, left, openApp, paste, right, up } from '../support/app';
import { dawdle, newGame, play, solveLevel, solveSprint, speedslide, sprint } from '../support/games';
import { openStore } from '../support/home';
import { moves } from '../support/program';

function levelWith(board, more = {}) {
  const game = newGame(speedslide);
  return {
    ...game,
    state: {
      ...game.state,
      level: { ...game.state.level, attempt: { board, moves: 0, trail: '' }, ...more },
    },
  };
}

describe('SpeedSlide', () => {
  const board = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14, 15];
  const game = levelWith(board, { side: 4 });

  test('moves by key, by number and by click', async () => {
    const app = openApp(game);
    await app.press(`${left}19\x7f0${enter}`, moves(2));
    app.click('11  ');
    await app.see(moves(3));
    expect(app.saved().log).toBe('LDL');
  });

  test('can have the arrows move the gap', async () => {
    const app = openApp(game, { settings: { arrows: 'gap' } });
    expect(await app.press('ty', 'Tip: gap right')).not.toContain('←│');
    await app.press(right, moves(1));
    expect(app.saved().log).toBe('hL');
  });

  test.each([
    [`99${enter}`, 'No tile "99": they are 1 to 15.'],
    [`0${enter}`, 'No tile "0"'],
    [`14${enter}`, 'That tile is not beside the gap.'],
    [up, 'No tile can slide up.'],
    ['u', 'There is no move to take back.'],
    [`/wasd\x01é${enter}`, 'Unknown command "/wasd".'],
    [`/pass-b${enter}`, '/pass-b needs a run with --debug.'],
    [paste('wasd 13\r'.repeat(1280)), 'Pasted text is ignored here.'],
    [`/${paste('x'.repeat(10_240))}`, 'That paste is too long.'],
  ])('refuses bad input %#, with the bell and at no cost', async (keys, message) => {
    const app = openApp(game);
    await app.press(keys, message);
    await expect.poll(() => app.terminal.bell.mock.calls).toHaveLength(1);
    expect(app.saved().log).toBe('');
  });

  test('keeps a hidden tile out of the list, the tip and the speech', async () => {
    const app = openApp(levelWith(board, { side: 4, hidden: [13] }), { isSpoken: true });
    await app.press('ty', 'Tip: a hidden tile left');
    await app.press(left, 'Slid a hidden tile left');
    expect(app.frames.join()).not.toMatch(/\b13\b/);
  });

  test('has /quit, which keeps the run, /give-up? and /surrender', async () => {
    const app = openApp(game);
    await app.press(`${left}/quit${enter}`, '[C]ontinue');
    expect(await app.press(`c/give-up?${enter}`, 'Solution: L2 · exactly 2 to go')).toContain('unranked');
    await app.press(`/oops${escapeNow}/surrender${enter}`, 'Given up on level');
    expect(statusOf(app.saved())).toBe('lost');
  });

  test('gives a solution as the keys to press, whole in a narrow window', async () => {
    const keys = `${arrowsFor('R')}/give-up?${enter}`;
    await openApp(game, { settings: { arrows: 'gap' } }).press(keys, 'Gap moves: R2 · exactly 2 to go');
    const narrow = openApp(newGame(speedslide, '1'), { columns: 40, rows: 12 });
    await narrow.press(`/give-up?${enter}`, /Solution: [LRUD\d]{12} *$/m);
  });

  test('resumes on a summary, which no movement key dismisses', async () => {
    const store = openStore();
    store.put(solveLevel(newGame(speedslide)));
    const app = openApp('menu', { store });
    await app.press(`cwasd${left}`, 'Promoted to level 2-1');
    expect(await app.press(enter, 'Level 2-1')).toMatch(moves(0));
  });

  test('lets a key skip the level card, and do nothing else', async () => {
    const fresh = newGame(speedslide);
    const app = openApp(fresh, { settings: { graphics: 'performant' } });
    const key = arrowsFor(movableTiles(fresh.state.level.attempt.board)[0].direction);
    expect(await app.press(key, '/ commands')).toMatch(moves(0));
  });

  test('swallows no key at an event', async () => {
    const pastTarget = dawdle(newGame(speedslide), newGame(speedslide).state.level.target);
    const expected = dawdle(pastTarget, 40);
    expect(expected.state.level.events).not.toEqual([]);
    const app = openApp(pastTarget);
    await app.press(expected.log.slice(-40).replace(/[LRUD]/g, arrowsFor), moves(expected.state.moves));
    expect(app.saved()).toEqual(expected);
  });

  test('is solved within target by following tips', async () => {
    const app = openApp(play(newGame(speedslide), 'unrank'));
    for (let move = 1; app.saved().state.phase === 'playing'; move++) {
      const [, way] = /Tip: \d (.)/.exec(await app.press('t', 'Tip: '));
      app.type(arrowsFor(way.toUpperCase()));
      await expect.poll(() => app.saved().state.moves).toBe(move);
    }
    await app.see('Promoted');
  });
});

describe("the coach's plan", () => {
  const worse = { moves: [...'LR'.repeat(200)], optimal: false };

  test('falls back on the shuffle, reversed', () => {
    const game = newGame(speedslide);
    const { moves: way } = adoptPlan(worse, undefined, game.state);
    expect(play(game, way.join('')).state.level.attempt.board).toEqual(solvedBoard(3));
    expect(way.length).toBeLessThanOrEqual(game.state.level.target / 2);
  });

  test('is never given up for a longer one', () => {
    const plan = { moves: [...'LUR'], optimal: true };
    expect(followPlan(plan, 'L')).toEqual({ moves: [...'UR'], optimal: true });
    expect(adoptPlan(worse, followPlan(plan, 'D'), newGame(sprint()).state)).toEqual({
      moves: [...'ULUR'],
      optimal: false,
    });
  });
});

describe('Sprint', () => {
  const game = newGame(sprint(), 'a', '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15');

  test('counts time from the first move, but not while paused, suspended or in the help', async () => {
    const app = openApp(game);
    for (const [ms, keys] of [
      [5000, left],
      [300, ' '],
      [900, ' '],
      [40, '?'],
      [900, '?'],
      [5, '\x1a'],
      [900, ` ${left}${left}`],
    ]) {
      app.clock.ms += ms;
      app.type(keys);
    }
    await app.see('Solved in 0.34');
    expect(app.saved().state.ms).toBe(345);
  });

  test('covers the board while paused, also when it is resumed', async () => {
    const store = openStore();
    store.put(play(game, 'L', 700));
    const app = openApp('menu', { store });
    expect(await app.press(`c${left}`, 'Paused')).not.toContain('15');
    expect(await app.press(' ', '15')).toMatch(moves(1));
  });

  test('slides a line for a number, a move for each tile', async () => {
    const app = openApp(game);
    await app.press(`6${enter}`, 'not in line with the gap');
    expect(await app.press(`15${enter}`, 'fewest 3')).toMatch(moves(3));
  });

  test('lets a solved board be tried again, unranked', async () => {
    const app = openApp(play(game, 'LLL'));
    expect(await app.press('r', 'unranked')).toMatch(moves(0));
    expect(app.store.recordings().map(({ state }) => state.dealt)).toEqual([
      game.state.dealt,
      game.state.dealt,
    ]);
  });

  test('shows the best and the averages with this solve in them', () => {
    const store = openStore();
    store.put(...[1000, 2000, 3000, 9000].map((ms) => solveSprint(game, ms)));
    expect(openApp(solveSprint(game, 7000), { store }).screen()).toMatch(/ao5 +4\.00[^]*Best.*\n[ │]+1\.00/);
  });
});
