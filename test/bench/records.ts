import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { rules2048 } from '../../source/games/2048/rules';
import { formatCode } from '../../source/engine/code';
import { timelineOf } from '../../source/engine/timeline';
import { newGame, playRandomly, standard } from '../support/games';
import { homeWith, report, slidekick, startTimes } from './probe';

function timed(work) {
  const started = performance.now();
  return [work(), performance.now() - started];
}

export async function benchRecords() {
  const home = homeWith(
    ...Array.from({ length: 100 }, (_, seed) => playRandomly(newGame(standard, String(seed)))),
  );
  const shelf = join(home, 'finished');
  for (const name of readdirSync(shelf)) {
    for (let copy = 1; copy < 100; copy++) copyFileSync(join(shelf, name), join(shelf, `${copy}-${name}`));
  }
  const scores = { command: slidekick('scores'), home, text: 'Date' };
  report('Scores with 10,000 games, no index yet', `${(await startTimes([scores], 1))[0].toFixed(0)} ms`);
  const [none, many, listed] = await startTimes([
    { command: slidekick('2048'), home: homeWith() },
    { command: slidekick('2048'), home },
    scores,
  ]);
  report('Scores with 10,000 games', `${listed.toFixed(0)} ms`);
  report('Starting a game with 10,000 stored', `${(many / none).toFixed(2)} × with none`);

  const start = newGame(rules2048('classic', 8));
  const long = playRandomly(start, 'bench', 30_000);
  const [timeline, openMs] = timed(() => timelineOf(long));
  const seeks = Array.from({ length: 200 }, (_, seek) => timed(() => timeline.at((seek * 149) % 30_000))[1]);
  report(
    'A replay of 30,000 moves',
    `opens in ${openMs.toFixed(0)} ms, worst seek ${Math.max(...seeks).toFixed(1)} ms`,
  );
  report('The code of 1,000 moves', `${formatCode(playRandomly(start, 'bench', 1000)).length} characters`);
}
