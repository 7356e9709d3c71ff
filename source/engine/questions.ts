import type { Host, Questions } from './coach';
import { parseCode } from './code';
import type { Exercise } from './exercise';
import type { SetRequest } from './schedule';
import type { Variant } from './scores';
import { playedMovesOf } from './timeline';

export type Listener<Answer> = {
  readonly onAnswer: (answer: Answer) => void;
  readonly onProgress?: (share: number) => void;
};

/** Returns a function that withdraws the question, after which the listener hears no more. */
export type AskCoach = <Answer>(
  variant: Variant,
  name: string,
  input: object,
  listener: Listener<Answer>,
) => () => void;

/** Answers one of the coach's own questions, or `review`, which takes a game as its replay code, or `train`. */
export async function answer(variant: Variant, name: string, input: object, host: Host): Promise<unknown> {
  const { game, rules } = variant;
  const coach = await game.loadCoach();
  const review = (_: unknown, { code, isPatient }: { code: string; isPatient: boolean }): unknown =>
    coach.review(rules, playedMovesOf(parseCode(code, [game])), host, isPatient);
  const train = async (_: unknown, request: SetRequest): Promise<Exercise[]> =>
    (await import('./schedule')).chooseSet(game.training, coach, request);
  const questions: Questions = { ...coach.questions, review, train };
  // The types were checked where the question was put.
  return questions[name](rules as never, input as never, host);
}
