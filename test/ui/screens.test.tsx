import { describe, expect, test, vi } from 'vitest';
import { rules2048 } from '../../source/games/2048/rules';
import { eventNames } from '../../source/games/speedslide/events';
import { lessons } from '../../source/app/help/lessons';
import { enter, left, openApp, right } from '../support/app';
import {
  classic,
  dawdle,
  newGame,
  play,
  playRandomly,
  solveLevel,
  solveSprint,
  speedslide,
  sprint,
  standard,
} from '../support/games';
import { openStore } from '../support/home';

const ladder = '2 4 8 16/32 64 128 256/512 1024 2048 4096/16384 131072 0 0';
const still = { settings: { graphics: 'normal' } };

function storeWithGames() {
  const store = openStore();
  const games = [
    ...[9000, 12_000, 10_500, 15_250, 8000].map((ms) => solveSprint(newGame(sprint(3), String(ms)), ms)),
    play(solveLevel(newGame(speedslide)), 'continue', 'stop'),
    playRandomly(newGame(classic), 'a', 30),
    newGame(sprint(5)),
    ...['a', 'b', 'c', 'd'].map((seed) => playRandomly(newGame(standard, seed), seed)),
  ];
  for (const [index, game] of games.entries()) {
    vi.setSystemTime(Date.parse('2026-03-14T09:00Z') + index * 60_000);
    store.put(game);
  }
  vi.useRealTimers();
  return store;
}

function levelOfSide(side) {
  let game = newGame(speedslide);
  while (game.state.level.side < side) game = play(solveLevel(game), 'continue');
  return game;
}

