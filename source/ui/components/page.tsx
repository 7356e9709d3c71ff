import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../../terminal/grid';
import { useLook } from '../look/look';
import { useStage } from '../stage';
import { Centred } from './centred';
import { Footer, type Keys, type Status } from './footer';
import { TooSmall } from './too-small';

type Props = {
  readonly title?: string;
  readonly needs?: Size;
  readonly status?: Status;
  readonly keys: Keys;
  readonly children: ReactNode;
};

const smallestWindow: Size = { columns: 40, rows: 12 };

function fits(needs: Size, room: Size): boolean {
  return needs.columns <= room.columns && needs.rows <= room.rows;
}

/** A scene that is not a game: a title and its content in the middle of the window, over the footer. */
export function Page({ title, needs = smallestWindow, status, keys, children }: Props): ReactElement {
  const { size } = useStage();
  const { theme, isSpoken } = useLook();
  if (!fits(needs, size)) return <TooSmall needs={needs} />;
  const rule = isSpoken ? '' : '─'.repeat(6);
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
