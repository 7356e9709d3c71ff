import { describe, expect, test, vi } from 'vitest';
import { playMoves, standingOf } from '../../source/engine/recording';
import { reversed } from '../../source/games/sliding/tiles';
import { formatCount } from '../../source/ui/wording';
import { dawdle, dice, newGame, play, solveLevel, speedslide, variant } from '../support/games';
import { openStore } from '../support/home';
import { arrowsFor, ctrlC, down, enter, isPosix, launch, left, moves, right, run } from '../support/program';
import { cli } from '../support/pty';

const lastGame = (home) => run('replay last --json', { home }).json();
const oneMove = ['2048', '--board', '2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0'];
const inShell = (script) => ({ command: ['sh', '-c', script, 'sh', process.execPath, cli] });

function expectGivenBack({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    wraparoundMode: true,
  });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

test('a newcomer picks 2048, plays, closes the terminal, and carries on from the same board', async () => {
  const first = launch('', { env: { CI: 'true' } });
  await first.see('[N]ew Game');
  await first.press(enter, moves(0));
  first.type(left + down + right);
  await first.see(moves('[23]'));
  first.child.kill('SIGHUP');
  await first.ended;
  const { board, moves: count } = lastGame(first.home);

  const second = launch('-g off --ascii', { home: first.home });
  await second.see('[C]ontinue');
  await second.press(enter, moves(count));
  const tiles = () => {
    const lines = second.screen().split('\n').slice(1);
    return lines.flatMap((line) => line.slice(0, lines[0].indexOf('+')).match(/\d+/g) ?? []);
  };
  // A frame may arrive in several reads.
  await expect.poll(tiles).toEqual(board.match(/[1-9]\d*/g));
});

describe.runIf(isPosix)('the terminal is given back, with the game saved and one line left, after', () => {
  const crash = "process.on('SIGUSR2', () => { throw new Error('boom') })";

  test.each([
    ['q', 0, (game) => game.type('q')],
    ['Ctrl+C', 0, (game) => game.type(ctrlC)],
    ['SIGTERM', 143, (game, pid) => process.kill(pid, 'SIGTERM')],
    ['SIGHUP', 129, (game, pid) => process.kill(pid, 'SIGHUP')],
    ['SIGINT', 130, (game, pid) => process.kill(pid, 'SIGINT')],
    ['SIGALRM, which Ink listens for too', 142, (game, pid) => process.kill(pid, 'SIGALRM')],
    ['a crash', 1, (game, pid) => process.kill(pid, 'SIGUSR2')],
  ])('%s', async (name, code, end) => {
    const preload = `data:text/javascript,console.log('pid',process.pid);${encodeURIComponent(crash)}`;
    const script =
      'seq 40; before=$(stty -g); "$@"; code=$?; [ "$before" = "$(stty -g)" ] && echo "same $code"';
    const game = launch(['sprint', '--board', '1 2 3/4 5 6/0 7 8'], {
      command: ['sh', '-c', script, 'sh', process.execPath, '--import', preload, cli],
    });
    await game.see('Time');
    await game.press(left, moves(1));
    expect(game.emulator.modes.mouseTrackingMode).not.toBe('none');
    end(game, Number(/pid \D*(?:\d+m)?(\d+)/.exec(game.history())[1]));
    await game.ended;
    expectGivenBack(game);
    const lines = game.history().split('\n');
    expect(lines.slice(0, 40)).toEqual(Array.from({ length: 40 }, (_, index) => String(index + 1)));
    expect(lines.slice(41)).toEqual([
      ...(name === 'a crash' ? ['slidekick: something went wrong: boom (--debug shows more)'] : []),
      expect.stringMatching(/^Sprint 3×3: time [\d.]+ in 1 move/),
      `same ${code}`,
    ]);
    expect(lastGame(game.home).moves).toBe(1);
  });
});

test('a crash in the very first frame gives the terminal back too', async () => {
  const preload = 'data:text/javascript,String.prototype.padEnd = () => { throw new Error("boom") }';
  const crashed = launch('2048', { command: [process.execPath, '--import', preload, cli] });
  expect((await crashed.ended).exitCode).toBe(1);
  expectGivenBack(crashed);
  expect(crashed.history()).toMatch(/^slidekick: something went wrong/);
});

test.runIf(isPosix)(
  'no signal is left to Ink alone, which would end the game with the screen open',
  async () => {
    const report = `process.on('SIGUSR2', () => console.log('Alone:', ...Object.keys(os.constants.signals).filter(
    (name) => process.listenerCount(name) === 1 && !/WINCH|TSTP|CONT/.test(name)), 'none else'))`;
    const preload = `data:text/javascript,import os from 'node:os';${encodeURIComponent(report)}`;
    const game = launch('2048', { command: [process.execPath, '--import', preload, cli] });
    await game.see('Score');
    game.child.kill('SIGUSR2');
    await game.ended;
    expect(game.output).toContain('Alone: none else');
  },
);

test("a game starts and plays without Unicode's rules for characters", async () => {
  const game = launch(oneMove, {
    command: [process.execPath, '--import', 'data:text/javascript,delete Intl.Segmenter', cli],
  });
  await game.see('Score');
  await game.press(left, moves(1));
  await game.press('\x1b', '[N]ew Game');
});

