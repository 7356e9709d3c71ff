import { type Board, rowsOf } from '../engine/board';
import { InputError } from '../engine/input-error';
import { type BoardKind, formatBoard } from '../engine/notation/board';
import { type BoardReading, readBoards } from '../engine/notation/read-boards';
import { readOut } from '../ui/wording';
import { wantsScreenReader } from '../terminal/abilities';
import type { Invocation } from './flags';
import { UsageError } from './flags';

import { readInput } from './input';
import { print, printJson, warn } from './output';

export type Answer = { readonly fields: object; readonly words: string };

/** Answers each board that was given, in order. A bad one is reported, and the rest go on. */
export async function answerBoards(
  { words, flags }: Invocation,
  kind: BoardKind,
  answer: (board: Board) => Answer | Promise<Answer>,
): Promise<void> {
  const argument = words.length > 0 && words.join() !== '-' ? words.join(' ') : undefined;
  if (argument !== undefined && flags.file !== undefined)
    throw new UsageError('give a board or --file, not both');
  if (words.length === 0 && flags.file === undefined && process.stdin.isTTY) {
    throw new UsageError('give a board in quotes, a file with --file, or pipe boards in; see --help');
  }

  const isSpoken = flags['screen-reader'] ?? wantsScreenReader(process.env);
  const report = async (reading: BoardReading): Promise<void> => {
    if ('board' in reading) {
      const { board } = reading;
      const { fields, words } = await answer(board);
      const picture = isSpoken ? readOut(board) : drawBoard(board);
      await (flags.json
        ? printJson({ board: formatBoard(board), ...fields })
        : print(`${picture}\n${words}`));
      return;
    }
    const { error, line } = reading;
    process.exitCode = 1;
    warn(argument === undefined ? `line ${line}: ${error.message}` : error.message);
    if (flags.json) await printJson({ error: error.message, line });
  };

  let count = 0;
  for (const reading of readBoards(argument ?? (await readInput(flags.file ?? '-')), kind)) {
    await report(reading);
    count++;
  }
  if (count === 0) throw new InputError('there is no board in the input');
}

function drawBoard(board: Board): string {
  const width = String(Math.max(...board.cells)).length;
  const rule = (left: string, right: string): string =>
    left + '─'.repeat(board.columns * (width + 2)) + right;
  const rows = rowsOf(board).map(
    (row) => `│${row.map((value) => ` ${String(value || '·').padStart(width)} `).join('')}│`,
  );
  return [rule('╭', '╮'), ...rows, rule('╰', '╯')].join('\n');
}
