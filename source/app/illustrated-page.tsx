import type { ReactElement, ReactNode } from 'react';
import type { Size } from '../terminal/screen';
import { type BoardSpec, fitThumbnail, type Geometry } from '../ui/geometry';
import { useLook } from '../ui/look';
import { BoardPage, type Heading, Page, type Prompt, useRoom } from '../ui/page';

type Props = Heading &
  Prompt & {
    readonly spec: BoardSpec;
    readonly picture: (geometry: Geometry) => ReactNode;
    /** The columns that the panels need. */
    readonly width?: number;
    readonly children: (room: Size) => ReactNode;
  };

/** Panels with a board beside them, where there is room. They stay where they are when the board changes. */
export function IllustratedPage({ spec, picture, width = 32, children, ...page }: Props): ReactElement {
  const { tileStyle, isSpoken } = useLook();
  const room = useRoom();
  if (isSpoken || room.columns < width + 36 || room.rows < 17) return <Page {...page}>{children(room)}</Page>;
  const side = { columns: Math.max(width, Math.round(room.columns * 0.36)), rows: room.rows };
  const boardColumns = room.columns - side.columns - 1;
  const geometry = fitThumbnail(spec, { columns: boardColumns, rows: room.rows }, tileStyle);
  return (
    <BoardPage {...page} layout={{ geometry, side }} boardColumns={boardColumns} board={picture(geometry)}>
      {children(side)}
    </BoardPage>
  );
}
