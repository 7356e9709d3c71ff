import type { Direction } from '../../engine/board';
import { InputError } from '../../engine/input-error';
import { type Recording, standingOf } from '../../engine/recording';
import { playedMovesOf } from '../../engine/timeline';
import { formatBoard } from '../../notation/board';
import { currentMoment } from '../../storage/save';
import { byPercent, commandHost } from '../coach-host';
import { findGames } from '../find-game';
import { type Flags, type Invocation, UsageError } from '../flags';
import { gameJson } from '../game-json';
import { openScreen } from '../open-screen';
import { printJson, progressBar, warn } from '../output';
import { store } from '../player-data';

export function replay(invocation: Invocation): Promise<void> {
  return studyGames(invocation, 'replay', (recording) => printJson(gameJson(recording)));
}

export function review(invocation: Invocation): Promise<void> {
  return studyGames(invocation, 'review', (recording) => printReview(recording, invocation.flags));
}

/** Opens the game that a command names, or a list of several. With `--json` each has a line, from `printGame` or an error. */
async function studyGames(
  invocation: Invocation,
  opening: 'replay' | 'review',
  printGame: (recording: Recording) => Promise<void>,
): Promise<void> {
  const { flags } = invocation;
  if (flags.moves !== undefined && flags.board === undefined) throw new UsageError('--moves needs --board');
  const { first, readings } = await findGames(invocation);
  if (!flags.json && readings.length > 1) return openScreen(flags, { scene: 'games', readings, opening });
  if (!flags.json) return openScreen(flags, { scene: 'study', recording: first, opening });
  for (const [index, reading] of readings.entries()) {
    if (reading instanceof InputError) {
      process.exitCode = 1;
      warn(`game ${index + 1}: ${reading.message}`);
      await printJson({ error: reading.message, number: index + 1 });
    } else await printGame(reading);
  }
}

async function printReview(recording: Recording, flags: Flags): Promise<void> {
  const { game, rules } = recording.setup;
  if (standingOf(recording).moves > 0 && store.stakeIn(recording, currentMoment())) {
    store.unrankDeal(recording);
    warn('a game of yours on this deal is not over, so the review has made it unranked');
  }
  const bar = progressBar('Reviewing');
  const host = { ...commandHost(game), onProgress: byPercent(bar.show) };
  const coach = await game.loadCoach();
  const reviewed = await coach.review(rules, playedMovesOf(recording), host, true);
  bar.clear();
  if (!reviewed) return;
  if (reviewed.moves > 0) store.noteAccuracy(recording, reviewed.accuracy);
  const named = (move: Direction): Direction => (flags['gap-moves'] ? game.gapWay(move) : move);
  const mistakes = reviewed.mistakes.map(({ number, played, best, reason, cost, exact, board }) => {
    const ways = { played: named(played), best: named(best) };
    return { number, ...ways, reason, cost, exact, board: formatBoard(board) };
  });
  const { accuracy, lesson, moves } = reviewed;
  await printJson({ accuracy, lesson: lesson?.text ?? null, moves, ...coach.details(reviewed), mistakes });
}
