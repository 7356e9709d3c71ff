import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';

/** Stacks its children in the middle of the room that is left. */
export function Centred({ children }: { readonly children: ReactNode }): ReactElement {
  // Yoga rounds half rows one way for text and the other for boxes, so only a single box may be centred.
  return (
    <Box flexGrow={1} flexDirection="column" justifyContent="center">
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        {children}
      </Box>
    </Box>
  );
}
