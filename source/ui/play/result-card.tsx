import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Confetti } from '../components/confetti';
import { useLook } from '../look/look';
import type { Tone } from '../look/theme';

type Props = {
  readonly title: string;
  readonly tone: Tone;
  readonly width: number;
  readonly isNewBest: boolean;
  readonly children?: ReactNode;
};

/** Stands beside the board, which stays in view. */
export function ResultCard({ title, tone, width, isNewBest, children }: Props): ReactElement {
  const { theme, isSpoken } = useLook();
  const confetti = (tone !== 'bad' || isNewBest) && <Confetti columns={width} rows={2} />;
  return (
    <Box flexDirection="column" marginTop={1} width={width}>
      {confetti}
      <Box
        flexDirection="column"
        alignItems="center"
        borderStyle={isSpoken ? undefined : 'round'}
        borderColor={theme.tones[tone]}
      >
        <Text bold color={theme.tones[tone]}>
          {title}
        </Text>
        {children}
        {isNewBest && (
          <Text bold color={theme.tones.gold}>
            ★ New best!
          </Text>
        )}
      </Box>
    </Box>
  );
}
