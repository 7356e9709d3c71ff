import { rules2048 } from '../../games/2048/rules';
import { seedFrom } from '../random';
import type { Setup } from '../recording';
import type { Moment, Played, Summary } from './summary';

export const dailyGames = ['2048', 'sprint'] as const;
export type DailyGame = (typeof dailyGames)[number];

const msPerDay = 86_400_000;

/** The date on the player's calendar, as YYYY-MM-DD. */
export function dateOf({ time, utcOffset }: Moment): string {
  return new Date(time + utcOffset * 60_000).toISOString().slice(0, 10);
}

/** The attempts at one daily game, newest first. */
export function attemptsAt<Game extends Summary>(
  games: readonly Game[],
  game: DailyGame,
  date: string,
): Game[] {
  return games.filter(({ daily, rules }) => daily === date && rules.game === game);
}

export function dailySetup(game: DailyGame, date: string, games: readonly Summary[]): Setup {
  return {
    rules: game === '2048' ? rules2048('classic') : { game, size: 4 },
    seed: seedFrom(`daily/${game}/${date}`),
    fair: attemptsAt(games, game, date).length === 0,
    daily: date,
  };
}

/** The days in a row with a finished daily game, up to today or yesterday. */
export function streakOf(games: readonly Played[], now: Moment): number {
  const days = games
    .flatMap(({ daily, status, abandoned, time, utcOffset }) =>
      daily && status !== 'playing' && !abandoned ? [{ day: dayNumber(daily), time, utcOffset }] : [],
    )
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
