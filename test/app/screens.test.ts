import { describe, expect, test } from 'vitest';
import { dailySetup } from '../../source/engine/daily';
import { InputError } from '../../source/engine/input-error';
import { startRecording } from '../../source/engine/recording';
import { game2048 } from '../../source/games/2048';
import { eventNames } from '../../source/games/speedslide/level';
import { contrastOf } from '../../source/ui/theme';
import { openApp, silentCoach, storeWith } from '../support/app';
import {
  classic,
  dawdle,
  newGame,
  play,
  playRandomly,
  solve,
  solveLevel,
  speedslide,
  sprint,
  standard,
  variant,
} from '../support/games';
import { down, enter, left, right } from '../support/keys';
import { expectSameCellsAsInk } from '../support/same-cells';

const ladder = play(
  newGame(standard, 'a', '2 4 8 16/32 64 128 256/512 1024 2048 4096/16384 131072 0 0'),
  'R',
);
const lost = playRandomly(newGame(standard));
const nearlySolved = newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8');

const history = () =>
  storeWith(
    ...[9000, 12_000, 10_500, 15_250, 8000].map((ms) => solve(newGame(sprint(3), String(ms)), ms)),
    play(solveLevel(newGame(speedslide)), 'continue', 'stop'),
    playRandomly(newGame(classic, 'begun'), 'a', 30),
    newGame(sprint(5), 'dealt'),
    playRandomly(startRecording(dailySetup(game2048, '2026-03-13'))),
    ...['a', 'b', 'c', 'd'].map((seed) => playRandomly(newGame(standard, seed), seed)),
    playRandomly(newGame(standard, 'last'), 'a', 60),
  );

function levelOfSide(side) {
  let game = newGame(speedslide);
  while (game.state.level.side < side) game = play(solveLevel(game), 'continue');
  return game;
}

function withEvent(name) {
  const game = levelOfSide(4);
  const level = { ...game.state.level, events: [{ name, move: 0 }], hidden: name === 'spell' ? [1, 2] : [] };
  return { ...game, state: { ...game.state, level } };
}

