import { expect, test } from 'vitest';
import { dice } from '../support/games';
import { openStore } from '../support/home';
import { down, enter, escapeNow, launch, left, paste, right, up } from '../support/program';

const events = Number(process.env.MONKEY_EVENTS ?? 2500);
const burst = 10;

// Without q and Ctrl+C, which would end the run; the test starts the game again when the menu's Quit is picked.
const singles = [...'abcdefghijklmnoprstuvwxyzNYC0123456789 ?+-/\t\x7f\x0cé'];
const phrases = [
  `/pass-b${enter}`,
  `/pass-a${enter}`,
  `/fail${enter}`,
  `/give-up?${enter}`,
  escapeNow,
  'ny',
  'ty',
  'py',
  paste('x'.repeat(99)),
  '\x1b[1;5X',
  '\x1b[H',
  '\x1b[F',
];
const tours = [
  'n',
  `n${right}`,
  `n${right}${right}`,
  `n${left}`,
  `njj${left}`,
  'c',
  'd',
  's',
  'sv',
  'sv',
  'svr',
  'svb',
  'h',
  'o',
  'a',
].map((keys) => `${escapeNow.repeat(7)}${keys}${enter}${enter}`);

test('a monkey meets no crash and no dead end', { timeout: 3_600_000 }, async () => {
  const roll = dice(process.env.MONKEY_SEED ?? 'monkey');
  const any = (items) => items[roll(items.length)];
  const { home, notices, recordings } = openStore();
  const scenes = new Set();
  const start = async () => {
    const started = launch('--debug', { home });
    await started.see('Debug');
    return started;
  };

  let game = await start();
  for (let sent = 0; sent < events; sent += burst) {
    for (let event = 0; event < burst && !game.hasEnded; event++) {
      const kind = roll(100);
      if (kind < 2)
        game.resize(
          ...any([
            [80, 24],
            [80, 24],
            [2 + roll(150), 2 + roll(50)],
          ]),
        );
      else if (kind < 10) game.type(`\x1b[<0;${1 + roll(80)};${1 + roll(24)}M`);
      else
        game.type(
          any(
            kind < 13
              ? tours
              : kind < 18
                ? phrases
                : kind < 55
                  ? singles
                  : [up, down, left, right, up, down, left, right, enter],
          ),
        );
    }
    // Ctrl+L always draws, which shows that the game has read this far and still answers.
    game.output = '';
    game.type('\x0c');
    await expect.poll(() => game.hasEnded || game.output.includes('\x1b[2J'), { interval: 1 }).toBe(true);
    scenes.add(/Debug . ([\w-]+) /.exec(game.screen())?.[1]);
    if (game.hasEnded) {
      expect((await game.ended).exitCode, game.history()).toBe(0);
      game = await start();
    }
  }

  game.resize(80, 24);
  game.type(`${escapeNow.repeat(7)}qq`);
  expect((await game.ended).exitCode, game.history()).toBe(0);
  // Where the monkey goes depends on timing too, so this only shows that it got about.
  expect(scenes.size).toBeGreaterThanOrEqual(5);
  expect(new Set(recordings().map(({ setup }) => setup.game)).size).toBeGreaterThanOrEqual(2);
  expect(notices()).toEqual([]);
});
