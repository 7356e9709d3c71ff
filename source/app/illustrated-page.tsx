import type { ReactElement, ReactNode } from 'react';
import { type Recording, standingOf } from '../engine/recording';
import { scoringOf } from '../engine/scores';
import type { Size } from '../terminal/screen';
import { CoveredBoard } from '../ui/board';
import { type BoardSpec, fitThumbnail, type Geometry } from '../ui/geometry';
import { useLook } from '../ui/look';
import { BoardPage, type Heading, Page, type Prompt, useRoom } from '../ui/page';
import type { View } from '../ui/view';

type Props = Heading &
  Prompt & {
    readonly spec: BoardSpec;
    readonly picture: (geometry: Geometry) => ReactNode;
    /** The columns that the panels need. */
    readonly width?: number;
    readonly children: (room: Size) => ReactNode;
  };

/** A picture any larger would dwarf the text beside it. */
const largest: Size = { columns: 100, rows: 27 };

/** Panels with a board beside them, where there is room. They stay where they are when the board changes. */
export function IllustratedPage({ spec, picture, width = 32, children, ...page }: Props): ReactElement {
  const { tileStyle, isSpoken } = useLook();
  const room = useRoom();
  if (isSpoken || room.columns < width + 36 || room.rows < 17) return <Page {...page}>{children(room)}</Page>;
  const [columns, rows] = [Math.min(room.columns, largest.columns), Math.min(room.rows, largest.rows)];
  const side = { columns: Math.max(width, Math.round(columns * 0.34)), rows };
  const boardColumns = columns - side.columns - 1;
  const geometry = fitThumbnail(spec, { columns: boardColumns, rows }, tileStyle);
  return (
    <BoardPage {...page} layout={{ geometry, side }} boardColumns={boardColumns} board={picture(geometry)}>
      {children(side)}
    </BoardPage>
  );
}

/** The board of an unfinished game, seen from outside it. A race's stays covered, as a look would be free thinking time. */
export function Glimpse({
  recording,
  view,
  geometry,
}: {
  readonly recording: Recording;
  readonly view: View;
  readonly geometry: Geometry;
}): ReactElement {
  return scoringOf(recording.setup).unit === 'ms' && standingOf(recording).moves > 0 ? (
    <CoveredBoard geometry={geometry} />
  ) : (
    <view.Picture state={recording.state} geometry={geometry} />
  );
}
