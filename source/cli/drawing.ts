import { type Board, rowsOf, sideOf } from '../engine/board';

export function drawBoard(board: Board): string {
  const width = String(Math.max(...board)).length;
  const rule = (left: string, right: string): string =>
    left + '─'.repeat(sideOf(board) * (width + 2)) + right;
  const rows = rowsOf(board).map(
    (row) => `│${row.map((value) => ` ${String(value || '·').padStart(width)} `).join('')}│`,
  );
  return [rule('╭', '╮'), ...rows, rule('╰', '╯')].join('\n');
}
