import { type ReactElement, useState } from 'react';
import { useElapsed } from '../hooks/use-elapsed';
import { Stat, type StatProps } from './stat';

type Props = Omit<StatProps, 'value' | 'note'> & { readonly value: number; readonly gain?: number };

const rollMs = 100;

/** Ten characters: ten digits, or a minus and nine. */
const clamp = (value: number): number => Math.min(9_999_999_999, Math.max(-999_999_999, value));

/** A number that rolls to each new value. */
export function ScoreLabel({ value, gain = 0, ...stat }: Props): ReactElement {
  const [roll, setRoll] = useState({ from: value, to: value });
  if (roll.to !== value) setRoll({ from: roll.to, to: value });
  const share = useElapsed(Math.abs(roll.to - roll.from) > 1 ? roll : undefined, rollMs) / rollMs;
  const shown = Math.round(roll.from + (roll.to - roll.from) * share);
  return <Stat {...stat} value={String(clamp(shown))} note={gain > 0 ? `+${gain}` : ''} />;
}
