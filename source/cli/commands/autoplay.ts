import { availableParallelism } from 'node:os';
import type { GameResult } from '../coach/jobs';
import { CoachThread, type InputOf } from '../coach/thread';
import { goalTile, rules2048 } from '../../games/2048/rules';
import { seedFrom } from '../../engine/random';
import { describeRules, formatCount, plural } from '../../ui/wording';
import type { Invocation } from '../catalogue';
import { freshSeedText } from '../fresh-seed';
import { print, printJson, progressBar, warn } from '../output';

export async function run({ flags }: Invocation): Promise<void> {
  const { games = 10, effort = 2, threads = availableParallelism(), seed = freshSeedText() } = flags;
  const rules = rules2048(flags.mode ?? 'classic', flags.size, flags.difficulty);
  const results = await playAll(games, threads, (game) => ({
    rules,
    effort,
    seed: seedFrom(`${seed}/${game}`),
  }));

  const sum = (field: keyof GameResult): number =>
    results.reduce((total, result) => total + Number(result[field]), 0);
  const scores = results.map(({ score }) => score).sort((a, b) => a - b);
  const report = {
    games,
    meanScore: Math.round(sum('score') / games),
    medianScore: (scores[Math.floor((games - 1) / 2)] + scores[Math.floor(games / 2)]) / 2,
    reached: sharesReached(results, goalTile(rules)),
    msPerMove: Number((sum('ms') / sum('moves')).toPrecision(3)),
    cutShort: sum('isCutShort'),
    seed,
  };
  if (report.cutShort > 0)
    warn(`${plural(report.cutShort, 'game')} did not end, and counted with the score so far`);
  if (flags.json) return printJson(report);
  return print(
    [
      `${plural(games, 'game')} of ${describeRules(rules)} at effort ${effort}, ${report.msPerMove} ms a move`,
      `Mean score ${formatCount(report.meanScore)}, median ${formatCount(report.medianScore)}`,
      ...Object.entries(report.reached).map(
        ([tile, share]) => `  reached ${tile.padEnd(7)}${(share * 100).toFixed(1).padStart(6)}%`,
      ),
    ].join('\n'),
  );
}

/** Each game has a seed of its own, so it does not matter which thread takes it. */
async function playAll(
  games: number,
  threads: number,
  inputFor: (game: number) => InputOf<'play'>,
): Promise<GameResult[]> {
  const bar = progressBar(`Playing ${plural(games, 'game')}`);
  const results: GameResult[] = [];
  let dealt = 0;
  const playOn = async (thread: CoachThread): Promise<void> => {
    while (dealt < games) {
      bar.show(results.length / games);
      results.push(await new Promise((onAnswer) => thread.run('play', inputFor(dealt++), { onAnswer })));
    }
    thread.stop();
  };
  await Promise.all(Array.from({ length: Math.min(threads, games) }, () => playOn(new CoachThread())));
  bar.clear();
  return results;
}

/** The share of games that made each tile, from the goal, or the worst game's best, upwards. */
function sharesReached(results: readonly GameResult[], goal: number): Record<string, number> {
  const highest = results.map(({ highestTile }) => highestTile).sort((a, b) => a - b);
  const shares: Record<string, number> = {};
  for (
    let tile = Math.min(goal, highest[0]);
    tile <= Math.max(goal, highest[highest.length - 1]);
    tile *= 2
  ) {
    shares[tile] = highest.filter((value) => value >= tile).length / highest.length;
  }
  return shares;
}
