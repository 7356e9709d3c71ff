import { Text } from 'ink';
import type { ReactElement } from 'react';
import { hashText } from '../../engine/random';
import { easeOut, useElapsed } from '../hooks/use-elapsed';
import { useLook } from '../look/look';

const fallMs = 900;
const pieces = '*•+·';
const tones = ['gold', 'accent', 'good', 'magic', 'bad'] as const;

/** Falls for a moment, and then lies still. */
export function Confetti({
  columns,
  rows,
}: {
  readonly columns: number;
  readonly rows: number;
}): ReactElement | null {
  const { theme, isSpoken } = useLook();
  const fallen = Math.floor(14 * easeOut(useElapsed(true, fallMs) / fallMs));
  if (isSpoken) return null;
  return (
    <Text>
      {Array.from({ length: rows * columns }, (_, cell) => {
        const [x, y] = [cell % columns, Math.floor(cell / columns)];
        const hash = hashText(`${x},${y - fallen}`);
        const lineBreak = x === 0 && y > 0 ? '\n' : '';
        if (hash % 4 > 0) return `${lineBreak} `;
        return (
          <Text key={cell} color={theme.tones[tones[hash % tones.length]]}>
            {lineBreak + pieces[(hash >>> 8) % pieces.length]}
          </Text>
        );
      })}
    </Text>
  );
}
