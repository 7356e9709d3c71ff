import { useEffect, useEffectEvent, useState } from 'react';
import type { AnswerTo, InputOf, Listener, Question } from '../engine/questions';
import type { Variant } from '../engine/scores';
import { useStage } from './stage';

/**
 * Puts a question to the coach for as long as there is an `input`, and again whenever that changes. A question that
 * is no longer wanted is cancelled. Gives the answer once it has come.
 */
export function useAnswer<Name extends Question>(
  variant: Variant,
  name: Name,
  input: InputOf<Name> | false | undefined,
  listener?: Partial<Listener<Name>>,
): AnswerTo<Name> | undefined {
  const { askCoach } = useStage().services;
  const key = input ? JSON.stringify(input) : undefined;
  const [known, setKnown] = useState<{ key?: string; answer: AnswerTo<Name> }>();

  const ask = useEffectEvent(() => {
    if (!input) return undefined;
    return askCoach(variant, name, input, {
      onProgress: listener?.onProgress,
      onAnswer(answer) {
        setKnown({ key, answer });
        listener?.onAnswer?.(answer);
      },
    });
  });
  useEffect(() => (key === undefined ? undefined : ask()), [key]);

  return key !== undefined && known?.key === key ? known.answer : undefined;
}
