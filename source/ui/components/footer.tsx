import { Box, Text } from 'ink';
import { Fragment, memo, type ReactElement, useSyncExternalStore } from 'react';
import { useLook } from '../look/look';
import type { Tone } from '../look/theme';
import { useStage } from '../stage';

/** `isBanner` is for what needs an answer. A quiet status gives way to a warning about the player's data. */
export type Status = {
  readonly text: string;
  readonly tone?: Tone;
  readonly isBanner?: boolean;
  readonly isQuiet?: boolean;
  /** Drawn before the text. */
  readonly lead?: ReactElement;
};

/** Keys as "u undo", the most needed first: those that do not fit are dropped from the end. */
export type Keys = readonly (string | false)[];

export const footerRows = 2;

/** The two lines at the foot of every screen: what is going on, and the keys. */
export function Footer({ status, keys }: { readonly status?: Status; readonly keys: Keys }): ReactElement {
  const { services, size } = useStage();
  const { theme, isSpoken } = useLook();
  const notice = useSyncExternalStore(services.notices.subscribe, services.notices.list).at(-1);
  const shown: Status | undefined =
    notice && (status?.isQuiet ?? !status) ? { text: notice.brief, tone: 'bad' } : status;
  const text = fitted(shown?.text ?? '', isSpoken ? Infinity : size.columns);
  return (
    <Box flexDirection="column" alignItems="center" height={footerRows} flexShrink={0}>
      <Text
        color={shown?.tone && theme.tones[shown.tone]}
        inverse={shown?.isBanner}
        bold={!shown?.isQuiet && !theme.shunsBold}
        dimColor={shown?.isQuiet}
      >
        {shown?.lead && <>{shown.lead} </>}
        {(shown?.isBanner && text.length + 2 <= size.columns ? ` ${text} ` : text) || ' '}
      </Text>
      <KeyBar keys={keys.filter(Boolean).join('\n')} width={size.columns} />
    </Box>
  );
}

/** Drops whole parts of "a · b · c" from the end, and cuts only the first. */
function fitted(text: string, columns: number): string {
  const end = text.length > columns ? text.lastIndexOf(' · ', columns) : -1;
  return text.slice(0, end > 0 ? end : columns);
}

const KeyBar = memo(function KeyBar({
  keys,
  width,
}: {
  readonly keys: string;
  readonly width: number;
}): ReactElement {
  const { theme, isSpoken } = useLook();
  const all = keys.split('\n');
  if (isSpoken)
    return (
      <Text>{`Keys: ${all.join(', ').replace('←↑↓→', 'arrows').replace('↑↓', 'up and down').replace('←→', 'left and right')}.`}</Text>
    );
  const fitting = all.filter((_, index) => all.slice(0, index + 1).join('  ').length <= width);
  return (
    <Text>
      {fitting.map((hint, index) => {
        const [key, ...meaning] = hint.split(' ');
        return (
          <Fragment key={hint}>
            {index > 0 && '  '}
            <Text bold color={theme.tones.accent}>
              {key}
            </Text>{' '}
            <Text dimColor>{meaning.join(' ')}</Text>
          </Fragment>
        );
      })}
    </Text>
  );
});
