import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { playMoves, statusOf } from '../../../source/engine/recording';
import { slideMs } from '../../../source/ui/animation';
import { palettes } from '../../../source/ui/palettes';
import { askCoach, openApp, silentCoach, storeWith } from '../../support/app';
import { classic, newGame, play, playRandomly, practice, standard, variant } from '../../support/games';
import { openStore } from '../../support/home';
import { arrowsFor, down, enter, escape, left, paste, right, up } from '../../support/keys';
import { moves } from '../../support/program';

const movementKeys = `wasdhjklWASD8426${up}${down}${left}${right}`;
const almost = () => newGame(standard, 'a', '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0');
const begun = playRandomly(newGame(standard), 'a', 10);
const animated = { settings: { graphics: 'normal' } };

test('each key of a burst meets the state that the last one left', async () => {
  const app = await openApp(newGame(practice));
  const expected = play(newGame(practice), 'LDRU', 'undo', 'undo', 'redo', 'LD', 'ULDR');
  await app.press(`aS${right}kuurHj8426`, moves(expected.state.now.moves));
  expect(app.saved()).toEqual(expected);
});

test('the wheel moves no tile', async () => {
  const app = await openApp(begun);
  await app.press('\x1b[<64;10;10M\x1b[<65;10;10M?', 'back to the game');
  expect(app.saved()).toEqual(begun);
});

describe("the player's keys", () => {
  test('may be ZQSD, and then x quits and the footer says so', async () => {
    const app = await openApp(newGame(practice), { settings: { keys: 'zqsd' } });
    const expected = play(newGame(practice), 'LDRU');
    expect(await app.press('qsdz', moves(expected.state.now.moves))).toMatch(/x quit +\? help$/);
    expect(app.saved()).toEqual(expected);
    expect(await app.press('?', 'ZQSD')).toMatch(/Esc x +menu, quit/);
    app.type('x');
    await expect.poll(() => app.ending).toEqual({ exitCode: 0 });
  });

  test('may take the letters of four commands, which all get others', async () => {
    const app = await openApp(newGame(practice), { settings: { keys: 'own', ownKeys: 'tnup' } });
    const [, undo] = /(\w) undo/.exec(app.text());
    const expected = play(newGame(practice), 'ULDR', 'undo');
    await app.press(`tnup${undo}`, 'taken back');
    expect(app.saved()).toEqual(expected);
    const [, renew] = /(\w) +new game/.exec(await app.press('?', 'new game'));
    expect(await app.press(`?${renew}`, 'Give this game up')).toContain(`${renew} no`);
  });
});

test('the choice at 2048 ignores movement keys, and finishing keeps the best score', async () => {
  const app = await openApp(almost());
  await app.press(left + movementKeys, 'Keep going, or finish');
  await app.press('f', 'You win!');
  expect([statusOf(app.saved()), app.saved().state.now.moves]).toEqual(['won', 1]);
  expect(await app.press('n', moves(0))).toContain('Best 2,048');
});

test('going on from the choice takes moves again', async () => {
  const app = await openApp(almost());
  expect(await app.press(left + enter + right, moves(2))).toContain('On the way to 4096');
});

test('making 2048 is an event across the board, which ends by itself or at any key', async () => {
  const hasBanner = (app) =>
    app
      .text()
      .split('\n')
      .some((line) => line.slice(0, 46).includes('2048!'));
  const [waiting, pressing] = [await openApp(almost(), animated), await openApp(almost(), animated)];
  waiting.type(left);
  await expect.poll(() => waiting.output()).toMatch(/48;2;255;210;63/);
  await expect.poll(() => hasBanner(waiting)).toBe(false);
  pressing.type(`${left}z`);
  await pressing.see('Keep going');
  expect(pressing.output()).not.toMatch(/48;2;255;210;63/);
});

test('game over is quiet, keeps the board, leads to the review, and can be undone', async () => {
  const over = playRandomly(newGame(standard));
  const app = await openApp(play(over, 'undo'), animated);
  expect(await app.press(arrowsFor(over.log.at(-1)), 'Game over')).toMatch(/v +review[^]*v review/);
  expect(await app.press(`${movementKeys}u`, moves(over.state.now.moves - 1))).not.toContain('Game over');
  expect(app.output()).not.toMatch(/New best|48;2;255;210;63/);
  expect(app.store.recordings().map(statusOf)).toEqual(['playing']);
});

