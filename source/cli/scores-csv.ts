import Papa from 'papaparse';
import type { Board } from '../engine/board';
import { formatCode } from '../engine/code';
import { type Recording, standingOf, startRecording } from '../engine/recording';
import { isFinished } from '../engine/scores';
import { formatBoard } from '../notation/board';
import type { Entry } from '../storage/save';
import { store } from './player-data';

/** Without the brackets, a spreadsheet takes "1 2/3 0" for a fraction or a date. */
const boardCell = (board: Board): string => `[${formatBoard(board)}]`;

/** Times are whole milliseconds, which no spreadsheet reads as a time of day, whatever its decimal mark. */
const columns: Record<string, (entry: Entry, recording: Recording) => unknown> = {
  date: ({ time }) => new Date(time).toISOString(),
  game: ({ game }) => game.id,
  rules: ({ game, rules }) => game.formatRules(rules),
  status: ({ status }) => status,
  score: ({ points, score }) => points ?? score,
  moves: ({ moves }) => moves,
  ms: (_, recording) => standingOf(recording).ms || undefined,
  splits: (_, recording) =>
    Object.entries(standingOf(recording).splits ?? {})
      .map(([stage, split]) => `${stage}=${split}`)
      .join(' '),
  reached: ({ reached }) => reached || undefined,
  ranked: ({ ranked }) => ranked,
  abandoned: ({ abandoned }) => abandoned,
  daily: ({ daily }) => daily !== undefined,
  accuracy: ({ accuracy }) => accuracy && Math.round(accuracy),
  deal: (_, { setup }) => boardCell(standingOf(startRecording(setup)).board),
  board: (_, recording) => boardCell(standingOf(recording).board),
  code: (_, recording) => formatCode(recording),
  struck: ({ struck = false }) => struck,
};

export function scoresCsv(): string {
  const rows = store.all().flatMap((entry) => {
    const recording = isFinished(entry) && store.load(entry);
    return recording ? [Object.values(columns).map((cell) => cell(entry, recording))] : [];
  });
  return Papa.unparse([Object.keys(columns), ...rows], { escapeFormulae: true, newline: '\n' });
}
