import { Box, Text } from 'ink';
import { Fragment, memo, type ReactElement, useState, useSyncExternalStore } from 'react';
import { useLook } from './look';
import { KeyHint, Toned, wrapWords } from './panel';
import { useStage } from './stage';
import type { Tone } from './theme';

// The last two lines of every page: what is going on, and the keys.

/** `isQuestion` is for what needs an answer. A quiet status gives way to a warning about the player's data. */
export type StatusText = Readonly<{ text: string; tone?: Tone; isQuestion?: boolean; isQuiet?: boolean }>;

export function StatusLine(props: { readonly status?: StatusText; readonly rows: number }): ReactElement {
  const { status: own, rows } = props;
  const { services, size, news } = useStage();
  const { subscribe, list } = services.folder.notices;
  const notice = useSyncExternalStore(subscribe, () => list().at(-1));
  const status: StatusText | undefined = news && !own?.isQuestion ? { text: news, tone: 'accent' } : own;
  const shown: StatusText | undefined =
    notice && (status?.isQuiet ?? !status) ? { text: notice.brief, tone: 'bad' } : status;
  const { text = '', tone, isQuestion, isQuiet } = shown ?? {};
  if (services.isSpoken) return isQuestion ? <SpokenQuestion key={text} text={text} /> : <Text>{text}</Text>;
  const wrapped = rows > 1 ? wrapWords(text, size.columns) : [text];
  const lines = [...wrapped.slice(0, rows - 1), wrapped.slice(rows - 1).join(' ')]
    .filter(Boolean)
    .map((line) => dropParts(line, size.columns))
    .map((line) => (isQuestion && line.length + 2 <= size.columns ? ` ${line} ` : line));
  return (
    <Box height={rows} flexShrink={0} flexDirection="column" justifyContent="flex-end">
      {lines.map((line, row) => (
        <Box key={row} paddingLeft={(size.columns - line.length) >> 1}>
          <Toned tone={tone} inverse={isQuestion} dimColor={isQuiet}>
            {line}
          </Toned>
        </Box>
      ))}
    </Box>
  );
}

/** Only new lines are read out, so a key that is no answer has the question put in other words. */
function SpokenQuestion({ text }: { readonly text: string }): ReactElement {
  const { presses } = useStage();
  const [askedAt] = useState(presses);
  const reminder = (presses - askedAt) % 2 === 1 ? 'That key does nothing here.' : 'Still waiting.';
  return <Text>{presses > askedAt ? `${reminder} ${text}` : text}</Text>;
}

/** Drops whole parts of "a · b · c" from the end. The first is cut short, or with `isOptional` dropped too. */
export function dropParts(text: string, columns: number, isOptional = false): string {
  if (text.length <= columns) return text;
  const end = text.lastIndexOf(' · ', columns);
  return end > 0 ? text.slice(0, end) : isOptional ? '' : `${text.slice(0, columns - 1)}…`;
}

const mostKeys = 6;

/** The keys that the last line names. Where there are too many it keeps Esc, and ends with the `?` that lists them all. */
function briefly(keys: readonly string[], width: number): string[] {
  const help = keys.filter((hint) => hint.startsWith('?'));
  if (help.length === 0 && keys.length > mostKeys) help.push('? keys');
  const others = keys.filter((hint) => !help.includes(hint));
  const room = mostKeys - help.length;
  const exit = others.slice(room).filter((hint) => hint.startsWith('Esc'));
  const first = [...others.slice(0, room - exit.length), ...exit];
  const fitting = first.filter(
    (_, last) => [...first.slice(0, last + 1), ...help].join('  ').length <= width,
  );
  return [...fitting, ...help];
}

const spokenKeys: Partial<Record<string, string>> = {
  '←↑↓→': 'arrows',
  '↑↓': 'up and down',
  '←→': 'left and right',
};

/** `keys` has one to a line, as an array would be new at each render. */
export const KeyBar = memo(function KeyBar({ keys }: { readonly keys: string }): ReactElement {
  const { isSpoken } = useLook();
  const { keymap, size, listsKeys } = useStage();
  const all = keys.split('\n');
  const shown = isSpoken && listsKeys ? all : briefly(all, isSpoken ? Infinity : size.columns);
  if (isSpoken) {
    const hints = shown.map((hint) => hint.replace(/^\S+/, (key) => spokenKeys[key] ?? keymap.show(key)));
    return <Text>{`${listsKeys ? 'All keys' : 'Keys'}: ${hints.join(', ')}.`}</Text>;
  }
  const gap = shown.join('   ').length <= size.columns - 2 ? '   ' : '  ';
  return (
    <Box height={1} flexShrink={0} paddingLeft={(size.columns - shown.join(gap).length) >> 1}>
      <Text>
        {shown.map((hint, index) => (
          <Fragment key={hint}>
            {index > 0 && gap}
            <KeyHint hint={hint} />
          </Fragment>
        ))}
      </Text>
    </Box>
  );
});