test('no single key, and no paste, wipes a game', async () => {
  const app = await openApp(begun);
  for (let code = 32; code < 127; code++) {
    const key = String.fromCharCode(code);
    if (!/[wasdhjkluq2468]/i.test(key))
      app.type(`${key}${/[ntp]/i.test(key) ? `${movementKeys}n` : key.replace(/[^?]/, '')}`);
  }
  await app.press(paste('nyq'), 'Pasted text is ignored');
  expect(app.store.recordings().map(({ state }) => state.now)).toEqual([begun.state.now]);
});

test('n asks, and keeps the game that is given up', async () => {
  const app = await openApp(begun);
  await app.press('n', 'Give this game up');
  await app.press('y', moves(0));
  expect(
    app.store.games
      .all()
      .map(({ moves, abandoned }) => `${moves} ${abandoned}`)
      .sort(),
  ).toEqual(['0 false', '10 true']);
});

test('the help lists undo only where there is one', async () => {
  expect(await (await openApp(newGame(classic))).press('?', 'back to the game')).not.toContain('undo');
  await (await openApp(newGame(practice))).press('?', 'undo, redo');
});

describe('the coach', () => {
  const fork = '128 64 32 16/64 32 16 8/4 8 64 32/8 0 16 128';

  test('asks once, unranks, rates all four moves with a reason, and does so for one move', async () => {
    const app = await openApp(begun);
    await app.press('t', 'A tip unranks this game');
    const screen = await app.press('y', 'Chance of');
    expect(screen.match(/[←↑↓→] (left|right|up|down) .*(%|blocked)/g)).toHaveLength(4);
    expect(screen).toMatch(/│ (Left|Right|Up|Down) \w+/);
    const [, tip] = /[←↑↓→] (\w)\w+ +━/.exec(screen);
    expect(await app.press(arrowsFor(tip.toUpperCase()), moves(11))).not.toContain('Chance of');
    expect(await app.press('t', 'Chance of')).toContain('unranked');
  });

  test('starts to think while it asks, and shows nothing unless the rank is given up', async () => {
    const { questions, askCoach } = silentCoach();
    const app = await openApp(begun, { askCoach });
    await app.press('t', 'A tip unranks this game');
    await expect.poll(() => questions).toHaveLength(1);
    questions[0].onAnswer({
      moves: [{ move: 'U', chance: 0.6, reason: 'A reason.' }],
      measure: { kind: 'human', goal: 2048 },
    });
    expect(await app.press('n', '←↑↓→ move')).not.toMatch(/↑[^]*←↑↓→ move/);
    await app.press('ty', '↑ up');
  });

  test('stays on after a second t, and calls a blunder even when it is played before the ratings come', async () => {
    const app = await openApp(newGame(practice, 'a', '2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0'));
    await app.press(`tt${down}`, /Moves 1[^]*Chance of/);
    await app.press('t', 't tip  p play');
    const blundering = await openApp(newGame(practice, 'a', '2 0 0 0/8 4 2 4/64 32 16 8/128 256 512 1024'));
    await blundering.press(`tt${up}`, /Blunder\. Up pulls the 1024/);
  });

  test('is called off when the player moves on', async () => {
    const { questions, askCoach } = silentCoach();
    const app = await openApp(newGame(practice, 'a', fork), { askCoach });
    await app.press('t', 'Thinking');
    await expect.poll(() => questions.map(({ name }) => name)).toEqual(['rate']);
    await app.press(down, moves(1));
    await expect.poll(() => questions.map(({ isCancelled }) => isCancelled)).toEqual([true]);
  });

  test.each([
    ['a tip', (recording) => recording, 't'],
    ['study', (recording) => ({ scene: 'study', recording, opening: 'edit' }), ''],
  ])('in %s, counts while it solves a small board, and then turns exact', async (_, sceneOf, keys) => {
    const { questions, askCoach } = silentCoach();
    const asked = (name) => vi.waitUntil(() => questions.find((question) => question.name === name));
    const ratings = (move, goal?) => ({
      moves: [{ move, chance: 0.6, reason: 'A reason.' }],
      measure: { kind: goal ? 'exact' : 'trials', goal },
    });
    const app = await openApp(sceneOf(newGame(practice, 'a', fork)), { askCoach });
    await app.press(keys, 'Thinking');
    (await asked('rate')).onAnswer(ratings('L'));
    const waiting = await asked('rateExactly');
    waiting.onProgress(0.25);
    await app.see(/Safety · solving 25%[^]*← left .*60%/);
    waiting.onAnswer(ratings('R', 512));
    await app.see(/Exact chance of 512[^]*→ right .*60%/);
  });

  test('plays, at a speed that can be set, until a movement key takes the game back', async () => {
    const app = await openApp(newGame(practice));
    await app.press('p++++-', 'Coach plays 30/s');
    await expect.poll(() => app.saved().state.now.moves).toBeGreaterThan(3);
    await app.press('4', 'The game is yours again');
    expect(app.saved().log).toMatch(/^[LRUD]+$/);
  });
});