/** Every screen: how to open it, the keys that lead to it, and some text that shows that it is there. */
const screens = {
  menu: { start: 'menu' },
  'menu, with games': { start: 'menu', store: history },
  continue: { start: 'continue', store: history },
  'the games of a text': {
    start: {
      scene: 'games',
      opening: 'review',
      cursor: 1,
      readings: [lost, new InputError('move 7 (U) is blocked'), solve(nearlySolved, 900)],
    },
  },
  'set-up': { start: 'setup' },
  daily: { start: 'daily', store: history },
  options: { start: 'options' },
  about: { start: 'about' },
  'scores, with nothing played': { start: 'scores' },
  'scores of all games': { start: 'scores', store: history },
  'scores of 2048': { start: 'scores', store: history, keys: right, until: '2/5' },
  'scores of Sprint': { start: 'scores', store: history, keys: left, until: '5/5' },
  'progress, on too few games': { start: 'progress', store: history, askCoach: silentCoach().askCoach },
  'the topics of training': { start: { scene: 'topics', training: 'puzzles' } },
  'how to play': { start: 'help' },
  'the spoiler warning': { start: 'help', keys: 'n'.repeat(30), until: 'Spoiler' },
  '2048': { start: ladder },
  '2048 on 8×8': { start: playRandomly(newGame(variant('2048 classic 8')), 'a', 200) },
  '2048 at the choice': { start: play(newGame(standard, 'a', '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), 'L') },
  '2048 in victory': {
    start: play(newGame(standard, 'a', '2048 2048 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), 'L'),
    until: /You made[^]*Next:|Victory!( ·|\n)/,
  },
  "2048's keys": { start: newGame(classic), keys: '?', until: 'back to the game' },
  'the keys': { start: newGame(sprint()), keys: '?', until: 'back to the game' },
  'SpeedSlide on 6×6': { start: levelOfSide(6) },
  "SpeedSlide's summary": { start: solveLevel(newGame(speedslide)) },
  "SpeedSlide's Game Over": { start: dawdle(levelOfSide(4), 400) },
  Sprint: { start: nearlySolved },
  'Sprint, paused': { start: nearlySolved, keys: `${left} `, until: 'Paused' },
  'Sprint on 10×10': { start: newGame(sprint(10)) },
  'a replay': {
    start: { scene: 'study', recording: playRandomly(newGame(classic), 'a', 100), opening: 'replay' },
    askCoach: silentCoach().askCoach,
    keys: ' 5',
    until: '50/100',
  },
  'the keys of a replay': {
    start: { scene: 'study', recording: playRandomly(newGame(classic), 'a', 100), opening: { step: 0 } },
    askCoach: silentCoach().askCoach,
    keys: '?',
    until: /Esc menu[^]*set up a board[^]*Esc back$/,
  },
  "a puzzle's steps": {
    start: { scene: 'study', recording: play(nearlySolved, 'DULL'), opening: 'review' },
    until: 'Fewest',
  },
};

/** Screens whose words are the coach's opinion, which may improve, and so have no snapshot. */
const coached = {
  'a tip': {
    start: play(playRandomly(newGame(standard), 'a', 50), 'unrank'),
    keys: 't',
    until: /(Left|Right|Up|Down) \w/,
  },
  '2048 at game over': { start: lost, until: /You had|Game over ·/ },
  'what followed a mistake': {
    start: { scene: 'study', recording: lost, opening: 'review' },
    after: 'Before',
    keys: ` ${right}`,
    until: 'Better',
  },
  'a mistake': { start: { scene: 'study', recording: lost, opening: 'review' }, until: 'Before' },
  'a mistake tried again': {
    start: { scene: 'study', recording: play(nearlySolved, 'DULL'), opening: 'review' },
    after: 'Fewest',
    keys: `${down}r`,
    until: 'Find the move',
  },
  'the end of second tries': {
    start: { scene: 'study', recording: play(nearlySolved, 'DULL'), opening: 'review' },
    after: 'Fewest',
    keys: `r${left}${enter}`,
    until: '1 of 1 right',
  },
  'a lesson': { start: { scene: 'train', training: 'puzzles', topic: 'row-end' }, until: 'Watch' },
  'an exercise with its idea': {
    start: { scene: 'train', training: '2048', topic: 'corner' },
    after: 'Find the move',
    keys: 't',
    until: 't show',
  },
  'a board of your own': { start: { scene: 'study', recording: ladder, opening: 'edit' }, until: '%' },
  'the method': { start: play(newGame(sprint()), 'unrank'), keys: 'm', until: 'Walk the gap' },
  'a solved puzzle': { start: nearlySolved, keys: `8${enter}`, until: 'Solved' },
};

async function open({ start, store, after = '', keys = '', until = '', ...services }, options = {}) {
  const app = await openApp(start, { store: store?.(), ...services, ...options });
  await app.see(after);
  await app.press(keys, until);
  return app;
}

/** Each pair of colours as a letter, with a key to them. A blank shows only its background. */
function coloursOf(app) {
  const pairs = [];
  const lines = app.cells().map((row) =>
    row
      .map(({ character, foreground = 'text', background = 'window' }) => {
        const pair = character === ' ' ? background : `${foreground} on ${background}`;
        if (!pairs.includes(pair)) pairs.push(pair);
        return pair === 'window'
          ? ' '
          : 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'[pairs.indexOf(pair)];
      })
      .join('')
      .trimEnd(),
  );
  return [...lines, pairs.join(', ')].join('\n');
}

describe('a snapshot of', () => {
  test.each(Object.keys(screens))('%s', async (name) => {
    const app = await open(screens[name]);
    expect(app.text().replace(/\d+\.\d+\.\d+/g, 'x.y.z')).toMatchSnapshot();
  });

  test('2048 in large digits, with its colours', async () => {
    const app = await open(screens['2048'], { settings: { digits: 'large' } });
    expect(`${app.text()}\n${coloursOf(app)}`).toMatchSnapshot();
  });

  test.each([
    ['without colour', { depth: 'none' }],
    ['in ASCII', { settings: { ascii: true } }],
    ['at 40×12', { columns: 40, rows: 12 }],
    ['in too small a window', { columns: 39, rows: 12 }],
    ['for a screen reader', { isSpoken: true }],
  ])('2048 %s', async (_, options) => {
    expect((await open(screens['2048'], options)).text()).toMatchSnapshot();
  });

  test.each(['menu, with games', 'scores of 2048', "SpeedSlide's Game Over"])(
    '%s, for a screen reader',
    async (name) => {
      expect((await open(screens[name], { isSpoken: true })).text()).toMatchSnapshot();
    },
  );

  test.each(eventNames)('the event %s', async (name) => {
    const app = await openApp(withEvent(name));
    const lines = app.text().split('\n').slice(10, 22);
    expect(lines.map((line) => line.slice(app.find('╭').x)).join('\n')).toMatchSnapshot();
  });
});

// The build replaces parts of Ink. The smaller window makes text wrap and truncate.
test.each(Object.entries({ ...screens, ...coached }))(
  'unmodified Ink draws %s the same',
  async (_, screen) => {
    const app = await open(screen, { settings: { digits: 'large' } });
    expectSameCellsAsInk(app);
    app.resize(40, 12);
    await expect.poll(() => app.inkRoot().childNodes[0].style.width).toBe(40);
    expectSameCellsAsInk(app);
  },
);

describe.each([
  ['at 80×24', { settings: { digits: 'large' } }],
  ['at 140×45', { columns: 140, rows: 45, settings: { digits: 'large' } }],
  ['with the narrowest and lowest panels', { columns: 73, rows: 22 }],
  ['at 60×20', { columns: 60, rows: 20 }],
  ['at 40×12', { columns: 40, rows: 12 }],
  ['without colour, in ASCII', { depth: 'none', settings: { ascii: true } }],
])('%s', (_, options) => {
  test.each(Object.entries({ ...screens, ...coached }))(
    '%s is legible, with whole panels and at most six keys',
    async (name, screen) => {
      const isTooLarge = options.columns < 80 && /[68]×[68]|10×10/.test(name);
      const app = await open(
        options.settings?.ascii && screen.until === '%' ? { ...screen, until: /\d%/ } : screen,
        options,
      );
      const cells = app.cells();
      const lines = app.text().split('\n');
      if (!isTooLarge) expect(lines).toHaveLength(options.rows ?? 24);
      expect(lines.at(-1).trim().split(/ {2,}/).length).toBeLessThanOrEqual(6);
      if (options.settings?.ascii)
        expect(app.text().replace(/\? help|give-up\?|finish as a winner\?|winner\?/g, '')).not.toMatch(
          /\?(?! |$)|\P{ASCII}/mu,
        );

      const faint = cells.flat().filter(({ character, foreground, background }) => {
        return (
          /[\w▀▘▝▖▗▌▐]/.test(character) && foreground && background && contrastOf(foreground, background) < 3
        );
      });
      expect(faint).toEqual([]);

      // Text that overflows a panel breaks its border.
      for (const [y, line] of lines.entries()) {
        for (const { index: x, 0: top } of line.matchAll(/╭[^╮]*╮/g)) {
          const bottom = lines.findIndex((other, row) => row > y && other[x] !== '│');
          expect(lines[bottom]?.slice(x, x + top.length), app.text()).toMatch(/^╰─*╯$/);
          expect(
            lines
              .slice(y + 1, bottom)
              .map((other) => other[x + top.length - 1])
              .join(''),
            app.text(),
          ).toMatch(/^│*$/);
        }
        expect(line.split('╭').length, app.text()).toBe(line.split('╮').length);
      }
    },
  );
});
