import { type Board, rowsOf } from '../engine/board';
import { type Moment, resultOf, scoringOf, type Summary, type Variant } from '../engine/scores';

// The words for numbers, games and results that the screens and the commands share.

/** Not `toLocaleString`, whose first call takes longer than drawing the board. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatGain(points: number): string {
  return (points > 0 ? '+' : '') + formatCount(points);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** As 9.87 or 1:09.87. */
export function formatTime(ms: number, decimals = 2): string {
  const seconds = (Math.floor((ms % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals).toFixed(decimals);
  return ms < 60_000 ? seconds : `${Math.floor(ms / 60_000)}:${seconds.replace(/^\d(?!\d)/, '0$&')}`;
}

/** As 0:09 or 14:07. */
export function formatMinutes(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
}

/** As 2026-12-25 14:05, on the clock that the player had at the time. */
export function formatMoment({ time, utcOffset }: Moment): string {
  return new Date(time + utcOffset * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

/** A solve that was given up counts as Infinity, and is "DNF" to speed-solvers. */
export function formatScore(variant: Variant, score: number | undefined): string {
  if (score === undefined) return '-';
  return score === Infinity ? 'DNF' : scoringOf(variant).format(score);
}

/** What a game counts for, with its level if that ranks first. */
export function formatResult(game: Summary | undefined): string {
  if (!game) return '-';
  const score = formatScore(game, game.status === 'playing' ? game.score : resultOf(game));
  return scoringOf(game).reaches === 'level' ? `L${game.reached} ${score}` : score;
}

export function describeVariant({ game, rules }: Variant): string {
  return `${game.title} ${game.describeRules(rules)}`.trimEnd();
}

export function describeGame(summary: Variant & Pick<Summary, 'daily' | 'isChallenge'>): string {
  if (summary.isChallenge) return `Challenge ${summary.game.title}`;
  return summary.daily ? `Daily ${summary.game.title} ${summary.daily.slice(5)}` : describeVariant(summary);
}

export function describeOutcome(game: Summary): string {
  const { best, reaches } = scoringOf(game);
  if (game.status === 'playing') return 'unfinished';
  if (game.status === 'won') return best === 'lowest' && !reaches ? 'solved' : 'won';
  if (game.abandoned) return 'abandoned';
  return reaches === 'level' ? 'game over' : 'lost';
}

/** A board for a screen reader. It is one line, so that it is read whole whenever any of it changes. */
export function readOut(board: Board, wordFor = (value: number): string => String(value)): string {
  const say = (row: number[]): string => row.map((value) => (value ? wordFor(value) : 'blank')).join(', ');
  const lines = rowsOf(board).map((row, index) => `Row ${index + 1}: ${say(row)}.`);
  return lines.join(' ');
}
