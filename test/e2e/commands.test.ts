import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatCode } from '../../source/engine/code';
import { classic, newGame, playRandomly, standard } from '../support/games';
import { filesIn, newHome, openStore } from '../support/home';
import { run } from '../support/program';
import { cli, environment } from '../support/pty';

const example = '8 2 0/4 6 1/3 7 5';

describe('--json on a game', () => {
  test('plays on past the goal, skips a blocked move, and saves nothing', () => {
    const home = newHome();
    const board = '1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0';
    const state = run(['2048', '--board', board, '--seed', 'a', '--moves', 'u l r', '--json'], {
      home,
    }).json();
    expect(state).toMatchObject({ game: '2048', status: 'playing', score: 2048, moves: 2, ranked: false });
    expect(run(['replay', state.code, '--json']).json()).toEqual(state);
    expect(readdirSync(home)).toEqual([]);
  });

  test('stops when the game ends', () => {
    const { json } = run(['sprint', '--board', example, '--moves', 'R2U2LDLDRURDLULDRULURDLURRR', '--json']);
    expect(json()).toMatchObject({ game: 'sprint', status: 'won', board: '1 2 3/4 5 6/7 8 0', moves: 24 });
  });

  test('gives the level of a run, and the same daily game twice', () => {
    const { level, target, max, ranked } = run('speedslide --json').json();
    expect([level, max, ranked]).toEqual(['1-1', 3 * target, true]);
    expect(run('daily sprint --json').json()).toEqual(run('daily sprint --json').json());
  });
});

test.each([
  ['-d 101', 2, '--difficulty'],
  ['2048', 2, '--json'],
  ['2048 --moves X --json', 2, '--moves: "X" is not a move'],
  ['2048 --size 4 --board 2,0,0/0,0,0/0,0,0', 2, 'the board is 3x3, but --size is 4x4'],
  ['daily chess', 2, 'daily takes 2048 or sprint'],
  ['replay', 2, 'name a game'],
  ['sprint --board 2,1,3/4,5,6/7,8,0 --json', 1, '--board: unsolvable'],
  ['solve 1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0', 1, 'unsolvable: swap any two tiles'],
  ['solve --file nowhere.txt', 1, 'cannot read "nowhere.txt": no such file'],
  ['hint', 1, 'no board in the input'],
  ['replay last --json', 1, 'no game has been played yet'],
  ['review slide1-AAAA --json', 1, 'truncated'],
])('%s exits %i with one line: %s', (line, code, message) => {
  const { status, stdout, stderr } = run(line);
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toMatch(/^slidekick: .*\n$/);
  expect(stderr).toContain(message);
});

test('solve answers each board in order, and goes on after a bad one', () => {
  const input = Buffer.from(
    `\ufeffMy boards\r\n${example}\r\n1 2 3/4 5 6/7 7 0\r\n\r\n1\t2\t3\r\n4\t5\t6\r\n7\t\t8\r\n`,
    'utf16le',
  );
  const { status, lines, stderr } = run('solve --json', { input });
  expect(lines()).toMatchObject([
    { board: example, length: 24, optimal: true, ms: expect.any(Number) },
    { error: 'tile 7 appears twice; 8 is missing', line: 3 },
    { solution: 'L', length: 1 },
  ]);
  expect([status, stderr]).toEqual([1, 'slidekick: line 3: tile 7 appears twice; 8 is missing\n']);
});

test('hint ranks the legal moves, and has no best when stuck', () => {
  const [open, stuck] = run('hint --json', { input: '2 4 8/4 8 16/0 2 4\n2 4 2/4 2 4/2 4 2' }).lines();
  expect(open.moves.map(({ move }) => move).sort()).toEqual(['D', 'L']);
  expect(open.best).toBe(open.moves[0].move);
  expect(open.moves[0]).toMatchObject({ value: expect.any(Number), safety: expect.any(Number) });
  expect(open.moves[0].reason).toMatch(/^(Down|Left) .+\.$/);
  expect(stuck).toMatchObject({ best: null, moves: [] });
});

test('hint --goal gives exact chances, and refuses a board that is too large', () => {
  const input = '8 4 2/0 2 4\n\n8 8 2/4 2 4\n\n2 2 0 0/0 0 0 0/0 0 0 0';
  const { status, lines } = run('hint --goal 16 --json', { input });
  const [open, made, large] = lines();
  for (const { chance, safety } of open.moves) expect(safety).toBe(Math.round(100 * chance));
  expect(made.moves[0]).toMatchObject({ chance: 1, reason: expect.stringContaining('makes the 16.') });
  expect([status, large.error]).toEqual([1, expect.stringContaining('at most 9 cells')]);
  const square = '2 2 0 0/0 0 0 0/0 0 0 0/0 0 0 4';
  expect(run(['hint', square, '--goal', '2048', '--json']).lines()).toMatchObject([
    { goal: 2048, exact: false },
  ]);
  expect(run(['hint', square, '--goal', '512']).stderr).toContain('the next tile, which is 2048');
  expect(run('hint --goal 100').status).toBe(2);
  expect(run('hint --goal 16', { input }).stdout).toContain('exact chance that perfect play makes 16.');
});

