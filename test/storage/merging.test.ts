import { readFileSync, statSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { dailySetup } from '../../source/engine/daily';
import { standingOf, startRecording, statusOf } from '../../source/engine/recording';
import { bestOf, summarize } from '../../source/engine/scores';
import { classic, dice, newGame, play, playRandomly, variant } from '../support/games';
import { filesIn, merge, newHome, openStore } from '../support/home';

const small = variant('2048 classic 3');
const daily = startRecording(dailySetup(classic.game, '2026-03-14'));
const stepsOf = ({ log }) => log.replace('h', '');
const gameFilesIn = (home) => ['open', 'finished'].flatMap((name) => filesIn(home, name));

/** Two machines with two windows each, on which the player does things at random. */
function simulate(seed) {
  const roll = dice(seed);
  const homes = [newHome(), newHome()];
  const windows = [];
  /** For each id, every line of play that was saved. */
  const played = new Map();

  const save = (window, recording) => {
    window.recording = recording;
    window.game.save(recording);
    window.games.flush();
    played.set(window.game.id, [...(played.get(window.game.id) ?? []), stepsOf(recording)]);
  };
  const start = (place) => {
    const { games } = openStore(homes[place % 2]);
    const unfinished = games.unfinished();
    const entry = unfinished[roll(unfinished.length + 1)];
    const fresh = roll(3) === 0 ? daily : newGame(small, `${seed} ${played.size}`);
    const recording = entry ? games.load(entry) : fresh;
    windows[place] = { games, game: games.open(recording, entry?.id) };
    save(windows[place], recording);
  };
  const move = (place) => {
    const { recording } = windows[place];
    save(windows[place], playRandomly(recording, `${roll(3)}`, standingOf(recording).moves + 1 + roll(15)));
  };
  const quit = (place) => {
    windows[place].game.close();
    windows[place].games.tidy();
    windows[place] = undefined;
  };
  const giveUp = (place) => save(windows[place], play(windows[place].recording, 'abandon'));
  const takeTip = (place) => save(windows[place], play(windows[place].recording, 'unrank'));
  const sync = (place) => merge(homes[place % 2], homes[1 - (place % 2)]);
  /** A sync that stops short: it leaves a file cut off, which the other machine still has whole. */
  const truncate = (place) => {
    const other = homes[1 - (place % 2)];
    const paths = gameFilesIn(homes[place % 2]);
    const path = paths[roll(paths.length || 1)];
    if (!path) return;
    const copy = join(other, 'open', `cut ${roll(1e9)} ${basename(path)}`);
    openStore(other).folder.writeText(join('open', basename(copy)), readFileSync(path, 'utf8'));
    truncateSync(copy, roll(statSync(copy).size + 1));
  };

  const steps = [move, move, move, move, move, quit, quit, giveUp, takeTip, sync, sync, truncate];
  for (let step = 0; step < 40; step++) {
    const place = roll(4);
    (windows[place] ? steps[roll(steps.length)] : start)(place);
  }
  for (const [place, window] of windows.entries()) if (window) quit(place);
  for (const place of [0, 1]) sync(place);
  return { homes, played };
}

test.each(Array.from({ length: 10 }, (_, seed) => seed))(
  'playing, forking, merging and truncating lose no action and count no game twice (seed %i)',
  (seed) => {
    const { homes, played } = simulate(`merging ${seed}`);
    const expected = [...played].flatMap(([id, logs]) =>
      [...new Set(logs)]
        .filter((log) => !logs.some((other) => other !== log && other.startsWith(log)))
        .map((log) => `${id} ${log}`),
    );

    const [here, there] = homes.map((home) => {
      const { games } = openStore(home);
      const best = bestOf(games.highlights().filter(({ daily }) => !daily));
      const unfinished = games.unfinished().length;
      const found = games.all().map((entry) => ({ entry, id: entry.id, ...games.load(entry) }));
      expect(found.map((game) => `${game.id} ${stepsOf(game)}`).sort()).toEqual(expected.sort());
      for (const game of found) expect({ ...game.entry, ...summarize(game) }).toEqual(game.entry);
      expect(best?.score).toBe(bestOf(games.all().filter(({ daily }) => !daily))?.score);
      expect(unfinished).toBe(found.filter((game) => statusOf(game) === 'playing').length);
      const rankedDeals = found.filter(({ ranked }) => ranked).map(({ setup }) => String(setup.seed));
      expect(rankedDeals).toEqual([...new Set(rankedDeals)]);
      return found.map(({ id, log }) => `${id} ${log}`).sort();
    });
    expect(here).toEqual(there);
  },
);
