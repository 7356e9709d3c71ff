// Exercises whose answer is one move.
import type { Board, Direction } from '../../../../engine/board';
import { type Exercise, isGood, type Verdict, type Verdicts } from '../../../../engine/exercise';
import { capitalize } from '../../../../engine/words';
import { type HabitId, habits, training } from '../../habits';
import type { Rules } from '../../rules';
import { type Chances, gradeMove, percentOf, type Rating, type Ratings, titleOf } from '../grades';
import { countWord, withoutRival } from '../reasons/contrast';
import { typicalLine } from '../review/line';

/** The right answers are at least this far ahead of the others. */
export const clearGap = 0.15;
const followingMoves = 4;

/** The moves above the first clear gap. There are none without such a gap, or if the coach would play one below it. */
export function clearAnswers({ moves, choice }: Omit<Chances, 'measure'>, gap = clearGap): Direction[] {
  const count = moves.findIndex(({ chance }, place) => place > 0 && moves[place - 1].chance - chance >= gap);
  const answers = moves.slice(0, Math.max(0, count)).map(({ move }) => move);
  return choice && !answers.includes(choice) ? [] : answers;
}

/** Any clear answer is right, even one that is some way behind the best. */
export function verdictsOn(
  rules: Rules,
  board: Board,
  ratings: Ratings,
  answers: readonly Direction[] = [],
): Verdicts {
  const most = percentOf(ratings.moves[0].chance);
  const verdictOn = ({ move, chance, reason }: Rating): Verdict => {
    const grade = gradeMove(ratings, move) ?? 'good';
    const figure = `${titleOf(ratings.measure)}: ${percentOf(chance)}%${percentOf(chance) < most ? `, where ${most}% is possible` : ''}.`;
    if (isGood(grade) || answers.includes(move))
      return { grade: grade === 'best' ? grade : 'good', text: `${reason} ${figure}` };
    const { seed, line } = typicalLine(board, move, rules, followingMoves);
    const follows = { seed, moves: line.map(({ played }) => played) };
    return { grade, text: `${withoutRival(reason)} ${figure}`, follows };
  };
  return Object.fromEntries(ratings.moves.map((rating) => [rating.move, verdictOn(rating)]));
}

export function ideaOf(topic: HabitId): string[] {
  return habits.flatMap(({ id, paragraphs }) => (id === topic ? paragraphs.slice(0, -1) : []));
}

export function flagsOf({ twos }: Rules): Exercise['flags'] {
  return { mode: 'classic', difficulty: String(twos) };
}

/** `answers` are the board's clear ones. */
export function findTheMove(
  rules: Rules,
  ratings: Ratings,
  answers: readonly Direction[],
  { board, topic, source }: Pick<Exercise, 'board' | 'source'> & { readonly topic: HabitId },
): Exercise {
  const aim = ratings.measure.goal ? `your chance of ${ratings.measure.goal}` : 'you safe';
  const right =
    answers.length === 1 ? 'One move keeps' : `${capitalize(countWord(answers.length))} moves keep`;
  return {
    kind: 'move',
    ...{ training: training.id, board, topic, source, flags: flagsOf(rules), idea: ideaOf(topic) },
    task: `${right} ${aim}. ${ratings.moves.length - answers.length === 1 ? 'The other gives' : 'The others give'} much away.`,
    verdicts: verdictsOn(rules, board, ratings, answers),
  };
}
