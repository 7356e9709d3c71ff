import { Box, Text } from 'ink';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Logo } from '../ui/components/logo';
import { useStage } from '../ui/stage';

type Props = Pick<ComponentProps<typeof Logo>, 'offsetOf'> & {
  /** How much of the line under the logo is written, from 0 to 1. */
  readonly written?: number;
  readonly children?: ReactNode;
};

const tagline = '2048 and sliding puzzles, with a coach';
const menuRows = 8;

/** The logo over room for the menu, so that the title ends exactly where the menu begins. */
export function Masthead({ offsetOf, written = 1, children }: Props): ReactElement {
  const { size } = useStage();
  return (
    <>
      <Logo word="Slidekick" room={size} offsetOf={offsetOf} />
      {size.rows >= 16 && (
        <Box marginBottom={size.rows >= 20 ? 2 : 1} marginTop={Number(size.rows >= 20)}>
          <Text dimColor>{tagline.slice(0, written * tagline.length).padEnd(tagline.length)}</Text>
        </Box>
      )}
      <Box height={menuRows} flexShrink={0}>
        {children}
      </Box>
    </>
  );
}
