import { expect, test } from 'vitest';
import type { Board, Direction } from '../../../../source/engine/board';
import { draw, pick, seedFrom } from '../../../../source/engine/random';
import { explain } from '../../../../source/games/2048/coach/reasons';
import { nameOf } from '../../../../source/games/2048/coach/reasons/contrast';
import { boardFrom } from './boards';
import { check, kinds } from './claims';
import { legalMoves, players, playTurns } from './players';

/** The crowded end of a poor game has the most kinds of reason, and a good game has the largest tiles. */
function realPositions() {
  const endings = ['4x4', '4x4', '4x4', '3x3', '3x4', '5x3', '2x4', '2x2', '8x2'].flatMap((name, game) => {
    const [columns, rows] = name.split('x').map(Number);
    return [players.corner, players.random].flatMap((player) =>
      playTurns(player, `reasons/${game}`, 400, { columns, rows }).slice(-40),
    );
  });
  const large = playTurns(players.corner, 'reasons', 300, { columns: 8, rows: 8 }).slice(-5);
  const good = playTurns(players.coach, 'reasons', 1000).filter((_, index) => index % 20 === 0);
  return [...endings, ...large, ...good].map(({ board }) => board);
}

/** From real games too, for the kinds that come once in a thousand positions. */
const rarePositions = [
  '4 32 32 256/4 4 2 0/2 0 2 0/0 0 0 0',
  '8 4 0 2/2 64 16 32/8 16 2 8/4 8 4 2',
  '0 4 16 2/2 4 64 8/32 128 32 16/8 4 16 4',
  '1024 512 2 64/0 64 64 16/0 0 8 4/0 0 0 2',
  '1024 128 16 2/512 32 16 4/256 16 4 2/64 8 2 2',
  '1024 2 8 2/8 512 2 2/32 0 0 0/4 0 0 0',
  '0 0 0 0/4 8 2 4/64 16 8 2/256 128 32 16',
].map(boardFrom);

test('every kind of reason is true and short, whichever move the search prefers', () => {
  const unseen = new Set(kinds);
  const faults: string[] = [];
  const rate = (board: Board, order: Direction[], twos: number, gap: number) => {
    const chances = order.map((move, place) => ({ move, chance: 1 - (gap * place) / 100 }));
    for (const { move, reason } of explain(board, twos, chances)) {
      const verdict = check(reason, board, move, twos, order);
      if (verdict?.isTrue && reason.length <= 72) unseen.delete(verdict.kind);
      else faults.push(`${board.columns} wide, ${board.cells.join(' ')}, ${twos}% twos: ${reason}`);
    }
  };
  draw(seedFrom('reasons'), (roll) => {
    for (const board of realPositions()) {
      const left = legalMoves(board);
      const order = [...left].map(() => left.splice(roll(left.length), 1)[0]);
      rate(board, order, pick([90, 90, 60, 0, 100], roll), pick([0, 10, 10, 10], roll));
    }
  });
  for (const board of rarePositions)
    for (const order of ordersOf(legalMoves(board))) rate(board, order, 90, 10);
  expect(faults).toEqual([]);
  expect([...unseen]).toEqual([]);
});

function ordersOf(moves: Direction[]): Direction[][] {
  if (moves.length === 0) return [[]];
  return moves.flatMap((move, place) => ordersOf(moves.toSpliced(place, 1)).map((rest) => [move, ...rest]));
}

test.each([
  [90, 'Down pulls the 512 out of its corner.', 50],
  [100, 'Down is safe for now, but pulls the 512 out of its corner.', 99],
  [40, 'Down is about as good as Left.', 39],
])('against a best move at %i, a reason fits the gap: %s', (best, reason, other) => {
  const board = boardFrom('512 256 64 8/16 32 8 8/4 2 0 0/0 0 0 2');
  const moves = explain(board, 90, [
    { move: 'L', chance: best / 100 },
    { move: 'D', chance: other / 100 },
  ]);
  expect(moves[1].reason).toBe(reason);
});

test('moves are called equal only where their figures are', () => {
  for (const { board } of playTurns(players.random, 'equal', 60)) {
    const moves = explain(
      board,
      90,
      legalMoves(board).map((move, place) => ({ move, chance: 1 - 0.03 * place })),
    );
    expect(moves.map(({ reason }) => reason).join()).not.toMatch(/about|safe for now/);
  }
});

test('what is said for the best move is not true of the next best', () => {
  const faults = realPositions().flatMap((board) => {
    const order = legalMoves(board);
    const [best, next] = explain(
      board,
      90,
      order.map((move, place) => ({ move, chance: 1 - place / 10 })),
    );
    if (!next || !best.habit || best.reason.includes('though')) return [];
    const swapped = best.reason.replace(/Left|Right|Up|Down/g, (name) =>
      nameOf(name === nameOf(best) ? next : best),
    );
    return check(swapped, board, next.move, 90, [next.move, best.move])?.isTrue
      ? `${board.cells}: ${best.reason}`
      : [];
  });
  expect(faults).toEqual([]);
});
