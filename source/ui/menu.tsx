import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import textWidth, { fitText } from '../terminal/characters';
import { clamp } from './input';
import { useLook } from './look';
import { Button, Panel, Toned, useWidth } from './panel';
import { useClicks } from './use-clicks';

/** A letter in brackets, as in "[N]ew Game", is the entry's key. A value stands flush right. */
type Label = string | readonly [name: string, value: string];

type Props<Item> = {
  readonly items: readonly Item[];
  readonly labelOf: (item: Item, isChosen: boolean) => Label;
  readonly cursor: number;
  /** The cursor's value at the first item, where the scene has other things to choose before it. */
  readonly offset?: number;
  /** A longer list scrolls. */
  readonly height?: number;
  readonly isRow?: boolean;
};

/** A list that scrolls keeps its cursor in the middle. */
export function firstShown(cursor: number, count: number, height: number): number {
  return clamp(cursor - (height >> 1), 0, Math.max(0, count - height));
}

export function Menu<Item>(props: Props<Item>): ReactElement {
  const { items, labelOf, offset = 0, height = items.length, isRow } = props;
  const width = useWidth();
  const cursor = props.cursor - offset;
  const first = firstShown(cursor, items.length, height);
  const labels = items.slice(first, first + height).map((item, row) => {
    const label = labelOf(item, first + row === cursor);
    return typeof label === 'string' ? label : label[0].padEnd(width - 4 - textWidth(label[1])) + label[1];
  });

  if (useLook().isSpoken) {
    const plain = labels.map((label) => label.replace(/\[(.)\]/, '$1').replace(/[ ▸]+$/, ''));
    const choice =
      cursor in items ? `Selected: ${plain[cursor - first]}, ${cursor + 1} of ${items.length}.` : '';
    return <Text>{[...(height >= items.length ? plain : []), choice].join('\n')}</Text>;
  }
  const layout = isRow ? ({ flexWrap: 'wrap' } as const) : ({ flexDirection: 'column' } as const);
  return (
    <Box {...layout} justifyContent="center" width={width} flexShrink={0}>
      {labels.map((text, index) => {
        const isChosen = first + index === cursor;
        const label = isRow ? text : fitText(`${isChosen ? '▸' : ' '} ${text}`, width - 2);
        return <MenuItem key={index} target={offset + first + index} {...{ label, isChosen, isRow }} />;
      })}
    </Box>
  );
}

type ItemProps = Readonly<{ label: string; isChosen: boolean; target: number; isRow?: boolean }>;

function MenuItem({ label, isChosen, target, isRow }: ItemProps): ReactElement {
  const box = useClicks(() => target);
  const [, key = '', rest = label] = /^(\[.\])(.*)/.exec(label) ?? [];
  // Neighbours in a row share the space between them, which the chosen one paints.
  return (
    <Box ref={box} flexShrink={0} marginRight={isRow ? -1 : 0} paddingX={Number(!isChosen)}>
      {isChosen ? (
        <Button label={label} />
      ) : (
        <Text>
          <Toned tone="accent">{key}</Toned>
          {rest}
        </Text>
      )}
    </Box>
  );
}

/** `heading` has the titles of a table's columns. */
type PanelProps = { readonly title?: string; readonly heading?: string; readonly width?: number };

export function MenuPanel<Item>({ title, heading, width, ...menu }: Props<Item> & PanelProps): ReactElement {
  return (
    <Panel title={title} tone="accent" width={width} paddingX={0}>
      {heading && <Text dimColor aria-hidden>{`   ${heading}`}</Text>}
      <Menu {...menu} />
    </Panel>
  );
}
