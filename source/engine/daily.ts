import type { Game } from './game';
import { seedFrom } from './random';
import type { Setup } from './recording';
import type { Moment, Played, Summary } from './scores';

const msPerDay = 86_400_000;

/** The date on the player's calendar, as YYYY-MM-DD. */
export function dateOf({ time, utcOffset }: Moment): string {
  return new Date(time + utcOffset * 60_000).toISOString().slice(0, 10);
}

/** The attempts at one daily game, newest first. */
export function attemptsAt<Item extends Summary>(games: readonly Item[], game: Game, date: string): Item[] {
  return games.filter((each) => each.daily === date && each.game === game);
}

export function dailySetup(game: Game, date: string, games: readonly Summary[]): Setup {
  return {
    game,
    rules: game.dailyRules,
    seed: seedFrom(`daily/${game.id}/${date}`),
    fair: attemptsAt(games, game, date).length === 0,
    daily: date,
  };
}

export function keepsStreak({ daily, status, abandoned }: Summary): boolean {
  return daily !== undefined && status !== 'playing' && !abandoned;
}

export function addDays(date: string, days: number): string {
  return dateOf({ time: Date.parse(date) + days * msPerDay, utcOffset: 0 });
}

/** The days in a row with a finished daily game, up to today or yesterday. */
export function streakOf(games: readonly Played[], now: Moment): number {
  const days = games
    .filter(keepsStreak)
    .map(({ daily = '', time, utcOffset }) => ({ day: dayNumber(daily), time, utcOffset }))
    .sort((a, b) => b.day - a.day);

  let later = { day: dayNumber(dateOf(now)), time: now.time };
  const counted = new Set<number>();
  for (const played of days) {
    if (counted.has(played.day)) continue;
    // Flying east can skip a date, so the later day is also read on the clock that the player had before.
    const atHome = dayNumber(dateOf({ time: later.time, utcOffset: played.utcOffset }));
    if (Math.min(later.day, atHome) - played.day > 1) break;
    counted.add(played.day);
    later = played;
  }
  return counted.size;
}

function dayNumber(date: string): number {
  return Date.parse(date) / msPerDay;
}
