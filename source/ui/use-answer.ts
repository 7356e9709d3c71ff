import { useEffect, useEffectEvent, useState } from 'react';
import type { Questions } from '../engine/coach';
import type { Listener } from '../engine/questions';
import type { Variant } from '../engine/scores';
import { useStage } from './stage';

/** `useAnswer`, for the questions of one kind of coach. */
export type UseAnswer<Asked extends Questions> = <Name extends keyof Asked & string>(
  variant: Variant,
  name: Name,
  input: Parameters<Asked[Name]>[1] | false | undefined,
  listener?: Partial<Listener<Awaited<ReturnType<Asked[Name]>>>>,
) => Awaited<ReturnType<Asked[Name]>> | undefined;

/**
 * Puts a question to the coach for as long as there is an `input`, and again whenever that changes. A question that
 * is no longer wanted is cancelled. Gives the answer once it has come.
 */
export function useAnswer<Answer>(
  variant: Variant,
  name: string,
  input: object | false | undefined,
  listener?: Partial<Listener<Answer>>,
): Answer | undefined {
  const { askCoach } = useStage().services;
  const key = input ? JSON.stringify(input) : undefined;
  const [known, setKnown] = useState<{ key?: string; answer: Answer }>();

  const ask = useEffectEvent(() => {
    if (!input) return undefined;
    return askCoach<Answer>(variant, name, input, {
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
