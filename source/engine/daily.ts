import type { Game } from './game';
import { seedFrom } from './random';
import type { Setup } from './recording';
import type { Moment, Played, Summary } from './scores';

const msPerDay = 86_400_000;
/** A wrong clock is noticed within so many dailies. */
const longestWrongRun = 14;

/** The date on the player's calendar, as YYYY-MM-DD. */
export function dateOf({ time, utcOffset }: Moment): string {
  return new Date(time + utcOffset * 60_000).toISOString().slice(0, 10);
}

/** The attempts at one daily game, newest first. */
export function attemptsAt<Item extends Summary>(games: readonly Item[], game: Game, date?: string): Item[] {
  return games.filter((each) => each.daily === date && each.game === game);
}

/** The first attempt at a daily game. */
export function dailySetup(game: Game, date: string): Setup {
  const seed = seedFrom(`daily/${game.id}/${date}`);
  return { game, rules: game.dailyRules, seed, fair: true, daily: date };
}

export function keepsStreak({ daily, status, abandoned }: Summary): boolean {
  return daily !== undefined && status !== 'playing' && !abandoned;
}

export function addDays(date: string, days: number): string {
  return dateOf({ time: Date.parse(date) + days * msPerDay, utcOffset: 0 });
}

/** The days in a row with a finished daily game, up to today or yesterday. `games` are newest first. */
export function streakOf(games: readonly Played[], now: Moment): number {
  const today = dayNumber(dateOf(now));
  const played = games
    .filter(keepsStreak)
    .map(({ daily = '', time, utcOffset }) => ({ day: dayNumber(daily), time, utcOffset }));
  const excused = excusedDays(played, now);
  // Flying west can bring yesterday back. Any later date came from a wrong clock.
  const days = played.filter(({ day }) => day <= today + 1).sort((a, b) => b.day - a.day);

  let later = { day: today, time: now.time };
  const counted = new Set<number>();
  for (const game of days) {
    if (counted.has(game.day)) continue;
    // Flying east can skip a date, so the later day is also read on the clock that the player had before.
    const atHome = dayNumber(dateOf({ time: later.time, utcOffset: game.utcOffset }));
    if (Math.min(later.day, atHome) - game.day > 1 + (excused.get(game.day) ?? 0)) break;
    counted.add(game.day);
    later = game;
  }
  return counted.size;
}

/**
 * A daily that was finished under a wrong clock has a wrong date, and so leaves a gap at the true one. Such games
 * show by a jump in time and a jump back. This gives their number, by the day of the last game before them.
 */
function excusedDays(played: readonly { day: number; time: number }[], now: Moment): Map<number, number> {
  const times = [now.time, ...played.map(({ time }) => time)];
  const excused = new Map<number, number>();
  for (const [index, { day, time }] of played.entries()) {
    // The games after this one, and then the present, in the order in which they came.
    const next = times.slice(Math.max(0, index - longestWrongRun), index + 1).reverse();
    const isBefore = (other: number): boolean => other < time - msPerDay;
    const skipped = next.findIndex(
      (back, count) =>
        count > 0 &&
        !isBefore(back) &&
        next.slice(0, count).every((wrong) => isBefore(wrong) || wrong > back + msPerDay),
    );
    if (skipped > 0) excused.set(day, skipped);
  }
  return excused;
}

function dayNumber(date: string): number {
  return Date.parse(date) / msPerDay;
}
