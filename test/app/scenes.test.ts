import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { formatCode } from '../../source/engine/code';
import { dailySetup } from '../../source/engine/daily';
import { startRecording } from '../../source/engine/recording';
import { summarize } from '../../source/engine/scores';
import { game2048 } from '../../source/games/2048';
import { Farewell } from '../../source/ui/farewell';
import { openApp, storeWith } from '../support/app';
import { classic, newGame, play, playRandomly, solve, sprint, standard, variant } from '../support/games';
import { openStore } from '../support/home';
import { down, enter, escape, left, right, up } from '../support/keys';
import { moves } from '../support/program';

const settingsIn = ({ store }) => JSON.parse(readFileSync(join(store.home, 'settings.json'), 'utf8'));

describe('the menu', () => {
  test('plays the first game on one Enter, and offers no Continue with nothing saved', async () => {
    const app = await openApp('menu');
    expect(app.text()).not.toContain('ontinue');
    await app.press(`c${enter}`, /standard 4×4 .*Moves 0/);
  });

  test('shows the board of a game to continue, and starts the others with their last rules', async () => {
    const begun = play(newGame(variant('2048 classic 3'), 'a', '0 64 64/0 0 0/0 0 32'), 'L');
    const app = await openApp('menu', { store: storeWith(solve(newGame(sprint('3x2')), 4200), begun) });
    expect(app.text()).toMatch(/128[^]*32[^]*Best 4\.20[^]*Continue/);
    await app.press(enter, /classic 3×3 .*Moves 1/);
    await app.press(`${escape}\0${right}${right}${enter}`, /Sprint +3×2 +Moves 0/);
  });

  test.each([
    [`H${enter}n`, /How to play.*Page 2/],
    [`N${enter}j`, /New Game[^]*▸ Mode/],
    [`D${enter}j`, /Daily[^]*▸ Sprint/],
    [`Hello, World!${enter}${right}  `, /How to play.*Page 4/],
    [`${down}jjk${right}${right}${right}${enter}`, /How to play/],
    [`${down}${up}j${enter}`, /SpeedSlide +Level 1-1/],
    [`${right}N${enter}`, /SpeedSlide +Level 1-1/],
    [`${right}h`, /How to play +SpeedSlide/],
    [`${left}${down}${right}${left}${enter}`, /New Game +Fewest/],
    [`${right}${right}a${escape}\0s${escape}\0${down}${up}${enter}`, /Sprint +4×4 +Moves 0/],
    ['a', /Made by the Slidekick[^]*maintainers/],
  ])('takes %j to its page, and stays there', async (keys, page) => {
    await (await openApp('menu')).press(keys, page);
  });

  test('takes a click, and the mouse is reported only where it is of use', async () => {
    const app = await openApp('menu');
    expect(app.hasMouse()).toBe(true);
    app.click('[A]bout');
    await app.see('MIT licence');
    expect(app.hasMouse()).toBe(false);
    await app.press(escape, '[A]bout');
    app.click('Sprint');
    await app.see('The clock starts');
    expect((await openApp('menu', { settings: { mouse: false } })).hasMouse()).toBe(false);
  });

  test('is read whole to a screen reader only once, or when asked for', async () => {
    const app = await openApp('menu', { isSpoken: true });
    await app.press('a', 'MIT licence');
    const again = await app.press(escape, '? the whole menu');
    expect(again.split('MIT licence').at(-1)).toMatch(/Selected: 2048/);
    expect(again.split('MIT licence').at(-1)).not.toContain('Options');
    await app.press('?', /the whole menu[^]*Options/);
  });

  test('follows the title, where a key only skips', async () => {
    await (await openApp('title', { settings: { graphics: 'normal' } })).press('q', '[N]ew Game');
  });
});

test('one scene slides out as the next slides in', async () => {
  const app = await openApp('menu', { settings: { graphics: 'normal' } });
  const shown = [];
  const write = app.host.stdout.write;
  app.host.stdout.write = (output) => shown.push((write(output), app.text()));
  // The clock stands still in mid-transition, so that no load on the machine can skip it.
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  app.type('o');
  await expect.poll(app.hasMouse).toBe(true);
  await vi.waitFor(
    () => {
      now.mockReturnValue(performance.now() + 4);
      expect(shown.some((text) => /Options[^]*\[Q\]uit/.test(text))).toBe(true);
    },
    { interval: 25, timeout: 10_000 },
  );
  now.mockRestore();
  await app.see(/^ Options/);
});

