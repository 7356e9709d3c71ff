import { Text } from 'ink';
import type { ReactElement } from 'react';

export type Fact = readonly [name: string, value: string | number];

/** Names on the left and values on the right. */
export function Facts({
  facts,
  width,
}: {
  readonly facts: readonly (Fact | false)[];
  readonly width: number;
}): ReactElement {
  return (
    <>
      {facts
        .filter((fact) => fact !== false)
        .map(([name, value]) => (
          <Text key={name} wrap="truncate">
            <Text dimColor>{name}</Text> {String(value).padStart(width - name.length - 1)}
          </Text>
        ))}
    </>
  );
}
