import { rankUnder, rateMoves, usualEffort } from '../../source/games/2048/coach/ratings';
import { rulesFor } from '../../source/games/2048/rules';
import { blunders, plantBlunder, players, playTurns, review } from '../games/2048/coach/players';
import { meanWithError, printRow, seeds, timed } from './coach-2048';

const plans = {
  quick: { coach: 1, corner: 5, random: 5, blunders: 2 },
  full: { coach: 20, corner: 100, random: 100, blunders: 30 },
};

export async function benchReview2048({ full }: { full: boolean }): Promise<void> {
  const plan = full ? plans.full : plans.quick;
  console.log(
    '2048 review, classic 4×4, of up to 1,000 moves a game. Target: 3,000 ms, and 90% concrete reasons',
  );
  printRow('player', 'games', 'accuracy', 'slowest ms', 'mistakes', 'concrete', 'lessons');
  for (const name of ['coach', 'corner', 'random'] as const) benchPlayer(name, plan[name]);
  for (const name of ['fatal', 'uprooting'] as const) benchBlunder(name, plan.blunders);
  benchRatings();
}

function benchPlayer(name: keyof typeof players, count: number): void {
  const runs = seeds(count)
    .map((seed) => playTurns(players[name], seed, 1000))
    .map((turns) => timed(() => review(turns)));
  const reviews = runs.map(([found]) => found);
  const mistakes = reviews.flatMap((found) => found.mistakes);
  const concrete = mistakes.filter(({ reason }) => !reason.includes('deep search'));
  printRow(
    name,
    count,
    meanWithError(
      reviews.map(({ accuracy }) => accuracy),
      1,
    ),
    Math.max(...runs.map(([, ms]) => ms)).toFixed(0),
    mistakes.length,
    concrete.length,
    reviews.filter(({ lesson }) => lesson).length,
  );
}

function benchBlunder(name: keyof typeof blunders, count: number): void {
  const games = seeds(count)
    .map((seed, index) => plantBlunder(blunders[name], seed, 500 + 15 * index, 100))
    .filter(({ number }) => number !== undefined);
  const found = games.filter(({ turns, number }) =>
    review(turns)
      .mistakes.slice(0, 3)
      .some((mistake) => mistake.number === number),
  );
  console.log(`Planted ${name} move among the top three mistakes: ${found.length} of ${games.length} games`);
}

function benchRatings(): void {
  const rules = rulesFor('classic');
  const boards = Object.values(players)
    .flatMap((player) => playTurns(player, 'bench', 3000))
    .filter((_, index) => index % 10 === 0)
    .map(({ board }) => board);
  for (const effort of [1, usualEffort] as const) {
    const times = boards.map(
      (board) => timed(() => rateMoves(rules, board, rankUnder(rules, board, effort), effort))[1],
    );
    console.log(
      `Rating ${boards.length} boards at effort ${effort}: ${meanWithError(times, 1)} ms each, ${Math.max(...times).toFixed(0)} ms at most`,
    );
  }
}
