import { type ComponentProps, type ReactElement, useState } from 'react';
import { useElapsed } from './animation';
import { BigText } from './big-text';
import { clamp } from './input';
import { formatCount } from './wording';

type Props = Omit<ComponentProps<typeof BigText>, 'text'> & { readonly value: number };

const rollMs = 100;

/** A number that rolls to each new value. It holds ten digits, or a minus and nine. */
export function ScoreLabel({ value, ...rest }: Props): ReactElement {
  const [roll, setRoll] = useState({ from: value, to: value });
  if (roll.to !== value) setRoll({ from: roll.to, to: value });
  const share = useElapsed(Math.abs(roll.to - roll.from) > 1 ? roll : undefined, rollMs) / rollMs;
  const shown = roll.from + (roll.to - roll.from) * share;
  return <BigText {...rest} text={formatCount(clamp(shown, -999_999_999, 9_999_999_999))} />;
}