test('200 keys in one write all count, in order, even with Ctrl+C behind them', async () => {
  const roll = dice('burst');
  const played = Array.from({ length: 200 }, () => 'LRUD'[roll(4)]);
  const spellings = { L: 'aAhH', R: 'dDlL', U: 'wWkK', D: 'sSjJ' };
  const keys = played.map(
    (move) => [...spellings[move], arrowsFor(move), arrowsFor(move).replace('[', 'O')][roll(6)],
  );
  const game = launch('2048 --size 6 --seed burst');
  await game.see('Score');
  game.type(`\x1b[1;5X\x1b[99~${keys.join('')}${ctrlC}`);
  await game.ended;
  expect(openStore(game.home).recordings()[0].log.replace(/\d/g, '')).toBe(
    playMoves(newGame(variant('2048 standard 6'), 'burst'), played).log,
  );
});

test('a move repaints cells, and never clears the screen', async () => {
  const game = launch(oneMove);
  await game.see('Score');
  const before = game.output.length;
  await game.press(left, moves(1));
  // eslint-disable-next-line no-control-regex -- erasing sequences
  expect(game.output.slice(before)).not.toMatch(/\x1b\[\d*[JK]|\n/);
});

test('after a storm of resizes the screen is as a fresh one of that size', async () => {
  const fresh = launch('2048 --seed a', { columns: 100, rows: 30 });
  await fresh.see('? help');
  const game = launch('2048 --seed a');
  await game.see('Score');
  game.resize(20, 6);
  await game.see('Needs 40×12');
  const roll = dice('storm');
  for (let resize = 0; resize < 100; resize++) game.resize(2 + roll(160), 1 + roll(50));
  game.resize(100, 30);
  await vi.waitFor(() => expect(game.screen()).toBe(fresh.screen()), 10_000);
});

test.runIf(isPosix)('Ctrl+Z gives the shell its terminal, and fg brings the game back', async () => {
  const shell = launch([], { command: ['bash', '--norc', '-i'], env: { PS1: 'ready> ', HISTFILE: '' } });
  await shell.see('ready>');
  await shell.press(`"${process.execPath}" "${cli}" 2048 --board 2,2,0/0,0,0/0,0,0\r`, 'Score');
  await shell.press('\x1a', /Stopped[^]*ready>/);
  expect(shell.emulator.buffer.active.type).toBe('normal');
  shell.resize(100, 30);
  await shell.press('fg\r', /^(.*\n){29}.*\? help/);
  await shell.press(left, moves(1));
  await shell.press('q', 'score 4 in 1 move');
});

test.runIf(isPosix)('when the terminal vanishes the game is saved and the process ends', async () => {
  // With the hang-up signal ignored by its shell, the game has only the dead terminal to go by.
  const game = launch(oneMove, inShell('trap "" HUP; "$@"; exit'));
  await game.see('Score');
  await game.press(left, moves(1));
  game.child._socket.destroy();
  await game.ended;
  expect(lastGame(game.home).moves).toBe(1);
});

test('SpeedSlide runs from 1-1 to Game Over', async () => {
  const start = newGame(speedslide, 'run');
  const second = play(solveLevel(start), 'continue');
  const over = dawdle(second, second.state.level.max);
  const game = launch('speedslide --seed run');
  await game.see('Any key skips');
  await game.press('x', '/ commands');
  await game.press(arrowsFor(reversed(start.state.level.shuffle)), 'Enter next level');
  await game.press(enter, 'Target');
  await game.press('x', '/ commands');
  const screen = await game.press(
    over.log.slice(second.log.length).replace(/[LRUD]/g, arrowsFor),
    'Out of moves on level 2-1',
  );
  expect(screen).toContain(formatCount(standingOf(over).score));
});

test('the coach answers from its worker, and does not hold up quitting', async () => {
  const game = launch('sprint --seed a');
  await game.see('Time');
  await game.press('t', /Move \d+ \w+[^]*(At most|Exactly) \d+ to go/);
  game.type('pq');
  expect((await game.ended).exitCode).toBe(0);
});

describe.each([
  ['--ascii', '--ascii', {}, /\P{ASCII}/u],
  ['a C locale', '', { LANG: 'C' }, /\P{ASCII}/u],
  /* eslint-disable no-control-regex -- colours, and cursor movement */
  ['NO_COLOR', '', { NO_COLOR: '1' }, /\x1b\[([\d;]*;)?([349][0-8]|10[0-7])(;[\d;]*)?m/],
  ['256 colours', '', { COLORTERM: undefined }, /[34]8;2;/],
  ['16 colours', '', { COLORTERM: undefined, TERM: 'xterm' }, /[34]8;[25];/],
  ['INK_SCREEN_READER', '', { INK_SCREEN_READER: 'true', CI: 'true' }, /\x1b\[(?!\?2004)|[─-▟]/],
  /* eslint-enable no-control-regex */
])('with %s', (_, flag, env, forbidden) => {
  test('the output has nothing that the terminal cannot take', async () => {
    const game = launch(`-g off ${flag}`, { env });
    await game.see('ew Game');
    await game.press(`${enter}${left}${right}`, 'Moves');
    game.type('q');
    await game.ended;
    expect(game.output).not.toMatch(forbidden);
  });
});
