import { modes } from '../games/2048/rules';
import type { GameName, Rules } from '../games/index';
import type { Summary } from '../engine/scores/summary';

// The words for games and results that the screens and the commands share.

export const gameTitles: Record<GameName, string> = {
  '2048': '2048',
  speedslide: 'SpeedSlide',
  sprint: 'Sprint',
};

export function describeRules(rules: Rules): string {
  if (rules.game === 'speedslide') return rules.debug ? 'SpeedSlide debug' : 'SpeedSlide';
  const size = `${rules.size}×${rules.size}`;
  if (rules.game === 'sprint') return `Sprint ${size}`;
  return `2048 ${rules.mode} ${size}${rules.twos === modes[rules.mode].twos ? '' : ` ${rules.twos}%`}`;
}

export function describeGame({ rules, daily }: Summary): string {
  return daily ? `Daily ${gameTitles[rules.game]} ${daily.slice(5)}` : describeRules(rules);
}

/** Not `toLocaleString`, whose first call takes longer than drawing the board. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** As 9.87 or 1:09.87. An unfinished solve is Infinity, and "DNF" to speed solvers. */
export function formatTime(ms: number, decimals = 2): string {
  if (ms === Infinity) return 'DNF';
  const seconds = (Math.floor((ms % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals).toFixed(decimals);
  return ms < 60_000 ? seconds : `${Math.floor(ms / 60_000)}:${seconds.replace(/^\d(?!\d)/, '0$&')}`;
}

export function formatScore({ rules, score }: Pick<Summary, 'rules' | 'score'>): string {
  return rules.game === 'sprint' ? formatTime(score) : formatCount(score);
}

export function describeBest(best: Summary): string {
  return best.rules.game === 'speedslide' ? `L${best.reached - 2} ${formatScore(best)}` : formatScore(best);
}

export function describeOutcome({ rules, status, abandoned, reached }: Summary): string {
  if (status === 'playing') return 'unfinished';
  if (status === 'won') return rules.game === 'sprint' ? 'solved' : 'won';
  if (abandoned) return 'abandoned';
  return rules.game === 'speedslide' ? `level ${reached - 2}` : 'lost';
}

/** As 2026-12-25 14:05, on the clock that the player had at the time. */
export function formatMoment(time: number, utcOffset: number): string {
  return new Date(time + utcOffset * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

/** A board's cells for the ear. It is one line, so that it is read whole whenever any of it changes. */
export function readOut(cells: readonly string[]): string {
  const side = Math.sqrt(cells.length);
  return Array.from(
    { length: side },
    (_, row) => `Row ${row + 1}: ${cells.slice(row * side, (row + 1) * side).join(', ')}.`,
  ).join(' ');
}
