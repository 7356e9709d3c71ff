import manifest from '../../package.json';
import { whyNoChallenge } from '../engine/challenge';
import { formatCode, parseCode } from '../engine/code';
import { keepsStreak, streakOf } from '../engine/daily';
import { signatureOf, toName } from '../engine/friends';
import type { Recording } from '../engine/recording';
import { scoringOf, summarize } from '../engine/scores';
import type { Entry } from '../storage/save';
import type { Settings } from '../storage/settings';
import { toAscii } from '../terminal/ascii';
import { toAsciiCells } from '../terminal/characters';
import { describeResult } from './farewell';
import type { Services, Stage } from './stage';
import { describeGame, describeVariant, formatResult, plural } from './wording';

const { repository } = manifest as { repository?: string | { url: string } };

/** The package is not on the npm registry, so no message may name it to `npx`: a stranger could publish it there. */
export function howToGet(address = typeof repository === 'object' ? repository.url : repository): string {
  return address ? `Get it at ${address.replace(/^git\+|\.git$/g, '')} and` : 'Ask me for a copy, and';
}

/**
 * A result, what Slidekick is, and the line that plays the deal. All of it can be pasted into any shell: the first two
 * lines are comments, and where `#` starts none, as in zsh and cmd, they still have no sign that a shell would act on.
 */
export function messageFor(
  played: Recording | Entry,
  { store, now }: Services,
  { name, ascii }: Settings,
): string | undefined {
  const recording = 'log' in played ? played : store.load(played);
  if (!recording) return undefined;
  const summary = summarize(recording);
  const { game, daily, rival } = recording.setup;
  const result = [
    describeResult(summary),
    scoringOf(summary).reaches === 'tile' && `best tile ${summary.reached}`,
    summary.abandoned && 'given up',
    daily && !summary.ranked && 'unranked',
    rival && `against ${formatResult(summarize(parseCode(rival, [game])))}`,
  ];
  const what = daily ? `Daily ${game.title} ${daily}` : describeVariant(summary);
  const streak = keepsStreak(summary) ? ` Streak: ${plural(streakOf(store.all(), now()), 'day')}.` : '';
  const [command, aim] = whyNoChallenge(recording)
    ? ['replay', 'watch my game']
    : ['challenge', 'play my deal'];
  return [
    toAscii(`#Slidekick ${what}: ${result.filter(Boolean).join(', ')}.${streak}`),
    `#Slidekick is 2048 and sliding puzzles in the terminal. ${howToGet()} ${aim}:`,
    `slidekick ${command} ${formatCode(recording)}${signatureOf(ascii ? toName(toAsciiCells(name)) : name)}`,
  ].join('\n');
}

export async function copyChallenge(played: Recording | Entry, stage: Stage): Promise<void> {
  const { services, settings, tell } = stage;
  const message = messageFor(played, services, settings);
  if (!message) return;
  services.farewell.note(message);
  tell('Copying…');
  const isCopied = await services.terminal.copy(message);
  tell(
    isCopied ? 'Copied · paste it to a friend' : 'Printed when you quit · your terminal may have copied it',
  );
}

export function exportCode(entry: Entry, { services, tell }: Stage): void {
  const { store, folder, farewell } = services;
  const code = store.codeOf(entry);
  if (!code) return;
  const name = `exports/${entry.game.id}-${entry.digest}.txt`;
  const isSaved = folder.trySaving('the export', () => folder.writeText(name, `${code}\n`));
  const place = isSaved ? `, exported to ${folder.pathOf(name)}` : '';
  farewell.note(`${describeGame(entry)}, ${formatResult(entry)}${place}:\n${code}`);
  tell(
    isSaved
      ? 'Its replay code is in a file · the path is printed when you quit'
      : 'No file could be written · the code is printed when you quit',
  );
}
