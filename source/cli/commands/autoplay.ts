import { availableParallelism } from 'node:os';
import { seedFrom } from '../../engine/random';
import type { Variant } from '../../engine/scores';
import { game2048 } from '../../games/2048';
import type { questions } from '../../games/2048/coach';
import { loadSolver } from '../../games/2048/coach/exact';
import type { SelfPlay } from '../../games/2048/coach/play-game';
import { goalTile, rulesFor } from '../../games/2048/rules';
import { uniqueName } from '../../storage/files';
import { describeVariant, formatCount, plural } from '../../ui/wording';
import { commandHost } from '../coach-host';
import { CoachThread } from '../coach-thread';
import { type Invocation, rulesFrom } from '../flags';
import { print, printJson, progressBar, warn } from '../output';

export async function run({ flags, options }: Invocation): Promise<void> {
  const { games = 10, effort = 2, threads = availableParallelism(), seed = uniqueName() } = flags;
  const rules = rulesFrom(game2048, options, rulesFor('classic'));
  const variant = { game: game2048, rules };
  // Otherwise each thread would build the same tables.
  await loadSolver(rules, commandHost(game2048, 'Solving this board, once'), Infinity);
  const results = await playAll(variant, games, threads, (game) => ({
    effort,
    seed: seedFrom(`${seed}/${game}`),
  }));

  const sum = (field: keyof SelfPlay): number =>
    results.reduce((total, result) => total + Number(result[field]), 0);
  const scores = results.map(({ score }) => score).sort((a, b) => a - b);
  const report = {
    games,
    meanScore: Math.round(sum('score') / games),
    medianScore: (scores[Math.floor((games - 1) / 2)] + scores[Math.floor(games / 2)]) / 2,
    reached: sharesReached(results, goalTile(rules.size)),
    msPerMove: Number((sum('ms') / sum('moves')).toPrecision(3)),
    cutShort: sum('isCutShort'),
    seed,
  };
  if (report.cutShort > 0)
    warn(`${plural(report.cutShort, 'game')} did not end, and counted with the score so far`);
  if (flags.json) return printJson(report);
  await print(
    `${plural(games, 'game')} of ${describeVariant(variant)} at effort ${effort}, ${report.msPerMove} ms a move`,
  );
  await print(`Mean score ${formatCount(report.meanScore)}, median ${formatCount(report.medianScore)}`);
  for (const [tile, share] of Object.entries(report.reached))
    await print(`  reached ${tile.padEnd(7)}${(share * 100).toFixed(1).padStart(6)}%`);
}

/** Each game has a seed of its own, so it does not matter which thread takes it. */
async function playAll(
  variant: Variant,
  games: number,
  threads: number,
  inputFor: (game: number) => Parameters<typeof questions.play>[1],
): Promise<SelfPlay[]> {
  const bar = progressBar(`Playing ${plural(games, 'game')}`);
  const results: SelfPlay[] = [];
  let dealt = 0;
  const playOn = async (thread: CoachThread): Promise<void> => {
    while (dealt < games) {
      bar.show(results.length / games);
      const input = inputFor(dealt++);
      results.push(await new Promise((onAnswer) => thread.ask(variant, 'play', input, { onAnswer })));
    }
    thread.stop();
  };
  await Promise.all(Array.from({ length: Math.min(threads, games) }, () => playOn(new CoachThread())));
  bar.clear();
  return results;
}

/** The share of games that made each tile, from the goal, or the worst game's best, upwards. */
function sharesReached(results: readonly SelfPlay[], goal: number): Record<string, number> {
  const highest = results.map(({ highestTile }) => highestTile).sort((a, b) => a - b);
  const shares: Record<string, number> = {};
  const last = Math.max(goal, highest[highest.length - 1]);
  for (let tile = Math.min(goal, highest[0]); tile <= last; tile *= 2)
    shares[tile] = highest.filter((value) => value >= tile).length / highest.length;
  return shares;
}