describe('?', () => {
  const store = () => storeWith(playRandomly(newGame(standard)));

  test('lists the keys that the footer leaves out, until Esc or one of them is pressed', async () => {
    const app = await openApp('scores', { store: store() });
    const page = app.text();
    expect(page).toMatch(/p progress +Esc back +\? keys$/);
    await app.press('?', /Keys[^]*e export[^]*x strike out/);
    expect(await app.press(`${escape}\0`, 'All games')).toBe(page);
    await app.press('?x', /lost struck/);
  });

  test('reads them to a screen reader, and not the page again', async () => {
    const app = await openApp('scores', { store: store(), isSpoken: true });
    await app.press('?', /\? keys\.\nAll keys: .*e export.*$/);
  });
});

test('a screen reader hears the question again at each key that does not answer it', async () => {
  const app = await openApp(newGame(standard), { isSpoken: true });
  await app.press('t', /Go on\?.*\nKeys: y yes, n no\.$/);
  await app.press(left, /no\.\nThat key does nothing here\. A tip .*$/);
  await app.press(left, /\nStill waiting\. A tip .*$/);
});

test('rendering a scene reads no files', async () => {
  const store = storeWith(
    playRandomly(newGame(standard)),
    playRandomly(newGame(classic, 'b'), 'a', 5),
    newGame(sprint(), 'c'),
  );
  const stacks = [];
  Error.stackTraceLimit = 100;
  for (const name of ['all', 'highlights', 'unfinished', 'load', 'stakeIn']) {
    const read = store.games[name].bind(store.games);
    store.games[name] = (...args) => (stacks.push(new Error().stack), read(...args));
  }
  const app = await openApp('menu', { store });
  for (const [keys, text] of [
    ['c', 'unfinished'],
    ['n', 'Rules'],
    ['d', 'Streak'],
    [`s${down}${enter}`, 'Space'],
    [`${escape}${escape}${enter}`, 'Moves 0'],
  ]) {
    await app.press(keys, text);
    if (keys.length === 1) await app.press(escape, '[Q]uit');
  }
  expect(stacks.length).toBeGreaterThan(8);
  expect(stacks.filter((stack) => stack.includes('renderWithHooks'))).toEqual([]);
});

test('New Game starts what was set up, from any row, and remembers it', async () => {
  const app = await openApp('setup');
  await app.press(`j${right}`, "The web game's rules");
  expect(await app.press(`j${right}j${left.repeat(4)}`, '50% even odds')).toMatch(/Size +5×4/);
  await app.press(enter, 'Score');
  expect(app.saved().setup.rules).toEqual(variant('2048 classic 5x4 50').rules);
  await app.press(`${escape}\0n`, 'New Game  2048 classic 5×4 50%');
});

describe('Options', () => {
  test('saves what was changed, and not what a flag set', async () => {
    const app = await openApp('options');
    await app.press(`${right}kkk${right}`, /Theme +dark[^]*Bell +◂ off/);
    expect(settingsIn(app)).toEqual({ version: expect.any(Number), theme: 'dark', bell: false });
  });

  test('has no name until one is typed, and takes only what is text to a shell', async () => {
    const app = await openApp('options');
    expect(app.text()).toMatch(/Your name +none/);
    await app.press(`k${enter}-$(q) José;x\x7f`, /Your name +q José_/);
    await app.press(`${enter}${enter}abcdefghij`, /q Joséabcdef_/);
    await app.press(escape, /Your name +q José /);
    expect(settingsIn(app).name).toBe('q José');
  });

  test("takes four different keys of the player's own, and says which commands moved", async () => {
    const app = await openApp('options');
    await app.press(`jjj${enter},,5`, 'Press your key for left');
    expect(await app.press('aoe', 'own: ,AOE')).toContain('x stands for e');
    expect([settingsIn(app), app.bells()]).toMatchObject([{ keys: 'own', ownKeys: ',aoe' }, 2]);
  });
});

