import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Level, levelName } from '../level';
import { BigText } from '../../../ui/components/big-text';
import { Gauge } from '../../../ui/components/gauge';
import { Page } from '../../../ui/components/page';
import { easeOut, useElapsed } from '../../../ui/hooks/use-elapsed';
import { useStage } from '../../../ui/stage';

export const cardMs = 800;

export function LevelCard({ level }: { readonly level: Level }): ReactElement {
  const { size } = useStage();
  const share = easeOut(useElapsed(true, cardMs) / cardMs);
  const { side, target, max } = level;
  return (
    <Page keys={['Any key skips']}>
      <BigText text={`Level ${levelName(level)}`} columns={size.columns} rows={size.rows >= 16 ? 5 : 3} />
      <Box flexDirection="column" alignItems="center" marginTop={1} rowGap={1}>
        <Gauge share={share} width={30} />
        <Text>
          {side}×{side} <Text dimColor>· Target</Text> {target} <Text dimColor>· Max</Text> {max}
        </Text>
      </Box>
    </Page>
  );
}
