import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { formatCode, parseCode } from '../../source/engine/code';
import { summarize } from '../../source/engine/scores';
import { timelineOf } from '../../source/engine/timeline';
import { games } from '../../source/games';
import { formatSave } from '../../source/storage/save-format';
import { newGame, playRandomly, sprint, standard, variant } from '../support/games';
import { arrowsFor } from '../support/keys';
import { homeWith, median, probe, report, slidekick, startTimes, storeIn } from './probe';

const practice = newGame(variant('2048 practice 8'));
const resume = slidekick('2048 --mode practice --size 8 -g off');
const count = (number) => number.toLocaleString('en');

function timed(work) {
  const started = performance.now();
  return [work(), performance.now() - started];
}

export async function benchRecords() {
  await benchManyGames();
  await benchLongGames();
  benchCodes();
}

/** A folder of finished games, of which a hundred are different. */
function homeWithGames(length) {
  const home = homeWith();
  const played = Array.from({ length: 100 }, (_, seed) => playRandomly(newGame(standard, String(seed))));
  mkdirSync(join(home, 'finished'));
  for (let index = 0; index < length; index++) {
    const [id, recording, time] = [randomUUID(), played[index % 100], Date.now() - 60_000 * (length - index)];
    const dates = { time, utcOffset: 0, order: time, since: time };
    const text = formatSave({ ...recording, id, dates, summary: summarize(recording) });
    writeFileSync(join(home, 'finished', `${id}.jsonl`), text);
  }
  return home;
}

/** Starts counting. The result tells the bytes in new files, and those added to old ones. */
function countBytes(home) {
  const look = () =>
    readdirSync(home, { recursive: true })
      .map((name) => statSync(join(home, name)))
      .filter((stats) => stats.isFile());
  const keyOf = ({ ino, birthtimeMs }) => `${ino} ${birthtimeMs}`;
  const sizes = new Map(look().map((stats) => [keyOf(stats), stats.size]));
  return () => look().reduce((sum, stats) => sum + stats.size - (sizes.get(keyOf(stats)) ?? 0), 0);
}

async function benchManyGames() {
  const home = homeWithGames(10_000);
  const scores = { command: slidekick('scores'), home, text: 'Date' };
  report('Scores with 10,000 games, no index yet', `${(await startTimes([scores], 1))[0].toFixed(0)} ms`);
  const [none, many, listed] = await startTimes([
    { command: slidekick('2048'), home: homeWith() },
    { command: slidekick('2048'), home },
    scores,
  ]);
  report('Scores with 10,000 games', `${listed.toFixed(0)} ms`);
  report('Starting a game with 10,000 stored', `${(many / none).toFixed(2)} × with none`);

  const full = homeWithGames(100_000);
  // Each launch is killed long before it has made the index.
  const [empty, unindexed] = await startTimes(
    [homeWith(), full].map((home) => ({ command: slidekick('2048'), home })),
    5,
  );
  report('Starting a game with 100,000, no index yet', `${(unindexed / empty).toFixed(2)} × with none`);
  storeIn(full).all();
  const times = Array.from({ length: 9 }, (_, seed) => {
    const store = storeIn(full);
    const begun = playRandomly(newGame(standard, `finish ${seed}`), 'moves', 10);
    const finished = playRandomly(begun);
    const game = store.open(begun);
    game.save(begun);
    store.flush();
    return timed(() => {
      game.save(finished);
      game.close();
      store.flush();
      return store.highlights();
    })[1];
  });
  report(
    'Finishing a game with 100,000 stored',
    `${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`,
  );
}

async function benchLongGames() {
  const long = playRandomly(practice, 'bench', 30_000);
  const left = homeWith(long);
  // A state is kept for the build that left the game.
  const sitting = probe(resume, left);
  await sitting.until('Score');
  sitting.type('\x03');
  await sitting.settle(500);
  const [fresh, resumed] = await startTimes([
    { command: slidekick('2048 --mode practice --size 8 -g off --new'), home: homeWith() },
    { command: resume, home: left },
  ]);
  report('Resuming at move 30,000', `${(resumed / fresh).toFixed(2)} × a new game`);

  for (const recording of [long, playRandomly(long, 'more', 300_000)]) {
    const home = homeWith(recording);
    const session = probe(resume, home);
    await session.until('Score');
    await session.settle(300);
    let most = 0;
    for (const direction of 'LURDLURDLURD') {
      const bytes = countBytes(home);
      session.type(arrowsFor(direction));
      await delay(300);
      most = Math.max(most, bytes());
    }
    await session.close();
    report(`Written for a move, at move ${count(summarize(recording).moves)}`, `at most ${most} bytes`);
  }

  const [timeline, openMs] = timed(() => timelineOf(long));
  const seeks = Array.from({ length: 200 }, (_, seek) => timed(() => timeline.at((seek * 149) % 30_000))[1]);
  report(
    'A replay of 30,000 moves',
    `opens in ${openMs.toFixed(0)} ms, worst seek ${Math.max(...seeks).toFixed(1)} ms`,
  );
}

function benchCodes() {
  report('The code of 1,000 moves', `${formatCode(playRandomly(practice, 'bench', 1000)).length} characters`);
  const readMs = (setup, log) => {
    const code = formatCode({ setup, log });
    return median([1, 2, 3].map(() => timed(() => parseCode(code, games))[1])).toFixed(0);
  };

  const puzzle = playRandomly(newGame(sprint()), 'bench', 200_000);
  const [single, double] = [100_000, 200_000].map((moves) =>
    readMs(
      puzzle.setup,
      puzzle.log.slice(0, moves).replace(/./g, (move, at) => move + (90 + (at % 307))),
    ),
  );
  report('Reading a timed Sprint of 100,000 moves', `${single} ms; twice as many, ${double} ms`);

  const { setup, log } = playRandomly(practice, 'bench', 1024);
  const [few, more] = [8000, 16_000].map((pairs) => readMs(setup, log + 'ur'.repeat(pairs)));
  report('Reading 8,000 undo and redo pairs', `${few} ms; twice as many, ${more} ms`);
}
