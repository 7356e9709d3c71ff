import type { Board } from './board';
import type { Advice, Coach, Context, MethodStep, Ratings, Review, SelfPlay } from './coach';
import { parseCode } from './code';
import type { Random } from './random';
import type { Variant } from './scores';
import { playedMovesOf } from './timeline';

/** What a coach can be asked, as plain data that can be sent to another thread. */
type Questions = {
  advise: { input: { board: Board; ms: number }; answer: Advice };
  rate: { input: { board: Board }; answer: Ratings | undefined };
  rateExactly: { input: { board: Board }; answer: Ratings | undefined };
  nextStep: { input: { board: Board; hidden?: readonly number[] }; answer: MethodStep | undefined };
  review: { input: { code: string }; answer: Review | undefined };
  play: { input: { seed: Random; effort: number }; answer: SelfPlay | undefined };
};

export type Question = keyof Questions;
export type InputOf<Name extends Question> = Questions[Name]['input'];
export type AnswerTo<Name extends Question> = Questions[Name]['answer'];

export type Listener<Name extends Question> = {
  readonly onAnswer: (answer: AnswerTo<Name>) => void;
  /** `isBuilding` tells that the share is of tables which the answer has to wait for. */
  readonly onProgress?: (share: number, isBuilding?: boolean) => void;
};

/** Returns a function that withdraws the question, after which the listener hears no more. */
export type AskCoach = <Name extends Question>(
  variant: Variant,
  name: Name,
  input: InputOf<Name>,
  listener: Listener<Name>,
) => () => void;

const answerers: {
  [Name in Question]: (
    coach: Coach<unknown>,
    variant: Variant,
    input: InputOf<Name>,
    context: Context,
  ) => Promise<AnswerTo<Name>> | AnswerTo<Name>;
} = {
  advise: (coach, { rules }, { board, ms }, context) => coach.advise(rules, board, ms, context),
  rate: (coach, { rules }, { board }, context) => coach.rate?.(rules, board, context),
  rateExactly: (coach, { rules }, { board }, context) => coach.rateExactly?.(rules, board, context),
  nextStep: (coach, _variant, { board, hidden }) => coach.nextStep?.(board, hidden),
  review: (coach, { game, rules }, { code }, context) =>
    coach.review(rules, playedMovesOf(parseCode(code, [game])), context),
  play: (coach, { rules }, { seed, effort }, context) => coach.play?.(rules, seed, effort, context),
};

export async function answer<Name extends Question>(
  variant: Variant,
  name: Name,
  input: InputOf<Name>,
  context: Context,
): Promise<AnswerTo<Name>> {
  return answerers[name](await variant.game.loadCoach(), variant, input, context);
}
