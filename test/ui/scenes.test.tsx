import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from 'ink-testing-library';
import { describe, expect, test, vi } from 'vitest';
import { rules2048 } from '../../source/games/2048/rules';
import { formatCode } from '../../source/engine/code';
import { startRecording } from '../../source/engine/recording';
import { dailySetup } from '../../source/engine/scores/daily';
import { ScoreLabel } from '../../source/ui/components/score-label';
import { down, enter, escape, left, openApp, right } from '../support/app';
import { classic, newGame, play, playRandomly, sprint, standard } from '../support/games';
import { openStore } from '../support/home';
import { moves } from '../support/program';

describe('the menu', () => {
  test('offers no Continue with nothing saved', async () => {
    const app = openApp('menu');
    expect(app.screen()).not.toContain('ontinue');
    await app.press('ca', 'MIT licence');
  });

  test.each([
    [`H${enter}n`, /How to play[^]*Page 2/],
    [`N${enter}`, /New Game[^]*▸ Start/],
    [`Hello, World!${enter}${right}  `, /How to play[^]*Page 4/],
    [`jjk${down}${down}${enter}`, /How to play/],
  ])('takes %j to its page, and stays there', async (keys, page) => {
    await openApp('menu').press(keys, page);
  });

  test('takes a click, and the mouse is reported only where it is of use', async () => {
    const app = openApp('menu');
    expect(app.terminal.hasMouse).toBe(true);
    app.click('[A]bout');
    await app.see('MIT licence');
    expect(app.terminal.hasMouse).toBe(false);
    expect(openApp('menu', { settings: { mouse: false } }).terminal.hasMouse).toBe(false);
  });

  test('follows the title, where a key only skips; scenes then change with a transition', async () => {
    const app = openApp('title', { settings: { graphics: 'normal' } });
    await app.press('q', '[N]ew Game');
    await app.press(`n${enter}${enter}`, 'Score');
    expect(app.terminal.display.beginTransition.mock.calls).toEqual([
      ['slide-in', 20],
      ['scatter', 20],
    ]);
  });
});

test('New Game starts what was set up', async () => {
  const app = openApp('setup');
  expect(await app.press(`jj${right}j${left}`, 'Twos: 50% even odds')).toContain('Size: 5×5');
  await app.press(enter + enter, 'Score');
  expect(app.saved().setup.rules).toEqual(rules2048('standard', 5, 50));
});

test('Options saves what was changed, and not what a flag set', async () => {
  const app = openApp('options');
  await app.press(`${right}jj${right}`, /Theme: dark[^]*Bell: off/);
  expect(JSON.parse(readFileSync(join(app.store.home, 'settings.json'), 'utf8'))).toEqual({
    version: 1,
    theme: 'dark',
    bell: false,
  });
});

describe('a replay', () => {
  const game = playRandomly(newGame(classic), 'a', 100);

  test('plays, pauses, steps and jumps', async () => {
    const app = openApp({ scene: 'replay', recording: game });
    await app.press('+++++', '100/100');
    await app.press(left + left + right, moves(99));
    await app.press('3', moves(30));
    await app.press('\x1b[H', moves(0));
    await app.press('e', moves(100));
    expect(app.store.recordings()).toEqual([]);
  });

  test('plays on from just before the end, where the end leaves nothing to play', async () => {
    const over = playRandomly(newGame(standard));
    const app = openApp({ scene: 'replay', recording: over });
    expect(await app.press('ep', /Game +unranked/)).toMatch(moves(over.state.now.moves - 1));
  });

  test('plays on from here in an unranked game, which unranks an unfinished original too', async () => {
    const store = openStore();
    store.put(game);
    const app = openApp({ scene: 'replay', recording: game }, { store });
    await app.press(' 4pnp', 'This unranks your game');
    expect(app.saved().ranked).toBe(true);
    expect(await app.press('y', /Game +unranked/)).toMatch(moves(40));
    expect(
      store.games
        .all()
        .map(({ moves, ranked }) => `${moves} ${ranked}`)
        .sort(),
    ).toEqual(['100 false', '40 false']);
  });
});