describe('a snapshot of', () => {
  test.each(['menu', 'setup', 'daily', 'options', 'about', 'scores'])('%s, with nothing played', (scene) => {
    expect(
      openApp(scene)
        .screen()
        .replace(/Version \S+/, 'Version x.y.z'),
    ).toMatchSnapshot();
  });

  test.each(['title', 'goodbye'])('%s, as it begins', (scene) => {
    expect(openApp(scene, still).frames[0]).toMatchSnapshot();
  });

  test.each(['menu', 'continue'])('%s, with games', (scene) => {
    expect(openApp(scene, { store: storeWithGames() }).screen()).toMatchSnapshot();
  });

  test('scores, with games', async () => {
    const app = openApp('scores', { store: storeWithGames() });
    expect(app.screen()).toMatchSnapshot('all');
    expect(await app.press(right, '2/5')).toMatchSnapshot('2048');
    expect(await app.press(left + left, '5/5')).toMatchSnapshot('Sprint');
  });

  test.each([
    ['at 40×12', { columns: 40, rows: 12 }],
    ['for a screen reader', { isSpoken: true }],
  ])('scores and a review %s', async (_, options) => {
    const app = openApp('scores', { store: storeWithGames(), ...options });
    expect(await app.press(left, '5/5')).toMatchSnapshot('scores');
    expect(await app.press('v', 'Accuracy')).toMatchSnapshot('review');
  });

  test('how to play', async () => {
    const app = openApp('help');
    expect(app.screen()).toMatchSnapshot('first page');
    expect(await app.press('n'.repeat(lessons.length), 'Spoiler')).toMatchSnapshot('warning');
    expect(await app.press('y', 'top row')).toMatchSnapshot('method');
  });

  test.each([
    ['at 80×24', {}],
    ['in colour', { depth: 'true' }],
    ['at 100×40, in block digits', { columns: 100, rows: 40, depth: 'true' }],
    ['at 40×12', { columns: 40, rows: 12 }],
    ['in too small a window', { columns: 39, rows: 12 }],
    ['for a screen reader', { isSpoken: true }],
  ])('2048 %s', (_, options) => {
    expect(openApp(play(newGame(standard, 'a', ladder), 'R'), options).screen()).toMatchSnapshot();
  });

  test.each([
    ['on 8×8', playRandomly(newGame(rules2048('classic', 8)), 'a', 200)],
    ['at the choice', play(newGame(standard, 'a', '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), 'L')],
    ['in victory', play(newGame(standard, 'a', '2048 2048 0 0/0 0 0 0/0 0 0 0/0 0 0 0'), 'L')],
    ['at game over', playRandomly(newGame(standard))],
  ])('2048 %s', (_, game) => {
    expect(openApp(game).screen()).toMatchSnapshot();
  });

  test('the keys', async () => {
    expect(await openApp(newGame(sprint())).press('?', 'back to the game')).toMatchSnapshot();
  });

  test.each([
    ['on 6×6', levelOfSide(6)],
    ['on a summary', solveLevel(newGame(speedslide))],
    ['at Game Over', dawdle(levelOfSide(4), 400)],
  ])('SpeedSlide %s', (_, game) => {
    expect(openApp(game).screen()).toMatchSnapshot();
  });

  test('the level card and the shuffle', async () => {
    const app = openApp(newGame(speedslide), still);
    expect(app.frames[0]).toMatchSnapshot('card');
    await app.see('Total');
    expect(app.frames.find((frame) => frame.includes('Total'))).toMatchSnapshot('shuffle');
  });

  test.each(eventNames)('the event %s', (name) => {
    const game = levelOfSide(4);
    const level = {
      ...game.state.level,
      events: [{ name, move: 0 }],
      hidden: name === 'spell' ? [1, 2] : [],
    };
    const lines = openApp({ ...game, state: { ...game.state, level } })
      .screen()
      .split('\n');
    expect(
      lines
        .slice(8, 19)
        .map((line) => line.slice(59))
        .join('\n'),
    ).toMatchSnapshot();
  });

  test('Sprint', async () => {
    const app = openApp(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'));
    expect(app.screen()).toMatchSnapshot('ready');
    app.type(left);
    app.clock.ms = 1230;
    expect(await app.press(' ', 'Paused')).toMatchSnapshot('paused');
    expect(await app.press(` 8${enter}`, 'fewest')).toMatchSnapshot('solved');
  });

  test('a replay', async () => {
    const app = openApp({ scene: 'replay', recording: playRandomly(newGame(classic), 'a', 100) });
    expect(await app.press(' 5', '50/100')).toMatchSnapshot();
  });

  test('a review of 2048', async () => {
    const recording = playRandomly(newGame(standard));
    const mistake = { number: 30, step: 29, played: 'U', best: 'L', cost: 41, exact: true };
    const review = {
      accuracy: 52.4,
      moves: 60,
      curve: Array.from({ length: 60 }, (_, move) => (move < 30 ? 100 : 90 - move)),
      mistakes: [mistake],
    };
    const askCoach = vi.fn(() => () => undefined);
    const app = openApp({ scene: 'review', recording }, { askCoach });
    await expect.poll(() => askCoach.mock.calls).toHaveLength(1);
    expect(app.screen()).toMatchSnapshot('working');
    askCoach.mock.calls[0][2].onAnswer(review);
    expect(await app.see('Accuracy')).toMatchSnapshot('done');
  });

  test('a review of a puzzle', async () => {
    const recording = play(newGame(sprint(3), 'a', '1 2 3/4 5 6/0 7 8'), 'DULL');
    expect(await openApp({ scene: 'review', recording }).see('Accuracy')).toMatchSnapshot();
  });
});

describe.each(['true', 'none'])('with colour depth %s, nothing is cut off at 80×24', (depth) => {
  test.each([
    ...[3, 4, 5, 6, 7, 8].map((size) => [
      `2048 ${size}`,
      newGame(rules2048('standard', size)),
      ['Score', 'Best', 'Moves', 'Undo'],
    ]),
    ...[3, 4, 5, 6].map((size) => [
      `Sprint ${size}`,
      newGame(sprint(size)),
      ['Time', 'Best', 'Moves', 'ao12'],
    ]),
    ...[3, 4, 5, 6].map((side) => [
      `SpeedSlide ${side}`,
      levelOfSide(side),
      ['Total', 'Target', 'Max', 'Movable'],
    ]),
  ])('%s', (_, game, labels) => {
    const screen = openApp(game, { depth }).screen();
    expect(screen.split('\n')).toHaveLength(24);
    expect(Math.max(...screen.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
    for (const label of [...labels, 'q quit']) expect(screen).toContain(label);
  });
});
