import { fstatSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Board, rowsOf } from '../engine/board';
import type { BoardKind, Given, Goal } from '../engine/board-kind';
import { InputError } from '../engine/input-error';
import { formatBoard } from '../notation/board';
import { BoardReader, type BoardReading } from '../notation/read-boards';
import { decodeStream } from '../notation/text';
import { ifPossible, statsOf } from '../storage/files';
import { wantsScreenReader } from '../terminal/abilities';
import { readOut } from '../ui/wording';
import { type Invocation, readOptionsFrom, UsageError } from './flags';
import { streamInput } from './input';
import { print, printJson, warn } from './output';

export type Answer = { readonly fields: object; readonly words: string };

/** A writer that is silent for this long is taken to be waiting for its answer. */
const pauseMs = 10;

/**
 * Answers each board as soon as it is whole. A bad one is reported, and the rest go on.
 * `answer` refuses a board by throwing an `InputError`. Scrambles start from `goal`.
 */
export async function answerBoards(
  invocation: Invocation,
  kind: BoardKind,
  answer: (given: Given) => Answer | Promise<Answer>,
  goal?: Goal,
): Promise<void> {
  const { words, flags } = invocation;
  const argument = words.length > 0 && words.join() !== '-' ? words.join(' ') : undefined;
  if (argument !== undefined && flags.file !== undefined)
    throw new UsageError('give a board or --file, not both');
  if (words.length === 0 && flags.file === undefined && process.stdin.isTTY)
    throw new UsageError('give a board in quotes, a file with --file, or pipe boards in; see --help');

  const isSpoken = flags['screen-reader'] ?? wantsScreenReader(process.env);
  const warnings = new Set<string>();
  const report = async (reading: BoardReading): Promise<void> => {
    if ('error' in reading) throw reading.error;
    const { board, warning } = reading;
    if (warning && !warnings.has(warning)) warn(warning);
    if (warning) warnings.add(warning);
    const { fields, words } = await answer(reading);
    await (flags.json
      ? printJson({ board: formatBoard(board), ...fields })
      : print(`${isSpoken ? readOut(board) : drawBoard(board)}\n${words}`));
  };

  const reader = new BoardReader(kind, { ...readOptionsFrom(kind, invocation), goal });
  const readings = argument === undefined ? readFrom(flags.file ?? '-', reader) : reader.readAll(argument);
  let count = 0;
  for await (const reading of readings) {
    count++;
    await report(reading).catch(async (error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      process.exitCode = 1;
      warn(argument === undefined ? `line ${reading.line}: ${error.message}` : error.message);
      if (flags.json) await printJson({ error: error.message, line: reading.line });
    });
  }
  if (count === 0) throw new InputError('there is no board in the input');
}

async function* readFrom(path: string, reader: BoardReader): AsyncGenerator<BoardReading> {
  const texts = decodeStream(streamInput(path));
  const mayWait = !isFile(path);
  try {
    for (let next = texts.next(); ; next = texts.next()) {
      if (mayWait && (await isLate(next))) yield* reader.pause();
      const result = await next;
      if (result.done) break;
      yield* reader.read(result.value);
    }
  } finally {
    // Or an endless input that has been refused would keep the program alive.
    if (path === '-') process.stdin.destroy();
  }
  yield* reader.end();
}

async function isLate(next: Promise<unknown>): Promise<boolean> {
  // On a busy machine the timer may be due with input already there, and an immediate lets that go first.
  const pause = setTimeout(pauseMs).then(() => setImmediate(true));
  return Promise.race([next.then(() => false), pause]);
}

/** A file never waits for an answer, however slow its disk. */
function isFile(path: string): boolean {
  const stats = path === '-' ? ifPossible(() => fstatSync(0)) : statsOf(path);
  return stats?.isFile() ?? false;
}

function drawBoard(board: Board): string {
  const width = String(Math.max(...board.cells)).length;
  const rule = '─'.repeat(board.columns * (width + 2));
  const drawCell = (value: number): string => ` ${String(value || '·').padStart(width)} `;
  const rows = rowsOf(board).map((row) => `│${row.map(drawCell).join('')}│`);
  return [`╭${rule}╮`, ...rows, `╰${rule}╯`].join('\n');
}
