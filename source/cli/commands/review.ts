import type { Direction } from '../../engine/board';
import { type Recording, standingOf } from '../../engine/recording';
import { playedMovesOf } from '../../engine/timeline';
import { formatBoard } from '../../notation/board';
import { currentMoment } from '../../storage/save';
import { commandHost } from '../coach-host';
import { studyGames } from '../find-game';
import type { Flags, Invocation } from '../flags';
import { printJson, progressBar, warn } from '../output';
import { store } from '../player-data';

export async function run(invocation: Invocation): Promise<void> {
  return studyGames(invocation, 'review', (recording) => printReview(recording, invocation.flags));
}

async function printReview(recording: Recording, flags: Flags): Promise<void> {
  const { game, rules } = recording.setup;
  if (standingOf(recording).moves > 0 && store.stakeIn(recording, currentMoment())) {
    store.unrankDeal(recording);
    warn('a game of yours on this deal is not over, so the review has made it unranked');
  }
  const bar = progressBar('Reviewing');
  const host = { ...commandHost(game), onProgress: bar.show };
  const coach = await game.loadCoach();
  const review = await coach.review(rules, playedMovesOf(recording), host, true);
  bar.clear();
  if (!review) return;
  if (review.moves > 0) store.noteAccuracy(recording, review.accuracy);
  const named = (move: Direction): Direction => (flags['gap-moves'] ? game.gapWay(move) : move);
  const mistakes = review.mistakes.map(({ number, played, best, reason, cost, exact, board }) => ({
    number,
    played: named(played),
    best: named(best),
    reason,
    cost,
    exact,
    board: formatBoard(board),
  }));
  const { accuracy, lesson, moves } = review;
  await printJson({ accuracy, lesson: lesson?.text ?? null, moves, ...coach.details(review), mistakes });
}