describe('the result card', () => {
  const lost = playRandomly(newGame(standard));

  test('tells the story by itself, with the place among your games and an aim, and costs no rank', async () => {
    const earlier = [
      playRandomly(newGame(standard, 'b'), 'b', 20),
      newGame(standard, 'c', '512 512 0 0/0 0 0 0/0 0 0 0/0 0 0 0'),
    ];
    const store = storeWith(
      ...earlier.map((game) => play(game, 'LR', 'LR', 'abandon')),
      play(newGame(standard, 'd', '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), 'L', 'stop'),
    );
    const app = await openApp(lost, { store });
    const card = await app.see(/Your second best of 4[^]*You had an? \d+% chance[^]*Next: make 2048 again/);
    expect(card).toMatch(/[▁-█]{10}[^]*△/);
    await app.press('u', 'Undo');
    expect(app.played().ranked).toBe(true);
  });

  test('hands its review on, so that v shows it at once', async () => {
    const coach = vi.fn(askCoach);
    const app = await openApp(lost, { askCoach: coach });
    await app.see('You had');
    await app.press('v', 'Moment 1 of');
    expect(coach).toHaveBeenCalledTimes(1);
  });
});

test('a casual game shows its odds, the way to the next tile, and the best game', async () => {
  const best = play(newGame(standard, 'best', '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), 'L', 'stop');
  const app = await openApp(newGame(standard, 'a', '512 256 64 64/0 0 0 0/0 0 0 0/0 0 0 0'), {
    store: storeWith(best),
  });
  expect(app.text()).toMatch(/standard 4×4 · 40% fours.*Undo after a move/);
  expect(app.text()).toMatch(
    /way to 1024[^]*75%[^]*256 +on the board[^]*128 +build this next[^]*64 +a pair to join/,
  );
  await app.press(left, /Highest tile +2048[^]*Points to go +1,920/);
});

test('a review in another window unranks the game on this screen', async () => {
  const app = await openApp(begun);
  app.store.games.flush();
  openStore(app.store.home).games.unrankDeal(begun);
  app.type(left + down);
  await app.see(/2048 +unranked/);
});

test('a new best is celebrated as it happens', async () => {
  const store = storeWith(play(playRandomly(newGame(standard, 'old'), 'a', 8), 'abandon'));
  const app = await openApp(newGame(standard, 'a', '64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), {
    store,
    ...animated,
  });
  expect(app.text()).not.toContain('★');
  await app.press(left, 'Best 128 ★');
  await expect.poll(app.output).toContain('New best!');
});

test('a window that is too small takes no moves, and the game returns with it', async () => {
  const app = await openApp(begun);
  const before = app.text();
  app.resize(30, 8);
  await app.see('Needs 40×12');
  app.type(`${movementKeys}ny`);
  app.resize(31, 3);
  await expect.poll(app.text).not.toContain('q quit');
  app.resize(80, 24);
  expect(await app.see('Score')).toBe(before);
});

test('tiles slide and pulse, and come to rest as they would without animation', async () => {
  const game = newGame(classic, 'a', '0 0 8 8/0 0 0 0/0 0 0 0/0 0 0 0');
  const backgrounds = (app) => app.cells().flatMap((row) => row.map(({ background }) => background));
  const still = await openApp(playMoves(game, ['L']));
  const isMerged = ({ background }, x) => x < 46 && background === palettes.beige.tiles[3][0];
  const areaOf = (app) => app.cells().flatMap((row) => row.filter(isMerged)).length;

  // The animation stands still at the time that the test sets.
  const start = performance.now();
  const now = vi.spyOn(performance, 'now').mockReturnValue(start);
  onTestFinished(() => now.mockRestore());
  const app = await openApp(game, animated);
  expect(await app.press(left, '+16')).toMatch(/ 8 +8 /);
  expect(areaOf(app)).toBe(0);
  now.mockReturnValue(start + slideMs);
  await expect.poll(() => areaOf(app)).toBeGreaterThan(areaOf(still));
  now.mockReturnValue(start + 2000);
  await expect.poll(() => [app.text(), backgrounds(app)]).toEqual([still.text(), backgrounds(still)]);
});

test('for a screen reader, a move says what merged and what appeared', async () => {
  const app = await openApp(newGame(classic, 'a', '0 0 8 8/0 0 0 0/0 0 0 0/0 0 0 0'), { isSpoken: true });
  expect(await app.press(left, 'Moved left.')).toMatch(
    /Merged into 16 at row 1 column 1\. New [24] at row \d column \d\.\nRow 1: 16, /,
  );
});

test('keys after Esc reach the menu, and Enter brings the same board back', async () => {
  const app = await openApp(begun);
  const before = app.text();
  await app.press(`${escape}${enter}?`, 'back to the game');
  expect(await app.press('?', 'Score')).toBe(before);
});

describe('the clock', () => {
  const twoSplits = '64 64 0 0/0 0 0 0/128 0 0 0/0 0 0 0';

  /** Plays keys, each after its wait. */
  function playTimed(app, ...steps) {
    for (const [ms, keys] of steps) {
      app.clock.ms += ms;
      app.type(keys);
    }
  }

  test('starts with the first move, counts a long wait as 30 seconds, and logs few times', async () => {
    const app = await openApp(newGame(classic));
    playTimed(app, [9000, left + down], [2000, right + up], [600_000, left], [1000, 'q']);
    await expect.poll(() => app.played().state.ms).toBe(33_000);
    expect(app.played().log.match(/\d+/g).length).toBeLessThanOrEqual(3);
  });

  test('stays out of a game that was begun without one', async () => {
    const app = await openApp(begun);
    playTimed(app, [1000, left + down], [1000, right + 'q']);
    expect(app.text()).not.toMatch(/\d:\d\d/);
    await expect.poll(() => app.played().state.now.moves).toBeGreaterThan(11);
    expect(app.played().state.ms).toBe(0);
  });

  test('of a race is saved as it runs, so that a kill or a second window finds it ranked and on time', async () => {
    const race = newGame(variant('2048 race'));
    const app = await openApp(race);
    playTimed(app, [0, left + down], [100, right], [100, up]);
    for (const ms of [1700, 3200]) {
      app.clock.ms = ms;
      await expect.poll(() => openStore(app.store.home).recordings()[0]?.state.ms).toBe(ms);
    }
    const second = await openApp(
      { scene: 'resume', variant: race.setup },
      { store: openStore(app.store.home) },
    );
    expect(second.text()).toMatch(/0?3\.2/);
    expect(second.text()).not.toContain('unranked');
    // The saved times have not stayed in the log.
    const waitsIn = ({ log }) => log.match(/\d+/g).length;
    const before = waitsIn(app.played());
    app.type(left + down);
    await expect.poll(() => app.played().state.now.moves).toBeGreaterThan(4);
    expect([waitsIn(app.played()), app.saved().ranked]).toEqual([before, true]);
  });

  test('of a race shows the best time for each split, and their sum', async () => {
    const race = (seed) => newGame(variant('2048 race 4 90 256'), seed, twoSplits);
    const store = storeWith(play(race('a'), 'L', 3000, 'U'), play(race('b'), 'L', 1500, 'U'));
    const app = await openApp(race('c'), { store });
    expect(app.text()).toMatch(/Sum +- +1\.50/);
    playTimed(app, [0, left], [1200, up]);
    await app.see(/256 +1\.20 +★1\.20 +-0\.30[^]*Sum +1\.20 +1\.20[^]*ao5[^]*Victory/);
  });

  test('ends a race at its goal, and ranks it by the time', async () => {
    const app = await openApp(newGame(variant('2048 race 4 90 256'), 'a', twoSplits));
    playTimed(app, [0, left], [1500, ' '], [1900, ' '], [500, up]);
    await app.see(/Best 2\.00[^]*Victory[^]*You made 256 in 2\.00/);
    expect(app.store.games.all()).toMatchObject([{ status: 'won', score: 2000, points: 384, ranked: true }]);
  });
});
