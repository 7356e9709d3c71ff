import { answersOf } from '../../engine/exercise';
import { quote } from '../../engine/input-error';
import { oneOf } from '../../engine/options';
import { chooseSet } from '../../engine/schedule';
import { lastPlayed } from '../../engine/scores';
import { playedMovesOf } from '../../engine/timeline';
import { type StudiedGame, studiedGames } from '../../engine/training';
import { games } from '../../games';
import { formatBoard } from '../../notation/board';
import { readHistory, unreviewed } from '../../storage/history';
import { currentMoment } from '../../storage/save';
import { commandHost } from '../coach-host';
import { type Invocation, UsageError } from '../flags';
import { openScreen } from '../open-screen';
import { printJson } from '../output';
import { folder, store } from '../player-data';

export async function run({ words, flags }: Invocation): Promise<void> {
  const name = words.join(' ');
  const named = games.find(({ training }) => training.id === name.toLowerCase());
  const ids = [...new Set(games.map(({ training }) => training.id))];
  if (name !== '' && !named) throw new UsageError(`train takes ${oneOf(ids).accepts}, not ${quote(name)}`);
  const game = named ?? lastPlayed(store.highlights())?.game ?? games[0];
  if (!flags.json) return openScreen(flags, { scene: 'train', training: game.training.id });

  const coach = await game.loadCoach();
  const host = commandHost(game);
  const stored = readHistory(folder, store.all(), game.training);
  const studied: StudiedGame[] = [];
  for (const entry of stored.games.slice(0, studiedGames)) {
    const recording = unreviewed([entry]).length > 0 ? store.load(entry) : undefined;
    const review = recording && (await coach.review(entry.rules, playedMovesOf(recording), host, false));
    studied.push({ time: entry.time, findings: review?.findings ?? entry.findings });
  }
  const request = { history: { ...stored, games: studied }, now: currentMoment() };
  for (const exercise of chooseSet(game.training, coach, request)) {
    const { kind, training, board, topic, source, task } = exercise;
    await printJson({
      ...{ kind, game: training, board: formatBoard(board), habit: topic ?? null, source, task },
      difficulty: exercise.flags?.difficulty && Number(exercise.flags.difficulty),
      answers: kind === 'move' ? answersOf(exercise) : undefined,
    });
  }
}