describe('a review', () => {
  const solved = play(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'), 'LDUL');

  test("is one key from a game's end, and retries from a mistake", async () => {
    const app = openApp(solved);
    await app.press('v', 'Move 2: down wasted 2 moves; left was better.');
    expect(await app.press('r', 'unranked')).toMatch(moves(1));
  });

  test('of no moves gives no mark and unranks nothing', async () => {
    const store = openStore();
    const untouched = newGame(standard);
    store.put(untouched);
    const app = openApp({ scene: 'review', recording: untouched }, { store });
    expect(await app.see('No moves to review.')).not.toContain('%');
    expect(app.saved().ranked).toBe(true);
  });

  test('can be cancelled', async () => {
    const cancel = vi.fn();
    await openApp({ scene: 'review', recording: solved }, { askCoach: () => cancel }).press(
      escape,
      '[N]ew Game',
    );
    await expect.poll(() => cancel.mock.calls).toHaveLength(1);
  });
});

test('Scores replays a game, comes back, and exports it', async () => {
  const store = openStore();
  const game = playRandomly(newGame(standard));
  store.put(game);
  const app = openApp('scores', { store });
  await app.press(right + enter, 'play from here');
  await app.press(escape, '2/2');
  await app.press('e', 'Exported');
  const farewell = () => app.services.farewell.text(store.games, app.services.now());
  await expect.poll(farewell).toContain(formatCode(game));
  expect(readFileSync(/exported to (.*):/.exec(farewell())[1], 'utf8')).toBe(`${formatCode(game)}\n`);
});

test('Scores shows a given-up solve as DNF, and two bests in the smallest window', () => {
  const store = openStore();
  store.put(playRandomly(newGame(standard)));
  store.put(play(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'), 'D', 1490, 'abandon'));
  const screen = openApp('scores', { store, columns: 40, rows: 12 }).screen();
  expect(screen).toMatch(/Sprint 3×3 +DNF/);
  expect(screen.match(/2048 standard/g)).toHaveLength(2);
});

test('a look with --debug leaves no game to resume, though a move does', async () => {
  const app = openApp('setup', { isDebug: true });
  await app.press(enter + enter, 'Score');
  expect(app.store.recordings()).toEqual([]);
  await app.press(left + down + right, moves('[23]'));
  expect(app.saved().ranked).toBe(false);
});

describe('Daily', () => {
  test('resumes the attempt under way, and ranks no second one', async () => {
    const app = openApp('daily');
    expect(await app.press(`${enter}${left}${down}`, 'Daily 03-14')).toMatch(/Game +ranked/);
    const { log } = app.saved();
    await app.press(escape, '[C]ontinue');
    await app.press(`d${enter}n`, 'Give this game up');
    expect(app.store.recordings().map((each) => each.log)).toEqual([log]);
    await app.press(`y${escape}`, '[C]ontinue');
    await app.press('d', 'given up');
    await app.press(enter, /Game +unranked/);
  });

  test('is not used up by a look with --debug', async () => {
    const store = openStore();
    await openApp('daily', { store, isDebug: true }).press(enter, /Game +unranked/);
    await openApp('daily', { store }).press(enter, /Game +ranked/);
  });

  test('opens the ranked attempt before a newer one, and says when there is none', async () => {
    const first = startRecording(dailySetup('2048', '2026-03-14', []));
    const second = playRandomly(startRecording({ ...first.setup, fair: false }), 'a', 3);
    const [both, onlySecond] = [openStore(), openStore()];
    both.put(first);
    both.put(second);
    onlySecond.put(second);
    await openApp('daily', { store: both }).press(enter, /Game +ranked/);
    await openApp('daily', { store: onlySecond }).see('Unranked, as is any other attempt.');
  });

  test("leaves today's result as well as yesterday's", () => {
    const { farewell, games, now } = openApp('menu').services;
    for (const date of ['2026-03-13', '2026-03-14'])
      farewell.played(playRandomly(startRecording(dailySetup('2048', date, []))));
    expect(farewell.text(games, now())).toMatch(/^Daily 2048 03-14: [^]*· 2026-03-13[^]*· 2026-03-14/);
  });

  test('leaves a result to paste', () => {
    const app = openApp(playRandomly(startRecording(dailySetup('2048', '2026-03-14', []))));
    expect(app.services.farewell.text(app.store.games, app.services.now())).toMatch(
      /\n\nSlidekick Daily 2048 · 2026-03-14\n[\d,]+ points · best tile \d+ · \d+ moves\nStreak: 1 day$/,
    );
  });
});

test.each([
  [1234567890, '1234567890'],
  [1e12, '9999999999'],
  [-1e12, '-999999999'],
])('ScoreLabel shows %i as %s', (value, shown) => {
  const view = render(<ScoreLabel label="Score" value={value} isCompact />);
  expect(view.lastFrame()).toBe(`Score ${shown}`);
  view.unmount();
});
