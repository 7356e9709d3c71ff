import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import textWidth, { fitText } from '../terminal/characters';
import { clamp } from './input';
import { useLook } from './look';
import { Button } from './panel';
import { useClicks } from './use-clicks';

type Props<Item> = {
  readonly items: readonly Item[];
  /** A letter in brackets, as in "[N]ew Game", is the entry's key. */
  readonly labelOf: (item: Item, isChosen: boolean) => string;
  readonly cursor: number;
  /** The cursor's value at the first item, where the scene has other things to choose before it. */
  readonly offset?: number;
  readonly width: number;
  /** A longer list scrolls. */
  readonly height?: number;
  readonly direction?: 'column' | 'row';
};

/** A list that scrolls keeps its cursor in the middle. */
export function firstShown(cursor: number, count: number, height: number): number {
  return clamp(cursor - (height >> 1), 0, Math.max(0, count - height));
}

export function Menu<Item>(props: Props<Item>): ReactElement {
  const { items, labelOf, offset = 0, width, height = items.length, direction = 'column' } = props;
  const { isSpoken } = useLook();
  const cursor = props.cursor - offset;
  const first = firstShown(cursor, items.length, height);
  const labels = items.slice(first, first + height).map((item, row) => labelOf(item, first + row === cursor));

  if (isSpoken) {
    const plain = labels.map((label) => label.replace(/\[(.)\]/, '$1').replace(/[ ▸]+$/, ''));
    return (
      <Box flexDirection="column">
        {height >= items.length && <Text>{plain.join('\n')}</Text>}
        {cursor >= 0 && cursor < items.length && (
          <Text>{`Selected: ${plain[cursor - first]}, ${cursor + 1} of ${items.length}.`}</Text>
        )}
      </Box>
    );
  }

  const isRow = direction === 'row';
  return (
    <Box
      flexDirection={direction}
      flexWrap={isRow ? 'wrap' : 'nowrap'}
      justifyContent="center"
      width={width}
      flexShrink={0}
    >
      {labels.map((label, index) => (
        <MenuItem
          key={index}
          label={isRow ? label : fitText(`${first + index === cursor ? '▸' : ' '} ${label}`, width - 2)}
          isChosen={first + index === cursor}
          target={offset + first + index}
          isInRow={isRow}
        />
      ))}
    </Box>
  );
}

type ItemProps = {
  readonly label: string;
  readonly isChosen: boolean;
  readonly target: number;
  readonly isInRow: boolean;
};

function MenuItem({ label, isChosen, target, isInRow }: ItemProps): ReactElement {
  const { theme } = useLook();
  const box = useClicks(() => target);
  const [, key = '', rest = label] = /^(\[.\])(.*)/.exec(label) ?? [];
  // Neighbours in a row share the space between them, which the chosen one paints.
  return (
    <Box ref={box} flexShrink={0} marginRight={isInRow ? -1 : 0}>
      {isChosen ? (
        <Button label={label} />
      ) : (
        <Box marginX={1}>
          <Text>
            <Text color={theme.tones.accent}>{key}</Text>
            {rest}
          </Text>
        </Box>
      )}
    </Box>
  );
}

/** A row of a form: its value has arrows while it is chosen. */
export function formLine(label: string, value: string, isChosen: boolean, width: number): string {
  const shown = isChosen ? `◂ ${value} ▸` : `${value}  `;
  return label.padEnd(width - 4 - textWidth(shown)) + shown;
}
