import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Turn } from '../position';
import { type Board as Cells, type Direction, directionNames, sideOf } from '../../../engine/board';
import { easeOut, useElapsed } from '../../../ui/hooks/use-elapsed';
import type { Geometry } from '../../../ui/look/geometry';
import { useLook } from '../../../ui/look/look';
import { swatchOf } from '../../../ui/look/theme';
import { Board, type PlacedTile } from '../../../ui/components/board';

type Props = {
  readonly board: Cells;
  readonly geometry: Geometry;
  /** The move that led here. */
  readonly turn?: Turn;
  readonly isAnimated?: boolean;
  readonly pointer?: Direction;
};

const slideMs = 60;
const pulseMs = 40;

export function Board2048({ board, geometry, turn, isAnimated = false, pointer }: Props): ReactElement {
  const { theme, isSpoken } = useLook();
  const elapsed = useElapsed(isAnimated ? turn : undefined, slideMs + pulseMs);
  const tileOf = (value: number, cell: number): PlacedTile => ({
    cell,
    label: String(value),
    swatch: swatchOf(value, theme),
  });

  const sliding =
    elapsed < slideMs
      ? turn?.shift.slides.map(({ from, to, value }) => ({ ...tileOf(value, to), from }))
      : undefined;
  const isPulsing = elapsed < slideMs + pulseMs;
  const landed = board.flatMap((value, cell): PlacedTile[] => {
    if (value === 0) return [];
    if (cell === turn?.spawned)
      return [{ ...tileOf(value, cell), mark: '•', scale: isPulsing ? 'shrunk' : undefined }];
    return [
      {
        ...tileOf(value, cell),
        scale: isPulsing && turn?.shift.merged.includes(cell) ? 'swollen' : undefined,
      },
    ];
  });

  return (
    <>
      {isSpoken && turn && <Text>{narrate(turn, board)}</Text>}
      {/* The first frame is already under way, so that the key is answered at once. */}
      <Board
        geometry={geometry}
        tiles={sliding ?? landed}
        travel={easeOut((elapsed + 20) / (slideMs + 20))}
        pointer={pointer}
      />
    </>
  );
}

function narrate({ direction, shift, spawned }: Turn, board: Cells): string {
  const side = sideOf(board);
  const tileAt = (cell: number): string =>
    `${board[cell]} at row ${Math.floor(cell / side) + 1} column ${(cell % side) + 1}.`;
  return [
    `Moved ${directionNames[direction]}.`,
    ...shift.merged.map((cell) => `Merged into ${tileAt(cell)}`),
    `New ${tileAt(spawned)}`,
  ].join(' ');
}
