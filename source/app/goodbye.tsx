import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Logo } from '../ui/components/logo';
import { Page } from '../ui/components/page';
import { shareOf } from '../ui/hooks/use-elapsed';
import { useShow } from '../ui/hooks/use-show';
import { useStage } from '../ui/stage';

const goodbyeMs = 400;

export function Goodbye(): ReactElement {
  const { size } = useStage();
  const elapsed = useShow(goodbyeMs, { scene: 'exit' });
  return (
    <Page keys={[]}>
      <Logo
        word="Goodbye"
        room={size}
        offsetOf={(index) => ({ x: -10 * shareOf(elapsed, 180 + index * 15, 130) ** 2 })}
      />
      <Text dimColor>{'\n'}See you next break.</Text>
    </Page>
  );
}
