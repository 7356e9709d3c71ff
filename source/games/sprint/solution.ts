// A board and its moves, as a chat bot writes them. People leave out the count and the bars.
//
//   Scramble: 1 2 3/4 5 6/0 7 8
//   Solution [2]: ||L2||

import type { Board, Direction } from '../../engine/board';
import type { ReadOptions } from '../../engine/board-kind';
import type { Budget } from '../../engine/budget';
import { refuse } from '../../engine/input-error';
import { flipMoves, gapAdvice, parseMoves } from '../../notation/moves';
import type { GameFormat, OutsideGame, OutsideMove } from '../../notation/outside-game';
import { parseBoard } from '../../notation/read-boards';
import { plainText } from '../../notation/text';
import { boards } from '../sliding/notation';
import { sprint } from '.';

export function solveOf(board: Board, moves: readonly OutsideMove[]): OutsideGame {
  return { game: sprint, rules: { size: { columns: board.columns, rows: board.rows } }, board, moves };
}

/** A solve that a person has written down, who may have named the way that the gap goes. */
export function writtenSolve(
  board: Board,
  moves: readonly Direction[],
  { gapMoves }: ReadOptions,
): OutsideGame {
  const played = (gapMoves ? flipMoves(moves) : moves).map((direction) => ({ direction }));
  return { ...solveOf(board, played), advice: `; ${gapAdvice(gapMoves)}` };
}

function readSolution(text: string, budget: Budget, options: ReadOptions): OutsideGame {
  // Bars hide a spoiler in a chat, and the rest is Markdown.
  const plain = plainText(text).replace(/\|\||[*`>]/g, '');
  const line = /^[ \t]*(?:your )?solution ?(?:\[(\d+)\])? ?:(.*(?:\r?\n[LRUD][LRUD\d ]*$){0,9999})/im.exec(
    plain,
  );
  if (!line) refuse('this scramble has no line "Solution: MOVES" under it');
  const moves = parseMoves(line[2], budget);
  if (line[1] && Number(line[1]) !== moves.length)
    refuse(`the solution has ${moves.length} moves, but its count says ${line[1].slice(0, 9)}`);
  const [board] = plain.slice(plain.indexOf(':') + 1, line.index).split(/^[ \t]*\p{L}{2}/mu, 1);
  return writtenSolve(parseBoard(board, boards, options), moves, options);
}

export const solution: GameFormat = {
  pattern: /\bscramble\*{0,2}:[^]*?(?=\bscramble\*{0,2}:|$)/gi,
  split: ([text], budget, options) => [() => readSolution(text, budget, options)],
};
