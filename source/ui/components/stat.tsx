import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useLook } from '../look/look';
import { swatchOf } from '../look/theme';

export type StatProps = {
  readonly label: string;
  readonly value: string;
  /** Shown beside the label, such as "+16". */
  readonly note?: string;
  readonly isRecord?: boolean;
  /** One line of text in place of a box. */
  readonly isCompact?: boolean;
};

export const statWidth = 13;

/** A figure with its name. */
export const Stat = memo(function Stat({
  label,
  value,
  note = '',
  isRecord = false,
  isCompact = false,
}: StatProps): ReactElement {
  const { theme, tileStyle, isSpoken } = useLook();
  const name = isRecord ? `${label} ★` : label;
  if (isSpoken) return <Text>{`${label} ${value}${isRecord ? ', a new best' : ''}.`}</Text>;
  if (isCompact) {
    return (
      <Text wrap="truncate">
        <Text dimColor>{name}</Text>{' '}
        <Text bold color={isRecord ? theme.tones.gold : undefined}>
          {value}
        </Text>
      </Text>
    );
  }

  const inside = statWidth - 2;
  const heading = name + (name.length + note.length < inside ? note : '').padStart(inside - name.length);
  const figure = value.padStart(inside);
  if (tileStyle === 'outline') {
    return <Text>{`╭${'─'.repeat(inside)}╮\n│${heading}│\n│${figure}│\n╰${'─'.repeat(inside)}╯`}</Text>;
  }
  const { face, ink, shunsBold } = isRecord ? swatchOf(2048, theme) : theme.panel;
  const edge = (tileStyle === 'solid' ? '▄' : ' ').repeat(statWidth);
  return (
    <Box flexDirection="column">
      <Text color={face}>{edge}</Text>
      <Text color={ink} backgroundColor={face}>{` ${heading} `}</Text>
      <Text color={ink} backgroundColor={face} bold={!shunsBold}>{` ${figure} `}</Text>
      {tileStyle === 'solid' && (
        <Text color={face} inverse>
          {edge}
        </Text>
      )}
    </Box>
  );
});
