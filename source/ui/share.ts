import { whyNoChallenge } from '../engine/challenge';
import { formatCode, parseCode } from '../engine/code';
import type { Recording } from '../engine/recording';
import { summarize } from '../engine/scores';
import type { Entry } from '../storage/game-store';
import { toAscii } from '../terminal/ascii';
import type { Services } from './stage';
import { describeGame, describeVariant, formatResult } from './wording';

export const copiedMessage = 'Copied · some terminals ignore that, so it is also printed when you quit';

/** The line runs as it is: a shell skips its comment, and the command skips any words around a code. */
export function copyChallenge(played: Recording | Entry, { terminal, farewell, store }: Services): void {
  const recording = 'log' in played ? played : store.load(played);
  if (!recording) return;
  const summary = summarize(recording);
  const { rival, game } = recording.setup;
  const against = rival ? ` against your ${formatResult(summarize(parseCode(rival, [game])))}` : '';
  const note = `${formatResult(summary)}${against} in ${describeVariant(summary)}`;
  const line = `slidekick ${whyNoChallenge(recording) ? 'replay' : 'challenge'} ${formatCode(recording)} # ${toAscii(note)}`;
  terminal.copy(line);
  farewell.note(line);
}

export function exportCode(entry: Entry, { store, folder, farewell }: Services): void {
  const code = store.codeOf(entry);
  if (!code) return;
  const path = folder.exportText(`${entry.game.id}-${entry.digest}.txt`, code);
  farewell.note(
    `${describeGame(entry)}, ${formatResult(entry)}${path ? `, exported to ${path}` : ''}:\n${code}`,
  );
}
