import { Text } from 'ink';
import type { ReactElement } from 'react';
import { type Board as Tiles, type Direction, directionNames, placeOf } from '../../../engine/board';
import { slideMs, travelAt, useElapsed } from '../../../ui/animation';
import { Board, type Celebration, type PlacedTile } from '../../../ui/board';
import type { Geometry } from '../../../ui/geometry';
import { arrows } from '../../../ui/keymap';
import { useLook } from '../../../ui/look';
import { swatchOf } from '../../../ui/theme';
import { shiftTiles, type Turn } from '../tiles';

type Props = {
  readonly board: Tiles;
  readonly geometry: Geometry;
  /** The move that led here. */
  readonly turn?: Turn;
  readonly isAnimated?: boolean;
  readonly pointer?: Direction;
  readonly cursor?: number;
  readonly celebration?: Celebration;
};

export const digits = 4;

const pulseMs = 40;

export function Board2048({ board, turn, isAnimated, pointer, cursor, ...rest }: Props): ReactElement {
  const { theme, isSpoken } = useLook();
  const elapsed = useElapsed(isAnimated ? turn : undefined, slideMs + pulseMs);
  const isPulsing = elapsed < slideMs + pulseMs;
  const pointed = pointer ? shiftTiles(board, pointer).slides.filter(({ from, to }) => from !== to) : [];
  const tileOf = (value: number, cell: number): PlacedTile => ({
    cell,
    label: String(value),
    swatch: swatchOf(value, theme),
  });
  const atRest = (value: number, cell: number): PlacedTile[] => {
    if (cell === cursor)
      return [{ cell, label: value ? String(value) : '', swatch: theme.covered, mark: '◆', border: 'heavy' }];
    if (value === 0) return [];
    const isNew = cell === turn?.spawned;
    const mark =
      pointer && pointed.some(({ from }) => from === cell) ? arrows[pointer] : isNew ? '•' : undefined;
    const pulse = isNew ? 'shrunk' : turn?.shift.merged.includes(cell) ? 'swollen' : undefined;
    return [{ mark, scale: isPulsing ? pulse : undefined, ...tileOf(value, cell) }];
  };
  const tiles =
    turn && elapsed < slideMs
      ? turn.shift.slides.map(({ from, to, value }) => ({ from, ...tileOf(value, to) }))
      : board.cells.flatMap(atRest);
  const hasCursor = cursor !== undefined;

  return (
    <>
      {isSpoken && turn && <Text>{narrate(turn, board)}</Text>}
      {isSpoken && hasCursor && <Text>{`Cursor on ${tileAt(board, cursor)}`}</Text>}
      <Board {...rest} tiles={tiles} isClickable={hasCursor} travel={travelAt(elapsed)} edge={pointer} />
    </>
  );
}

function tileAt(board: Tiles, cell: number): string {
  const { row, column } = placeOf(cell, board);
  return `${board.cells[cell] || 'blank'} at row ${row + 1} column ${column + 1}.`;
}

function narrate({ direction, shift, spawned }: Turn, board: Tiles): string {
  return [
    `Moved ${directionNames[direction]}.`,
    ...shift.merged.map((cell) => `Merged into ${tileAt(board, cell)}`),
    `New ${tileAt(board, spawned)}`,
  ].join(' ');
}
