import { setTimeout as delay } from 'node:timers/promises';
import { move } from '../../source/engine/action';
import { directions } from '../../source/engine/board';
import { record } from '../../source/engine/recording';
import { dice, newGame, variant } from '../support/games';
import { arrowsFor } from '../support/keys';
import { homeWith, probe, report, slidekick, storeIn } from './probe';

const movesIn = ({ log }) => log.replace(/\d/g, '');

/** Kills the game at random moments of fast play, and finds the age of the oldest move that was lost. */
export async function benchKills({ full }) {
  const kills = full ? 100 : 10;
  const roll = dice('kills');
  const home = homeWith(newGame(variant('2048 practice 8')));
  const load = () => {
    const games = storeIn(home);
    const [entry, ...others] = games.all();
    if (!entry || others.length > 0) throw new Error('There should be exactly one save that opens');
    return games.load(entry);
  };

  let worst = 0;
  for (let kill = 0; kill < kills; kill++) {
    let expected = load();
    const session = probe(slidekick('2048 --mode practice --size 8'), home);
    await session.until('Score');
    const typedAt = new Map();
    for (
      const end = performance.now() + 100 + roll(700);
      performance.now() < end;
      await delay(5 + roll(40))
    ) {
      const direction = directions[roll(4)];
      // Kept under the log before the move. A blocked one is overwritten by the next.
      typedAt.set(movesIn(expected), performance.now());
      expected = record(expected, move(direction));
      session.type(arrowsFor(direction));
    }
    const killedAt = performance.now();
    await session.close();
    const saved = movesIn(load());
    if (!movesIn(expected).startsWith(saved)) throw new Error('The save is not the game that was played');
    worst = Math.max(worst, saved === movesIn(expected) ? 0 : killedAt - typedAt.get(saved));
  }
  report(`kill -9, ${kills} times`, `every save opens, at most ${worst.toFixed(0)} ms behind`);
}
