import { setTimeout as delay } from 'node:timers/promises';
import { arrowsFor } from '../support/keys';
import { emptyNode, homeWith, probe, report, slidekick, storeIn } from './probe';

/** Makes the game's clock and its timers run 100 times as fast, so that an hour of ticks takes about a minute. */
const hurry = `data:text/javascript,${encodeURIComponent(`
  const every = setInterval;
  let ms = 0;
  performance.now = () => ms;
  globalThis.setInterval = (tick, period) => every(() => { ms += period; tick(); }, period / 100);
`)}`;

/** Enough to catch the peaks between collections. */
const samples = 200;

const savedIn = (home) => storeIn(home).all();

export async function benchMemory({ full }) {
  if (process.platform === 'win32') return report('Memory', 'needs ps');
  const node = probe(emptyNode);
  await node.until('Score');
  const base = node.megabytes();
  await node.close();
  const reportSizes = (name, sizes) => {
    const ratio = (size) => (size / base).toFixed(2);
    const fifths = sizes.filter((_, sample) => sample % (samples / 5) === 0).map(ratio);
    report(name, `${fifths.join(', ')} × an empty Node process; highest ${ratio(Math.max(...sizes))}`);
  };

  const keys = full ? 55_000 : 5000;
  // The 2048 spares the long game the choice that no arrow key answers.
  for (const [name, args] of [
    ['4×4', '2048'],
    ['8×8', `2048 --mode classic --board 2048${',0'.repeat(63)}`],
  ]) {
    const { moves, sizes } = await playGames(args, keys);
    reportSizes(`At each fifth of ${moves} moves on ${name}`, sizes);
  }
  const minutes = full ? 60 : 10;
  reportSizes(`At each fifth of ${minutes} minutes of Sprint`, await runClock(minutes));
}

async function playGames(args, keys) {
  const home = homeWith();
  const session = probe(slidekick(`${args} -g off`), home);
  await session.until('Score');
  const sizes = [session.megabytes()];
  for (let key = 1; key <= keys; key++) {
    session.type(arrowsFor('LDRU'[key % 4]));
    // Only a finished game ignores an arrow.
    if ((await session.until('\x1b', 200)) === undefined) session.type('n');
    if (key % (keys / samples) === 0) sizes.push(session.megabytes());
  }
  await session.settle(300);
  await session.close();
  return { sizes, moves: savedIn(home).reduce((sum, { moves }) => sum + moves, 0) };
}

async function runClock(minutes) {
  const home = homeWith();
  const session = probe(slidekick('sprint --seed bench').toSpliced(1, 0, '--import', hurry), home);
  await session.until('Moves');
  const sizes = [session.megabytes()];
  session.type(arrowsFor('LR'));
  for (let sample = 1; sample <= samples; sample++) {
    while ((savedIn(home).at(0)?.score ?? 0) < (sample / samples) * minutes * 60_000) await delay(50);
    sizes.push(session.megabytes());
  }
  await session.close();
  return sizes;
}
