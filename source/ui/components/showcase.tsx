import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { fitBoard, type Geometry, geometryOf } from '../look/geometry';
import { useLook } from '../look/look';
import { useStage } from '../stage';

type Props = {
  readonly side: number;
  readonly picture: (geometry: Geometry) => ReactNode;
  /** The columns that the children take. */
  readonly width?: number;
  /** Whether the board is more than an illustration, and so is read out. */
  readonly isEssential?: boolean;
  readonly children: ReactNode;
};

/** The content of a page with a board beside it, where there is room. */
export function Showcase({ side, picture, width = 30, isEssential = false, children }: Props): ReactElement {
  const { size } = useStage();
  const { tileStyle, isSpoken } = useLook();
  const rows = Math.min(size.rows - 5, 30);
  const least = geometryOf(side, 2, tileStyle).columns;
  const room = { columns: Math.min(size.columns - width - 1, Math.max(least, 2 * rows + 1)), rows };
  const geometry = fitBoard(side, room, tileStyle);
  const gap = size.columns - width - room.columns >= 6 ? 4 : 1;
  if (isSpoken)
    return (
      <>
        {children}
        {isEssential && geometry && picture(geometry)}
      </>
    );
  if (room.columns < 30 || rows < 10) return <>{children}</>;
  return (
    <Box height={rows} alignItems="center" columnGap={gap} flexShrink={0}>
      <Box width={width} flexDirection="column" flexShrink={0}>
        {children}
      </Box>
      <Box width={room.columns} justifyContent="center">
        {geometry && picture(geometry)}
      </Box>
    </Box>
  );
}