describe('Scores', () => {
  test('replays a game, comes back, and exports it', async () => {
    const game = playRandomly(newGame(standard));
    const app = await openApp('scores', { store: storeWith(game) });
    await app.press(right + enter, 'Space pause');
    await app.press(escape, '◂ 2/2');
    await app.press('e', 'replay code is in a file');
    const farewell = () => app.services.farewell.text(() => 0);
    await expect.poll(farewell).toContain(formatCode(game));
    expect(readFileSync(/exported to (.*):/.exec(farewell())[1], 'utf8')).toBe(`${formatCode(game)}\n`);
  });

  test('says so when an export cannot be written, and prints the code', async () => {
    const game = playRandomly(newGame(standard));
    const app = await openApp('scores', { store: storeWith(game) });
    writeFileSync(app.services.folder.pathOf('exports'), '');
    await app.press('e', 'No file could be written');
    expect(app.services.farewell.text(() => 0)).toContain(formatCode(game));
    expect(app.services.folder.notices.list()).toMatchObject([
      { brief: 'Cannot save the export: a file stands where a folder should be' },
    ]);
  });

  test('shows on each page only the figures that mean something there', async () => {
    const seeds = ['a', 'b', 'c', 'd', 'e'];
    const store = storeWith(
      ...seeds.flatMap((seed) => [
        solve(newGame(sprint(3), seed), 5000),
        playRandomly(newGame(standard, seed)),
      ]),
    );
    const app = await openApp('scores', { store });
    const [merging, sliding] = [await app.press(right, '2/3'), await app.press(right, '3/3')];
    expect(
      [merging, sliding].map((page) => ['ao5', 'Won', 'Highest tile'].filter((name) => page.includes(name))),
    ).toEqual([['Won', 'Highest tile'], ['ao5']]);
  });

  test('scrolls with the wheel', async () => {
    const app = await openApp('scores', {
      store: storeWith(...['a', 'b', 'c'].map((seed) => playRandomly(newGame(standard, seed)))),
    });
    await app.press(right + '\x1b[<65;1;1M'.repeat(5), '▸ 2026-03-14 09:00');
    await app.press('\x1b[<64;1;1M', '▸ 2026-03-14 09:01');
  });

  test('shows a given-up solve as DNF, and two bests in the smallest window', async () => {
    const givenUp = play(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'), 'D', 1490, 'abandon');
    const app = await openApp('scores', {
      store: storeWith(playRandomly(newGame(standard)), givenUp),
      columns: 40,
      rows: 12,
    });
    expect(app.text()).toMatch(/Sprint 3×3 +DNF/);
    expect(app.text().match(/2048 standard/g)).toHaveLength(2);
  });
});

test('a look with --debug leaves no game to resume, though a move does', async () => {
  const app = await openApp('setup', { isDebug: true });
  await app.press(enter, 'Score');
  expect(app.store.recordings()).toEqual([]);
  await app.press(left + down + right, moves('[23]'));
  expect(app.saved().ranked).toBe(false);
});

test('a ranked game is resumed before a newer unranked one', async () => {
  const ranked = playRandomly(newGame(standard), 'a', 7);
  const retry = playRandomly(startRecording({ ...newGame(standard, 'other').setup, fair: false }), 'a', 3);
  const app = await openApp({ scene: 'resume', variant: standard }, { store: storeWith(ranked, retry) });
  expect(app.text()).toMatch(moves(7));
});

describe('Daily', () => {
  const dailyOf = (date) => startRecording(dailySetup(game2048, date));
  const ranked = /2048 +daily 2026-03-14/;
  const unranked = /2048 +unranked/;

  test('resumes the attempt under way, and ranks no second one', async () => {
    const app = await openApp('daily');
    await app.press(`${enter}${left}${down}`, ranked);
    const { log } = app.saved();
    await app.press(`${escape}\0d`, 'under way');
    app.clock.ms += 1000;
    await app.press(`${enter}n`, "today's only ranked attempt");
    expect(app.store.recordings().map((each) => each.log)).toEqual([log]);
    await app.press(`y${escape}\0d`, 'given up');
    app.clock.ms += 1000;
    await app.press(enter, unranked);
  });

  test('is not used up by a look with --debug', async () => {
    const store = openStore();
    await (await openApp('daily', { store, isDebug: true })).press(enter, unranked);
    await (await openApp('daily', { store })).press(enter, ranked);
  });

  test('opens the ranked attempt before a newer one, and says when there is none', async () => {
    const first = dailyOf('2026-03-14');
    const second = playRandomly(startRecording({ ...first.setup, fair: false }), 'a', 3);
    await (await openApp('daily', { store: storeWith(first, second) })).press(enter, ranked);
    await (await openApp('daily', { store: storeWith(second) })).see('Unranked, as is any other attempt.');
  });

  test('marks the days that were played, on the calendar and on the menu', async () => {
    const app = await openApp('daily', {
      store: storeWith(...['10', '12', '13'].map((day) => playRandomly(dailyOf(`2026-03-${day}`)))),
    });
    expect([app.text().match(/•/g).length, app.text()]).toEqual([
      3,
      expect.stringContaining('2 days in a row'),
    ]);
    await app.press(escape, '□ □ ■ □ ■ ■ □  2 days running.');
  });

  test("leaves a message for each day's result, and for the ranked one before a second try", () => {
    const farewell = new Farewell();
    const [yesterday, today] = ['13', '14'].map((day) => summarize(playRandomly(dailyOf(`2026-03-${day}`))));
    farewell.played('yesterday', yesterday);
    farewell.played('today', today);
    farewell.played('again', { ...today, ranked: false });
    farewell.note('today');
    expect(farewell.text((id) => id)).toMatch(/^Daily 2048 03-14: .*\n\nyesterday\n\ntoday$/);
  });
});
