// Most long games are lost when large tiles leave little room, and the way through is too long for any search. So from
// 2048 on, the coach plays by a book of solved endgames, and by a network that finds the way back into the book.
import type { Board, Direction } from '../../../../engine/board';
import { fillRowTables, wordsOf } from '../bitboards';
import type { Exponents } from '../board-store';
import { orient } from '../evaluation';
import { sumOfWeights } from './network';
import { RiskSearch } from './search';

/** Below this tile the evaluation plays as safely, and more as people do. */
const firstTile = 2048;
/** The highest that four bits hold. */
const lastTile = 32768;

/** How much each cell belongs to the corner that the coach builds in. */
const closeness = [6, 5, 3, 1, 5, 4, 2, 0, 1, 1, 0, 0, 0, 0, 0, 0];

/** Whether the network knows this board's shape and tiles. */
export function isLateGame({ columns, rows, cells }: Board): boolean {
  if (columns !== 4 || rows !== 4) return false;
  const highest = Math.max(...closeGap(cells));
  return highest >= firstTile && highest <= lastTile;
}

/** The risk of each move in a late game. */
export function lateGameRisks(
  board: Board,
  twos: number,
  fullBudget: number,
  shouldStop?: () => boolean,
): (move: Direction) => number {
  const cells = closeGap(board.cells);
  fillRowTables();
  const { exponents, moves } = orient({ ...board, cells }, scoreOrientation);
  // Hardly any game is lost with fewer than five large tiles on the board. Frequent fours crowd it like one more.
  const crowding = cells.filter((tile) => tile >= 128).length + Number(twos < 90);
  const budget = fullBudget / 3 ** Math.max(0, 6 - crowding);
  const risks = new RiskSearch(twos, shouldStop).risksOf(...wordsOf(exponents), budget);
  return (move) => risks[moves.indexOf(move)];
}

/** The network only breaks ties, as it has no idea of a board that is the wrong way round. */
function scoreOrientation(exponents: Exponents): number {
  const placing = exponents.reduce(
    (sum, exponent, cell) => sum + (exponent >= 7 ? closeness[cell] << exponent : 0),
    0,
  );
  return placing - sumOfWeights(...wordsOf(exponents)) / 10;
}

/** Halves the largest tiles into a gap below them, which leaves room for their joins in four bits. */
function closeGap(cells: readonly number[]): readonly number[] {
  let gap = Math.max(...cells);
  if (gap < lastTile) return cells;
  // A gap that two tiles are about to fill must stay, or their join would seem to go on.
  while (cells.includes(gap) || cells.filter((tile) => tile === gap / 2).length > 1) gap /= 2;
  return gap < 256 ? cells : closeGap(cells.map((tile) => (tile > gap ? tile / 2 : tile)));
}
