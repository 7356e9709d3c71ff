import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useClicks } from '../hooks/use-clicks';
import { useLook } from '../look/look';
import { swatchOf } from '../look/theme';

type Props<Item> = {
  readonly items: readonly Item[];
  readonly labelOf: (item: Item) => string;
  readonly cursor: number;
  readonly width: number;
  /** A longer list scrolls. */
  readonly height?: number;
};

export function Menu<Item>({
  items,
  labelOf,
  cursor,
  width,
  height = items.length,
}: Props<Item>): ReactElement {
  const { theme, isSpoken } = useLook();
  const first = Math.max(0, Math.min(items.length - height, cursor - Math.floor(height / 2)));
  const labels = items.slice(first, first + height).map(labelOf);
  const box = useClicks(({ x, y }) => (x < width && y < labels.length ? first + y : undefined));

  if (isSpoken) {
    const plain = labels.map((label) => label.replace(/\[(.)\]/, '$1').replace(/[◂▸]/g, ''));
    return (
      <Box flexDirection="column">
        {height === items.length && <Text>{plain.join('\n')}</Text>}
        {items.length > 0 && (
          <Text>{`Selected: ${plain[cursor - first]}, ${cursor + 1} of ${items.length}.`}</Text>
        )}
      </Box>
    );
  }

  const { face, ink, shunsBold } = swatchOf(8, theme);
  return (
    <Box ref={box} flexDirection="column" width={width} flexShrink={0}>
      {labels.map((label, row) => {
        const isChosen = first + row === cursor;
        const line = ` ${isChosen ? '▸' : ' '} ${label}`.padEnd(width).slice(0, width);
        return isChosen ? (
          <Text key={row} bold={!shunsBold} color={ink} backgroundColor={face} inverse={!face}>
            {line}
          </Text>
        ) : (
          <Text key={row}>{line}</Text>
        );
      })}
    </Box>
  );
}
