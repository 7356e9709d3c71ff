import type { Board, Direction } from '../../../../engine/board';
import type { PlayedMove } from '../../../../engine/coach';
import { seedFrom } from '../../../../engine/random';
import type { Rules } from '../../rules';
import { advance, highestTile, type Position, shiftTiles, type Turn } from '../../tiles';
import { exactChances } from '../exact';
import type { Chances, MoveChance } from '../grades';
import { quickChances } from '../ratings';
import type { WeighedMove } from './course';

/** A move of a line, and the chance after its new tile. */
export type LineMove = Pick<PlayedMove, 'board' | 'played' | 'after'> & { readonly chance: number };

type Line = { readonly seed: string; readonly line: readonly LineMove[] };

/** What a move did, worked out from the boards before and after it. */
export function turnOf({ board, played, after }: Omit<LineMove, 'chance'>): Turn {
  const shift = shiftTiles(board, played);
  return {
    direction: played,
    shift,
    spawned: shift.board.cells.findIndex((tile, cell) => tile !== after.cells[cell]),
  };
}

/** How a game might go on after a move: of a few seeds played with the best moves, the one whose luck is in the middle. */
export function typicalLine(board: Board, first: Direction, rules: Rules, length: number): Line {
  const chancesOf = (next: Board): Chances => exactChances(rules, next) ?? quickChances(rules, next);
  const { goal = Infinity } = chancesOf(board).measure;
  const tries = ['a', 'b', 'c'].map((seed) => {
    const line: LineMove[] = [];
    let now: Position = { board, random: seedFrom(seed), score: 0, moves: 0 };
    for (let played: Direction | undefined = first; played && line.length < length;) {
      const next: Position = advance(now, played, rules.twos)?.position ?? now;
      // Past the goal, the chance would be for another tile.
      const best: Partial<MoveChance> | undefined =
        highestTile(next.board) >= goal ? { chance: 1 } : chancesOf(next.board).moves.at(0);
      line.push({ board: now.board, played, after: next.board, chance: best?.chance ?? 0 });
      [now, played] = [next, best?.move];
    }
    return { seed, line };
  });
  const endOf = ({ line }: Line): number => line[line.length - 1].chance;
  return tries.sort((one, other) => endOf(one) - endOf(other))[1];
}

/** The best move and the one that was played. Explained by themselves, each is set against the other. */
export function againstBest({ chances, played }: WeighedMove): MoveChance[] {
  return chances.moves.filter(({ move }, place) => place === 0 || move === played);
}
