import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { sideOf } from '../../engine/board';
import { standingOf } from '../../games/index';
import type { Recording } from '../../engine/recording';
import { levelName } from '../../games/speedslide/level';
import { useLook } from '../look/look';
import type { PlayLayout } from '../look/play-layout';
import { BigText } from './big-text';
import { Centred } from './centred';
import { Footer, type Keys, type Status } from './footer';
import { statWidth } from './stat';

type Props = {
  readonly layout: PlayLayout;
  readonly recording: Recording;

  readonly stats: ReactNode;
  /** Left out where the window has no room for it. */
  readonly aside?: ReactNode;
  readonly status?: Status;
  readonly keys: Keys;
  /** The board. */
  readonly children: ReactNode;
};

/** The frame that every game is played and watched in. */
export function GameScreen({ layout, recording, stats, aside, status, keys, children }: Props): ReactElement {
  const { isSpoken } = useLook();
  const { geometry, panels } = layout;
  const footer = <Footer status={status} keys={keys} />;

  if (!panels) {
    return (
      <>
        <Centred>
          <Box columnGap={2} height={1}>
            {stats}
          </Box>
          {children}
        </Centred>
        {footer}
      </>
    );
  }

  const headingWidth = Math.min(15, panels.left);
  return (
    <>
      <Box flexGrow={1} flexDirection="column" justifyContent="center">
        <Box
          flexDirection={isSpoken ? 'column' : 'row'}
          columnGap={panels.gap}
          minHeight={Math.max(geometry.rows, 18)}
        >
          <Box width={panels.left} flexShrink={0} flexDirection="column" alignItems="flex-end">
            <Box flexDirection="column" alignItems="center" width={Math.max(statWidth, headingWidth)}>
              <Heading recording={recording} columns={headingWidth} />
              {stats}
            </Box>
          </Box>
          <Box flexDirection="column" justifyContent="center" flexShrink={0}>
            {children}
          </Box>
          <Box width={panels.aside} flexShrink={0} flexDirection="column" paddingTop={1}>
            {aside}
          </Box>
        </Box>
      </Box>
      {footer}
    </>
  );
}

function Heading({
  recording,
  columns,
}: {
  readonly recording: Recording;
  readonly columns: number;
}): ReactElement {
  const { state, setup } = recording;
  const side = sideOf(standingOf(state).board);
  const size = `${side}×${side}`;
  const [large, small] =
    state.game === '2048'
      ? ['2048', `${state.rules.mode} ${size}`]
      : state.game === 'sprint'
        ? [size, 'Sprint']
        : [levelName(state.level), `Level ${levelName(state.level)}`];
  return (
    <>
      <BigText text={large} columns={columns} />
      <Text dimColor>{setup.daily ? `Daily ${setup.daily.slice(5)}` : small}</Text>
    </>
  );
}
