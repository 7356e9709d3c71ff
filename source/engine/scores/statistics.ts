import type { Rules } from '../../games/index';
import { averageOf } from '../../games/sprint/averages';
import { bestOf, groupByRules, solveTimes } from './bests';
import { isFinished, type Summary } from './summary';

export type Statistics<Game extends Summary = Summary> = {
  readonly rules: Rules;
  readonly best?: Game;
  /** Newest first. */
  readonly finished: readonly Game[];
  readonly abandoned: number;
  /** From 0 to 1. A SpeedSlide run has no win to count. */
  readonly winRate?: number;
  readonly ao5?: number;
  readonly ao12?: number;
};

/** One entry for each set of rules that has a result or a best. */
export function statisticsOf<Game extends Summary>(games: readonly Game[]): Statistics<Game>[] {
  return groupByRules(games)
    .map((group) => {
      const [{ rules }] = group;
      const finished = group.filter(isFinished);
      const wins = finished.filter(({ status }) => status === 'won').length;
      const times = rules.game === 'sprint' ? solveTimes(group) : [];
      return {
        rules,
        best: bestOf(group),
        finished,
        abandoned: finished.filter(({ abandoned }) => abandoned).length,
        winRate: rules.game === 'speedslide' || finished.length === 0 ? undefined : wins / finished.length,
        ao5: averageOf(5, times),
        ao12: averageOf(12, times),
      };
    })
    .filter(({ best, finished }) => best !== undefined || finished.length > 0);
}

/** How many games ended with each highest tile or level, highest first. */
export function reachedCounts(games: readonly Summary[]): { reached: number; count: number }[] {
  const counts = new Map<number, number>();
  for (const { reached } of games) counts.set(reached, (counts.get(reached) ?? 0) + 1);
  return [...counts].map(([reached, count]) => ({ reached, count })).sort((a, b) => b.reached - a.reached);
}