test.each([
  ['16 8/4 0', '16', 'has already made 16'],
  ['2 2/0 0', '64', 'No play can make 64'],
])('hint %j --goal %s says that there is no choice to make', (board, goal, words) => {
  expect(run(['hint', board, '--goal', goal]).stdout).toContain(words);
});

test('hint gives each move its chance and its reason', () => {
  const { stdout } = run(['hint', '128 64 32 16/64 32 16 8/4 8 64 32/8 0 16 128']);
  expect(stdout).toContain('the chance that a good human player makes 2048.\n');
  expect(stdout).toContain('   0%  Left ends the game at once.\n');
});

test('without --json the board is drawn and the answer is in words', () => {
  expect(run(['solve', '1 2 3/4 5 6/0 7 8', '--ascii']).stdout).toBe(
    '+---------+\n| 1  2  3 |\n| 4  5  6 |\n| .  7  8 |\n+---------+\nGoal: last (the tiles in order, then the gap)\nSolved in 2 moves, the fewest possible. The tiles move:\nL2\n',
  );
});

test('input past 16 MB is refused', () => {
  expect(run('solve', { input: Buffer.alloc(17 * 2 ** 20, ' ') })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('16 MB'),
  });
});

test('output to a closed pipe ends quietly', async () => {
  const child = spawn(process.execPath, [cli, 'solve', '--json'], { env: environment(newHome()) });
  child.stdin.end(`${example}\n`.repeat(3000));
  child.stdout.once('data', () => child.stdout.destroy());
  const [[status], stderr] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
  expect([status, stderr]).toEqual([0, []]);
});

test('autoplay gives the same games on any number of threads', () => {
  const [one, three] = [1, 3].map((threads) =>
    run(`autoplay --size 5x2 --games 4 --effort 1 --seed a --threads ${threads} --json`).json(),
  );
  expect({ ...one, msPerMove: 0 }).toEqual({ ...three, msPerMove: 0 });
  expect(one).toMatchObject({
    games: 4,
    medianScore: expect.any(Number),
    reached: { 256: expect.any(Number) },
  });
  expect(one.meanScore).toBeGreaterThan(500);
});

test('scores, replay and review read the stored games', () => {
  const { home, put, games } = openStore();
  const [finished, begun] = [playRandomly(newGame(standard)), playRandomly(newGame(classic, 'b'), 'a', 5)];
  put(finished);
  const { score, moves } = finished.state.now;
  expect(run('scores --json', { home }).json().games).toMatchObject([
    {
      game: '2048',
      status: 'lost',
      score,
      moves,
      ranked: true,
      date: expect.stringMatching(/^\d{4}-.*Z$/),
      code: formatCode(finished),
    },
  ]);
  expect(run('scores', { home }).stdout).toMatch(/^Rules +Best[^]*2048 standard 4×4[^]* lost\n$/);
  expect(run('review last --json', { home }).json()).toMatchObject({
    accuracy: expect.any(Number),
    mistakes: expect.any(Array),
    moves,
  });

  put(newGame(standard, 'only dealt'));
  expect(run('replay last --json', { home }).json()).toMatchObject({ moves });

  put(begun);
  expect(run('replay last --json', { home }).json()).toMatchObject({ moves: 5, ranked: true });
  expect(run('review last --json', { home }).stderr).toContain('unranked');
  expect(games.unfinished()).toMatchObject([{ ranked: false }, { moves: 0, ranked: true }]);
});

test('replay finds a code in a file, in our JSON, or in a saved game', () => {
  const { home, put } = openStore();
  const game = playRandomly(newGame(standard));
  const code = formatCode(game);
  put(game);
  writeFileSync(
    join(home, 'a.txt'),
    `\ufeffMy best game\r\n${code.slice(0, 40)}\r\n${code.slice(40)} Beat that\r\nBob\r\n`,
    'utf16le',
  );
  writeFileSync(join(home, 'b.txt'), JSON.stringify({ score: 1e9, code }));
  for (const file of ['a.txt', 'b.txt', join('finished', readdirSync(join(home, 'finished'))[0])]) {
    expect(run(['replay', join(home, file), '--json']).json()).toMatchObject({
      code,
      score: game.state.now.score,
    });
  }
});

test("train --json lists today's exercises, the same each time, and stores nothing", () => {
  const home = newHome();
  const [first, second] = [0, 1].map(() => run('train --json', { home }).lines());
  expect([first.length, second]).toEqual([8, first]);
  expect(first[0]).toMatchObject({
    kind: 'move',
    game: '2048',
    habit: 'corner',
    source: 'new',
    answers: expect.arrayContaining([expect.stringMatching(/^[LRUD]$/)]),
  });
  expect(run('train PUZZLES --json', { home }).lines()[0]).toMatchObject({ kind: 'lesson', habit: 'gap' });
  expect([filesIn(home, 'training'), run('train chess').status]).toEqual([[], 2]);
});
