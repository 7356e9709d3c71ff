import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { version } from '../../package.json';
import { Logo } from '../ui/components/logo';
import { Page } from '../ui/components/page';
import { type Leaving, useScene } from '../ui/hooks/use-scene';
import { wayOut } from '../ui/routes';
import { useStage } from '../ui/stage';

export function About(): ReactElement {
  const { size } = useStage();
  useScene<Leaving>(
    (_, { key }) => ({ leave: wayOut(key) }),
    () => ({}),
  );
  const gap = Number(size.rows >= 18);
  return (
    <Page keys={['Esc back', 'q quit']}>
      <Logo word="Slidekick" room={size} />
      <Box flexDirection="column" alignItems="center" marginTop={gap} rowGap={gap}>
        <Text bold>Version {version} · MIT licence</Text>
        <Box flexDirection="column" alignItems="center">
          <Text dimColor>We follow the rules of</Text>
          <Text>2048, by Gabriele Cirulli</Text>
          <Text>cursed-2048</Text>
          <Text>SpeedSlide</Text>
          <Text dimColor>These works are not affiliated with us.</Text>
        </Box>
        <Text dimColor>Made with Ink and React.</Text>
      </Box>
    </Page>
  );
}
