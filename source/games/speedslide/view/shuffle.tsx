import type { ReactElement } from 'react';
import { type Board, directionsIn } from '../../../engine/board';
import { slideTile, solvedBoard } from '../../sliding/tiles';
import type { Level } from '../level';
import { PuzzleBoard } from '../../sliding/view/board';
import { shareOf, useElapsed } from '../../../ui/hooks/use-elapsed';
import type { Geometry } from '../../../ui/look/geometry';

const solvedMs = 300;
const waveMs = 250;
const mixMs = 400;
export const shuffleMs = solvedMs + waveMs + mixMs + waveMs;

/** The solved board; a wave that covers it; the gap darting about; a wave that reveals the deal. */
export function Shuffle({
  level,
  geometry,
}: {
  readonly level: Level;
  readonly geometry: Geometry;
}): ReactElement {
  const elapsed = useElapsed(true, shuffleMs);
  const { side, shuffle } = level;
  const mixed = shareOf(elapsed, solvedMs + waveMs, mixMs);
  const board = directionsIn(shuffle.slice(0, mixed * shuffle.length)).reduce<Board>(
    (sofar, direction) => slideTile(sofar, direction) ?? sofar,
    solvedBoard(side),
  );
  const isCovered = (cell: number): boolean => {
    const diagonal = ((cell % side) + Math.floor(cell / side) + 1) / (2 * side);
    return (
      diagonal < shareOf(elapsed, solvedMs, waveMs) && diagonal > shareOf(elapsed, shuffleMs - waveMs, waveMs)
    );
  };
  return <PuzzleBoard board={board} geometry={geometry} colouring="home" isCovered={isCovered} />;
}
