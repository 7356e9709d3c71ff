import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { newHome } from '../support/home';
import { launch, run } from '../support/program';
import { cli, environment } from '../support/pty';

function start(...words) {
  const child = spawn(process.execPath, [cli, ...words], { env: environment(newHome()) });
  child.stdin.on('error', () => undefined);
  onTestFinished(() => child.kill());
  return child;
}

test('solve answers each board while its input stays open', async () => {
  const child = start('solve', '--json');
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [text, answer] of [
    ['1 2 3/4 5 6/7 0 8\n', { solution: 'L' }],
    ['1 2 3\n4 5 0\n7 8 6\n', { solution: 'U' }],
    ['1 2 3\n4 5 6\n7 7 0\n', { error: 'tile 7 appears twice; 8 is missing', line: 5 }],
    ['1 2 3 4 5 6 0 7 8\n', { solution: 'L2' }],
  ]) {
    child.stdin.write(text);
    expect(JSON.parse((await answers.next()).value)).toMatchObject(answer);
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('endless input without a board is refused', async () => {
  const child = start('hint');
  const yes = new Readable({ read: () => yes.push('y\n'.repeat(1000)) });
  yes.pipe(child.stdin);
  const [[status], stderr] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
  expect([status, stderr.join('')]).toEqual([
    1,
    expect.stringMatching(/^slidekick: stopped at line 1000\b.*\n$/),
  ]);
});

test("the manual's bot plays a game to its end", () => {
  const [, bot] = /```js\n([^]*?)```/.exec(readFileSync('docs/boards.md', 'utf8'));
  const command = `"${process.execPath}" "${cli}"`.replaceAll('\\', '/');
  // Each move starts a process, so the game is a short one.
  const input = bot.replaceAll('slidekick', () => command).replace('--size 3', '--size 2 --mode classic');
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module'], {
    input,
    env: environment(newHome()),
    encoding: 'utf8',
  });
  const last = stdout.trim().split('\n').at(-1);
  expect(status).toBe(0);
  expect(run(['hint', last, '--json']).json().best).toBeNull();
});

test('hint takes --exponents and --size, and says once which way it read a hex board', () => {
  expect(run('hint 1,0,0,0,0,3 --exponents --size 3x2 --json').json().board).toBe('2 0 0/0 0 8');
  const { stderr, lines } = run('hint --effort 1 --json', { input: '0x0000000000000021\n'.repeat(2) });
  expect(lines().map(({ board }) => board.slice(0, 4))).toEqual(['2 4 ', '2 4 ']);
  expect(stderr).toMatch(/^slidekick: .*last digit at the top left.*\n$/);
});

test("hint states its odds, which are the web game's for its forms unless -d is given", () => {
  const input = '2 0 0/0 4 0/0 0 8\n100020003\n';
  const [plain, web] = run('hint --effort 1 --json', { input }).lines();
  const chosen = run('hint --effort 1 --json -d 90', { input }).json();
  expect([plain.difficulty, web.difficulty]).toEqual([60, 90]);
  expect(web).toEqual(chosen);
  expect(run('hint 100020003 --effort 1 -d 70').stdout).toContain('70% twos');
});

test.each([
  ['2,0/0,2', /practice 2×2 60%/],
  ['100020003', /practice 3×3(?! \d)/],
])("study %s has the odds of its form, where practice's own 90% go unsaid", async (board, title) => {
  await launch(['study', board]).see(title);
});

test('solve takes a goal from JSON, unless --goal names another', () => {
  const input = '{"board":"1 0 2/3 4 5/6 7 8","goal":"first"}\n{"board":"1 2/0 3","goal":[[1,2],[3,0]]}\n';
  expect(run('solve --json', { input }).lines()).toMatchObject([
    { goalName: 'first', solution: 'R' },
    { goalName: 'last', solution: 'L' },
  ]);
  expect(run('solve --json --goal first', { input }).lines()).toMatchObject([
    { solution: 'R' },
    { error: expect.stringContaining('--goal names another'), line: 2 },
  ]);
});

test('a scramble starts from the goal, and --gap-moves turns it and the solution round', () => {
  expect(run('solve RD --size 3 --goal first --gap-moves --json').json()).toMatchObject({
    board: '1 4 2/3 0 5/6 7 8',
    solution: 'UL',
  });
});

test('--scramble deals an unranked board, and blocked moves are counted on stderr', () => {
  const { json, stderr } = run('sprint --size 3 --scramble R2 --moves R2 --json');
  expect(json()).toMatchObject({ board: '1 2 3/4 5 6/0 7 8', moves: 0, ranked: false });
  expect(stderr).toMatch(/skipped 2 blocked moves.*--gap-moves/);

  const forGap = run('sprint --size 3 --scramble L2 --moves R2D --gap-moves --json');
  expect([forGap.json().status, forGap.stderr]).toEqual(['won', '']);
  expect(run('sprint --scramble L --json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('blocked on 4x4'),
  });
});

test('review names the way the gap went with --gap-moves', () => {
  const { code } = run('sprint --size 3 --scramble R --moves RL2 --json').json();
  expect(run(['review', code, '--json', '--gap-moves']).json().mistakes).toMatchObject([
    { played: 'L', best: 'R' },
  ]);
});
