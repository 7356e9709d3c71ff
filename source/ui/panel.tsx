import { Box, type BoxProps, Text, type TextProps } from 'ink';
import { createContext, memo, type PropsWithChildren, type ReactElement, useContext } from 'react';
import { clamp } from './input';
import { useLook } from './look';
import { useStage } from './stage';
import { type Swatch, swatchOf, type Tone } from './theme';

const WidthContext = createContext(80);

/** The columns that the nearest page, stack or panel leaves its content. */
export function useWidth(): number {
  return useContext(WidthContext);
}

type StackProps = PropsWithChildren<BoxProps & { readonly width?: number }>;

/** Children one under another. They are told its width, by which they wrap and align their text. */
export function Stack({ children, ...box }: StackProps): ReactElement {
  const outer = useWidth();
  const { width = outer } = box;
  return (
    <Box flexDirection="column" flexShrink={0} {...box} width={width}>
      <WidthContext value={width - 2 * (box.paddingX ?? 0)}>{children}</WidthContext>
    </Box>
  );
}

/** Children side by side; for a screen reader, one after another. */
export function Row(props: PropsWithChildren<BoxProps>): ReactElement {
  return <Box flexShrink={0} {...props} flexDirection={useLook().isSpoken ? 'column' : 'row'} />;
}

/** Text in one of the theme's tones. */
export function Toned({ tone, ...text }: TextProps & { readonly tone?: Tone }): ReactElement {
  const { tones } = useLook().theme;
  return <Text color={tone && tones[tone]} {...text} />;
}

/** Text in the colours of a tile. */
export function Chip({ swatch = {}, bold, ...text }: TextProps & { readonly swatch?: Swatch }): ReactElement {
  const { color, background, isNeverBold } = swatch;
  return <Text color={color} backgroundColor={background} bold={bold && !isNeverBold} {...text} />;
}

type PanelProps = StackProps & { readonly title?: string; readonly tone?: Tone };

/** The columns that a panel's border and padding take. */
export const panelInset = 4;

/** A box with its title in the top border. A tone makes it stand out. */
export function Panel({ title, tone, height, flexGrow, ...inside }: PanelProps): ReactElement {
  const { theme, tileStyle } = useLook();
  const outer = useWidth();
  const { width = outer } = inside;
  return (
    <Box
      {...{ width, height, flexGrow }}
      flexDirection="column"
      flexShrink={0}
      borderStyle={tone && tileStyle === 'outline' ? 'bold' : 'round'}
      borderColor={tone && theme.tones[tone]}
      borderDimColor={!tone}
    >
      {title && (
        <Box position="absolute" marginTop={-1} marginLeft={1}>
          <Toned tone={tone} bold={tone !== undefined} dimColor={!tone}>{` ${title} `}</Toned>
        </Box>
      )}
      <Stack flexGrow={1} flexShrink={1} paddingX={1} {...inside} width={width - 2} />
    </Box>
  );
}

export type Fact = readonly [name: string, value: string, tone?: Tone];

/** Names on the left and values on the right. */
export function Facts({ facts }: { readonly facts: readonly (Fact | false)[] }): ReactElement[] {
  const width = useWidth();
  return facts
    .filter((fact) => fact !== false)
    .map(([name, value, tone], index) => (
      <FactLine key={index} name={name} value={value.padStart(width - name.length - 1)} tone={tone} />
    ));
}

const FactLine = memo(function FactLine(fact: { name: string; value: string; tone?: Tone }): ReactElement {
  return (
    <Text wrap="truncate">
      <Text dimColor>{fact.name}</Text> <Toned tone={fact.tone}>{fact.value}</Toned>
    </Text>
  );
});

/** `share` and `notch` are from 0 to 1. */
type BarProps = Readonly<{ share: number; notch?: number; width: number; tone?: Tone }>;

export const Bar = memo(function Bar({ share, notch, width, tone = 'accent' }: BarProps): ReactElement {
  const filled = Math.ceil(clamp(share, 0, 1) * width);
  const notchAt = notch === undefined ? -1 : Math.ceil(notch * width);
  const cells = Array.from({ length: width }, (_, x) => (x === notchAt ? '┃' : x < filled ? '━' : '─'));
  return (
    <Text aria-hidden>
      <Toned tone={tone}>{cells.slice(0, filled).join('')}</Toned>
      <Text dimColor>{cells.slice(filled).join('')}</Text>
    </Text>
  );
});

type ButtonProps = { readonly label: string; readonly isChosen?: boolean };

/** What Enter or another key would do, drawn to be noticed. */
export function Button({ label, isChosen = true }: ButtonProps): ReactElement {
  const swatch = swatchOf(16, useLook().theme);
  if (!isChosen) return <Text dimColor>{` ${label} `}</Text>;
  return <Chip swatch={swatch} inverse={!swatch.background} bold>{` ${label} `}</Chip>;
}

/** A key and what it does, from text such as "u undo". It names the letter that works on the player's keyboard. */
export function KeyHint({ hint }: { readonly hint: string }): ReactElement {
  const [key, ...meaning] = hint.split(' ');
  return (
    <Text>
      <Toned bold tone="accent">{`${useStage().keymap.show(key)} `}</Toned>
      <Text dimColor>{meaning.join(' ')}</Text>
    </Text>
  );
}

/** The key to press next, from text such as "v review". The keys line says it to a screen reader. */
export function KeyButton({ hint }: { readonly hint: string }): ReactElement | false {
  const { keymap } = useStage();
  return !useLook().isSpoken && <Button label={hint.replace(/^\S+/, (key) => `${keymap.show(key)} `)} />;
}

type ParagraphProps = Readonly<{ text: string; tone?: Tone; isQuiet?: boolean }>;

export function Paragraph({ text, tone, isQuiet }: ParagraphProps): ReactElement {
  const lines = wrapWords(text, useWidth());
  return (
    <Toned tone={tone} dimColor={isQuiet} aria-label={text}>
      {lines.join('\n')}
    </Toned>
  );
}

/** Ink's own wrapping keeps the space at which it breaks, which leaves some lines indented. */
export function wrapWords(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S{${width}}`, 'g')) ?? [];
}
