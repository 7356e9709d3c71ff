import { Box, type BoxProps, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { clamp } from './input';
import { useLook } from './look';
import { useStage } from './stage';
import { swatchOf, type Tone } from './theme';

type PanelProps = Pick<
  BoxProps,
  'width' | 'height' | 'flexGrow' | 'alignItems' | 'justifyContent' | 'paddingX'
> & {
  readonly title?: string;
  readonly tone?: Tone;
  readonly children?: ReactNode;
};

/** The columns that a panel's border and padding take. */
export const panelInset = 4;

/** A box with its title in the top border. A tone makes it stand out. */
export function Panel({
  title,
  tone,
  width,
  height,
  flexGrow,
  children,
  ...inside
}: PanelProps): ReactElement {
  const { theme, tileStyle } = useLook();
  const color = tone && theme.tones[tone];
  return (
    <Box
      {...{ width, height, flexGrow }}
      flexDirection="column"
      flexShrink={0}
      borderStyle={tone && tileStyle === 'outline' ? 'bold' : 'round'}
      borderColor={color}
      borderDimColor={!tone}
    >
      {title && (
        <Box position="absolute" marginTop={-1} marginLeft={1}>
          <Text color={color} bold={tone !== undefined} dimColor={!tone}>{` ${title} `}</Text>
        </Box>
      )}
      <Box flexDirection="column" flexGrow={1} paddingX={1} {...inside}>
        {children}
      </Box>
    </Box>
  );
}

/** Children side by side; for a screen reader, one after another. */
export function Row(props: BoxProps & { readonly children: ReactNode }): ReactElement {
  return <Box flexShrink={0} {...props} flexDirection={useLook().isSpoken ? 'column' : 'row'} />;
}

export type Fact = readonly [name: string, value: string, tone?: Tone];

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
        .map(([name, value, tone], index) => (
          <FactLine key={index} {...{ name, value, tone, width }} />
        ))}
    </>
  );
}

const FactLine = memo(function FactLine(props: {
  name: string;
  value: string;
  tone?: Tone;
  width: number;
}): ReactElement {
  const { name, value, tone, width } = props;
  const { theme } = useLook();
  return (
    <Text wrap="truncate">
      <Text dimColor>{name}</Text>{' '}
      <Text color={tone && theme.tones[tone]}>{value.padStart(width - name.length - 1)}</Text>
    </Text>
  );
});

type BarProps = {
  /** From 0 to 1, as is `notch`. */
  readonly share: number;
  readonly notch?: number;
  readonly width: number;
  readonly tone?: Tone;
};

export const Bar = memo(function Bar({ share, notch, width, tone = 'accent' }: BarProps): ReactElement {
  const { theme } = useLook();
  const filled = Math.ceil(clamp(share, 0, 1) * width);
  const notchAt = notch === undefined ? -1 : Math.ceil(notch * width);
  const bar = Array.from({ length: width }, (_, x) => (x === notchAt ? '┃' : x < filled ? '━' : '─')).join(
    '',
  );
  return (
    <Text aria-hidden>
      <Text color={theme.tones[tone]}>{bar.slice(0, filled)}</Text>
      <Text dimColor>{bar.slice(filled)}</Text>
    </Text>
  );
});

/** What Enter or another key would do, drawn to be noticed. */
export function Button({
  label,
  isChosen = true,
}: {
  readonly label: string;
  readonly isChosen?: boolean;
}): ReactElement {
  const { background, color, isNeverBold } = swatchOf(16, useLook().theme);
  if (!isChosen) return <Text dimColor>{` ${label} `}</Text>;
  return (
    <Text color={color} backgroundColor={background} inverse={!background} bold={!isNeverBold}>
      {` ${label} `}
    </Text>
  );
}

/** A key and what it does, from text such as "u undo". It names the letter that works on the player's keyboard. */
export function KeyHint({ hint }: { readonly hint: string }): ReactElement {
  const { theme } = useLook();
  const [key, ...meaning] = hint.split(' ');
  return (
    <Text>
      <Text bold color={theme.tones.accent}>
        {useStage().keymap.show(key)}
      </Text>{' '}
      <Text dimColor>{meaning.join(' ')}</Text>
    </Text>
  );
}

/** The key to press next, from text such as "v review". The keys line says it to a screen reader. */
export function KeyButton({ hint }: { readonly hint: string }): ReactElement {
  const { keymap } = useStage();
  return (
    <Box aria-hidden>
      <Button label={hint.replace(/^\S+/, (key) => `${keymap.show(key)} `)} />
    </Box>
  );
}

type ParagraphProps = {
  readonly text: string;
  readonly width: number;
  readonly tone?: Tone;
  readonly isQuiet?: boolean;
};

export function Paragraph({ text, width, tone, isQuiet }: ParagraphProps): ReactElement {
  const { theme, isSpoken } = useLook();
  return (
    <Text color={tone && theme.tones[tone]} dimColor={isQuiet}>
      {isSpoken ? text : wrapWords(text, width).join('\n')}
    </Text>
  );
}

/** Ink's own wrapping keeps the space at which it breaks, which leaves some lines indented. */
export function wrapWords(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'g')) ?? [];
}
