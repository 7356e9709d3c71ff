import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { newGame, playRandomly, variant } from '../support/games';
import { arrowsFor } from '../support/keys';
import { cli } from '../support/pty';
import { emptyNode, homeWith, median, probe, report, slidekick, startTimes } from './probe';

const targets = { startRatio: 3.5, keyMs: 5 };

const presses = 60;
const crowded = '0,2,0,2/2,8,4,2/4,8,32,512/8,32,256,1024';
const endgame = '8192,4096,2048,4/1024,512,128,8/2,16,32,4/0,2,0,2';

export async function benchFeel() {
  await timeStarts();

  await pressKeys('Keys on 4×4', '2048 --seed bench');
  await pressKeys('Keys on 4×4 at 200×55', '2048 --seed bench', homeWith(), { cols: 200, rows: 55 });
  await pressKeys('Keys on 8×8', `2048 --size 8 --seed bench --moves ${'LDRU'.repeat(100)}`);
  const long = playRandomly(newGame(variant('2048 classic 8')), 'bench', 20_000);
  await pressKeys('Keys on 8×8 at move 20,000', '2048 --mode classic --size 8', homeWith(long));
  await pressKeys('Keys with -g off', '2048 --seed bench -g off');
  const plain = homeWith();
  writeFileSync(join(plain, 'settings.json'), '{ "digits": "plain" }');
  await pressKeys('Keys with -g off and plain digits', '2048 --seed bench -g off', plain);
  await watchIdle();

  const tip = { move: /[←↑↓→] (left|right|up|down)/, ratings: '%' };
  await timeFirstTip('First tip after install', '2048', tip);
  await timeFirstTip('The same on a crowded board', `2048 --board ${crowded}`, tip);
  await timeFirstTip('The same in an endgame', `2048 --mode classic --board ${endgame}`, tip);
  await timeFirstTip('The same in Sprint', 'sprint', { move: 'to go' });
}

/** `parts` has the text that shows each part of the tip, in the order in which they come. */
async function timeFirstTip(name, args, parts) {
  const runs = [];
  for (let run = 0; run < 9; run++) {
    const session = probe(slidekick(`${args} --seed bench`));
    await session.until('Moves');
    await session.settle(300);
    session.type('t');
    const times = [];
    for (const text of Object.values(parts)) times.push(await session.until(text));
    runs.push(times);
    await session.close();
  }
  const medians = Object.keys(parts).map(
    (part, index) => `${part} ${median(runs.map((times) => times[index])).toFixed(0)} ms`,
  );
  report(name, medians.join(', '));
}

async function timeStarts() {
  // A copy without bytecode is what a Node other than the one that built it finds.
  const copy = homeWith();
  cpSync(dirname(cli), copy, { recursive: true, filter: (path) => !path.endsWith('.bytecode') });
  const launches = {
    'Start to playable board': slidekick('2048'),
    'The same with a flag': slidekick('2048 --size 4'),
    'The same, built by another Node': [process.execPath, join(copy, 'cli.js'), '2048'],
  };
  const [node, ...times] = await startTimes(
    [emptyNode, ...Object.values(launches)].map((command) => ({ command, home: homeWith() })),
  );
  for (const [index, name] of Object.keys(launches).entries())
    report(
      name,
      `${times[index].toFixed(0)} ms, ${(times[index] / node).toFixed(1)} × an empty Node process (target ${targets.startRatio})`,
    );
  const [set] = await startTimes([{ command: slidekick('train 2048'), home: homeWith(), text: '1 of 8' }], 5);
  report('Start to the first exercise', `${set.toFixed(0)} ms (target 500)`);
}

async function pressKeys(name, args, home?, size?) {
  const session = probe(slidekick(args), home, size);
  await session.until('Score');
  await session.settle(300);
  const [delays, sizes] = [[], []];
  for (let key = 0; key < presses; key++) {
    session.type(arrowsFor('LDRU'[key % 4]));
    const ms = await session.until('\x1b', 300);
    if (ms === undefined) continue;
    delays.push(ms);
    sizes.push(await session.settle(170));
  }
  const bytes = Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length);
  report(
    name,
    `median ${median(delays).toFixed(1)} ms (target ${targets.keyMs}), worst ${Math.max(...delays).toFixed(1)} ms, ${bytes} bytes a move`,
  );
  await session.close();
}

/** Has the game write a bell whenever one of its timers fires. */
const ringingTimers = `data:text/javascript,${encodeURIComponent(`
  import { createHook } from 'node:async_hooks';
  import { writeSync } from 'node:fs';
  const timers = new Set();
  createHook({
    init: (id, type) => type === 'Timeout' && timers.add(id),
    before: (id) => timers.has(id) && writeSync(1, '\\x07'),
  }).enable();
`)}`;

async function watchIdle() {
  const session = probe(slidekick('2048 --seed bench').toSpliced(1, 0, '--import', ringingTimers));
  await session.until('Score');
  session.type(arrowsFor('LDRU'));
  if ((await session.until('\x07')) === undefined) throw new Error("The animation's timer was not heard.");
  // Long enough for the move to be drawn and saved.
  await delay(3000);
  session.type('');
  await delay(5000);
  const output = session.output();
  const timers = output.split('\x07').length - 1;
  report('Five idle seconds', `${output.length - timers} bytes, ${timers} timers`);
  await session.close();
}
