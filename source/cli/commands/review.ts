import { needsTables } from '../coach/coach';
import { formatBoard } from '../../engine/notation/board';
import type { Recording } from '../../engine/recording';
import { findFolders } from '../../storage/folders';
import type { Invocation } from '../catalogue';
import { findGame } from '../find-game';
import { printJson, progressBar, warn } from '../output';
import { openScreen } from '../open-screen';
import { games } from '../player-data';

export async function run({ words, flags }: Invocation): Promise<void> {
  const recording = await findGame(words);
  return flags.json ? printReview(recording) : openScreen(flags, () => ({ scene: 'review', recording }));
}

async function printReview(recording: Recording): Promise<void> {
  const [{ reviewGame }, { loadTables }] = await Promise.all([
    import('../coach/review'),
    import('../load-tables'),
  ]);
  if (games.unrankTwinsOf(recording, 'review')) {
    warn('this game is not over, so the review has made it unranked');
  }
  const bar = progressBar('Reviewing');
  const tables = needsTables(recording) ? loadTables(findFolders().cache, bar.show) : undefined;
  const review = reviewGame(recording, { tables, onProgress: bar.show, isCancelled: () => false });
  bar.clear();
  if (!review) return;
  await printJson({
    accuracy: review.accuracy,
    moves: review.moves,
    fewest: review.fewest?.moves,
    exact: review.fewest?.exact,
    mistakes: review.mistakes.map(({ number, played, best, cost, exact, board }) => ({
      number,
      played,
      best,
      cost,
      exact,
      board: formatBoard(board),
    })),
  });
}
