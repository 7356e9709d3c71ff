import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { formatCode } from '../../source/engine/code';
import { writeSettings } from '../../source/storage/settings';
import { classic, newGame, play, playRandomly, solveLevel, speedslide, sprint } from '../support/games';
import { newHome, openStore } from '../support/home';
import { arrowsFor, enter } from '../support/keys';
import { isPosix, launch, moves, run } from '../support/program';
import { cli } from '../support/pty';

/** Quits, and gives the arguments of the line that is left on the screen. */
async function lineLeftBy(game) {
  await game.press('c', 'Printed when you quit');
  game.type('q');
  await game.ended;
  return /slidekick (challenge slide2-.*)/.exec(game.output)[1].trim();
}

test('two players with their own data folders exchange a challenge and its reply', async () => {
  const first = launch(['fewest', '--board', '1 2 3/0 5 6/4 7 8', '-g', 'off']);
  await first.see(moves(0));
  await first.press(arrowsFor('UDULL'), 'Solved');

  const second = launch(await lineLeftBy(first));
  await second.see(/Challenge[^]*Moves to beat/);
  await second.press(enter, /Rival/);
  await second.press(arrowsFor('ULL'), 'Enter head to head');
  await second.press(enter, /Head to head[^]*You win! 3 against 5/);
  const reply = await lineLeftBy(second);
  await launch(reply, { home: first.home }).see(/Head to head[^]*Your rival wins: 5 against 3/);

  expect(run(`${reply} --json`, { home: first.home }).json()).toMatchObject({
    game: 'fewest',
    board: '1 2 3/0 5 6/4 7 8',
    ranked: false,
    rival: { status: 'won', score: 3, moves: 3 },
  });
});

test.runIf(isPosix)(
  "a finished daily leaves one message, which a shell runs, and a chat's lines make a table",
  async () => {
    const store = openStore();
    writeSettings(store.folder, { name: 'Mary Ann' });
    const first = launch(['daily', '--moves', 'LDRU'.repeat(400), '-g', 'off'], store);
    await first.see('Game over');
    first.type('q');
    await first.ended;
    const [message] = /#Slidekick Daily[^]*by:Mary_Ann/.exec(first.output);
    const script = `slidekick() { exec "${process.execPath}" "${cli}" "$@"; }\n${message.replaceAll('\r', '')}`;
    await launch([script], { command: ['sh', '-c'] }).see('Challenge from Mary Ann');

    const { code } = run(['daily', '--moves', 'RDLU'.repeat(400), '--json']).json();
    const old = `slidekick challenge ${code} # 1,000 in 2048 classic 4x4`;
    const chat = `Ann: ${message}\nBo: it's mine!\n${old}\n> ${old}\nCy: ${code.slice(0, 40)}…`;
    const table = await launch(['challenge', chat]).see(/not played yet[^]*Left out: 1 line/);
    expect(table.match(/Mary Ann|A friend/g).sort()).toEqual(['A friend', 'Mary Ann']);
  },
);

test('a challenge is found in a message, and a damaged one is refused', () => {
  const theirs = playRandomly(newGame(classic));
  const message = `Beat this!\r\n> slidekick challenge ${formatCode(theirs)}. Good luck`;
  const file = join(newHome(), 'message.txt');
  writeFileSync(file, message);
  for (const argument of [message, file]) {
    const { rival, moves: count } = run(['challenge', argument, '--moves', 'LU', '--json']).json();
    expect(rival).toEqual({ status: 'lost', score: theirs.state.now.score, moves: theirs.state.now.moves });
    expect(count).toBeGreaterThan(0);
  }
  const damaged = run(['challenge', message.replace(/(slide2-.{20})./, '$1'), '--json']);
  expect(damaged).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/truncated/),
  });
});

test('scores --csv has a row a game, and no cell that a spreadsheet would change', () => {
  const store = openStore();
  const solved = play(newGame(sprint(2), 'a', '0 2/1 3'), 'U', 1230, 'L');
  store.put(
    solved,
    playRandomly(newGame(classic)),
    play(solveLevel(newGame(speedslide)), 'continue', 'stop'),
  );
  const { data: rows, errors } = Papa.parse(run('scores --csv', store).stdout.trim(), { header: true });
  expect(errors).toEqual([]);
  expect(rows).toHaveLength(3);
  expect(rows.find(({ game }) => game === 'sprint')).toMatchObject({
    status: 'won',
    ms: '1230',
    moves: '2',
    deal: '[0 2/1 3]',
    code: formatCode(solved),
  });
  const cells = rows.flatMap((row) => Object.values({ ...row, date: '' }));
  expect(cells.filter((cell) => /^['=+@-]|^\d+([/:. -]\d+)+$|^\d{12}/.test(cell))).toEqual([]);
  expect(run(['solve', '[0 2/1 3]', '--json']).json().length).toBe(2);
  expect(run('scores --csv').stdout).toMatch(/^date,game,.*,code,struck\n$/);
});
