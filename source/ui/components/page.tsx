import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { fits, smallestWindow } from '../look/geometry';
import { useLook } from '../look/look';
import { useStage } from '../stage';
import { Centred } from './centred';
import { Footer, type Keys, type Status } from './footer';
import { TooSmall } from './too-small';

type Props = {
  readonly title?: string;

  readonly status?: Status;
  readonly keys: Keys;
  readonly children: ReactNode;
};

/** A scene that is not a game: a title and its content in the middle of the window, over the footer. */
export function Page({ title, status, keys, children }: Props): ReactElement {
  const { size } = useStage();
  const { theme, isSpoken } = useLook();
  if (!fits(smallestWindow, size)) return <TooSmall needs={smallestWindow} />;
  const rule = isSpoken || size.columns < 60 ? '' : '─'.repeat(6);
  return (
    <>
      <Centred>
        {title && (
          <Box marginBottom={size.rows >= 16 ? 1 : 0} flexShrink={0}>
            <Text wrap="truncate" color={theme.tones.accent}>
              {rule} <Text bold>{title}</Text> {rule}
            </Text>
          </Box>
        )}
        {children}
      </Centred>
      <Footer status={status} keys={keys} />
    </>
  );
}
