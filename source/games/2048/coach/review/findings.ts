import type { Exercise, Findings } from '../../../../engine/exercise';
import type { HabitId } from '../../habits';
import type { Rules } from '../../rules';
import { highestTile } from '../../tiles';
import { rateMoves } from '../ratings';
import { explain } from '../reasons';
import { clearAnswers, findTheMove, flagsOf } from '../training/find-the-move';
import { costliestMoves, isMistake, type WeighedMove } from './course';
import { habitOf } from './lesson';
import { againstBest } from './line';

const mostWeighed = 40;

/** The habit that a mistake broke, by the reason that sets it against the best move. */
function habitAt(rules: Rules, move: WeighedMove): HabitId | undefined {
  return habitOf(move.board, move.played, explain(move.board, rules.twos, againstBest(move), 3)[1].habit);
}

/** Training knows only the games that have a person's chances. `worst` are the review's mistakes, the turning point first. */
export function findingsOf(
  rules: Rules,
  course: readonly WeighedMove[],
  worst: readonly WeighedMove[],
): Findings {
  const human = course.filter(({ chances }) => chances.measure.kind === 'human');
  if (human.length === 0) return {};
  const costs: Partial<Record<HabitId, number>> = {};
  for (const move of costliestMoves(course)
    .filter((each) => isMistake(each) && human.includes(each))
    .slice(0, mostWeighed)) {
    const habit = habitAt(rules, move);
    // A short game would make one slip look like a habit.
    if (habit)
      costs[habit] =
        (costs[habit] ?? 0) + (1e5 * (move.before - move.afterMove)) / Math.max(human.length, 300);
  }
  const sample = course.findLast(({ board, after }) => highestTile(after) > highestTile(board)) ?? human[0];
  return {
    costs,
    sample: { board: sample.after, flags: flagsOf(rules) },
    exercise: exerciseFrom(rules, worst),
  };
}

/** Of the first mistake that has clear answers, and a reason that can be said. */
function exerciseFrom(rules: Rules, worst: readonly WeighedMove[]): Exercise | undefined {
  for (const move of worst) {
    const { board, played, chances } = move;
    const [answers, topic] = [clearAnswers(chances), habitAt(rules, move)];
    if (topic && answers.length > 0 && !answers.includes(played) && chances.measure.kind === 'human')
      return findTheMove(rules, rateMoves(rules, board, chances), answers, { board, topic, source: 'own' });
  }
  return undefined;
}
