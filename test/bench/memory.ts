import { setTimeout as delay } from 'node:timers/promises';
import { DataFolder } from '../../source/storage/data-folder';
import { GameStore } from '../../source/storage/game-store';
import { dice } from '../support/games';
import { arrowsFor } from '../support/keys';
import { emptyNode, homeWith, probe, report, slidekick } from './probe';

/** Makes the game's clock and its timers run 100 times as fast, so that an hour of ticks takes about a minute. */
const hurry = `data:text/javascript,${encodeURIComponent(`
  const every = setInterval;
  let ms = 0;
  performance.now = () => ms;
  globalThis.setInterval = (tick, period) => every(() => { ms += period; tick(); }, period / 100);
`)}`;

export async function benchMemory({ full }) {
  if (process.platform === 'win32') return report('Memory', 'needs ps');
  const node = probe(emptyNode);
  await node.until('Score');
  const base = node.megabytes();
  await node.close();
  const inRatios = (sizes) =>
    `${sizes.map((size) => (size / base).toFixed(2)).join(', ')} × an empty Node process`;

  const moves = full ? 50_000 : 5000;
  const roll = dice('memory');
  const game = probe(slidekick('2048 --mode classic --size 8 -g off'));
  await game.until('Score');
  const sizes = [game.megabytes()];
  for (let move = 1; move <= moves; move++) {
    game.type(arrowsFor('LRUD'[roll(4)]));
    await game.until('\x1b', 50);
    if (move % (moves / 5) === 0) sizes.push(game.megabytes());
  }
  await game.close();
  report(`At each fifth of ${moves} moves`, inRatios(sizes));

  const minutes = full ? 60 : 10;
  const home = homeWith();
  const playedMs = () => new GameStore(new DataFolder(home)).unfinished().at(0)?.score ?? 0;
  const sprint = probe(slidekick('sprint --seed bench').toSpliced(1, 0, '--import', hurry), home);
  await sprint.until('Moves');
  const clockSizes = [sprint.megabytes()];
  sprint.type(arrowsFor('LR'));
  for (let fifth = 1; fifth <= 5; fifth++) {
    while (playedMs() < (fifth / 5) * minutes * 60_000) await delay(200);
    clockSizes.push(sprint.megabytes());
  }
  await sprint.close();
  report(`At each fifth of ${minutes} minutes of Sprint`, inRatios(clockSizes));
}
