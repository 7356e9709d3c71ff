import { Text } from 'ink';
import type { ReactElement } from 'react';
import { type Ghost, outcomeOf, progressOf, rivalProgress } from '../../engine/challenge';
import { toName } from '../../engine/friends';
import { type Recording, type Setup, standingOf } from '../../engine/recording';
import { summarize } from '../../engine/scores';
import textWidth, { fitText } from '../../terminal/characters';
import { clamp } from '../input';
import { Bar, Panel, panelInset, useWidth } from '../panel';
import type { Tone } from '../theme';
import { formatCount, formatResult } from '../wording';

/** How a challenge stands. It says how far the rival had come, and never how. */
export type Contest = {
  readonly name: string;
  readonly mine: number;
  readonly theirs: number;
  readonly most: number;
  readonly title: string;
  readonly tone: Tone;
};

export const outcomeTones = { won: 'good', lost: 'accent', drawn: 'gold' } as const;

/** A name in a wide script is cut to the room that any other takes. */
export function nameOfRival({ rivalName = '' }: Pick<Setup, 'rivalName'>, unnamed = 'Rival'): string {
  return fitText(toName(rivalName), 12).trimEnd() || unnamed;
}

export function contestOf(recording: Recording, ghost: Ghost, ms?: number): Contest {
  const mine = progressOf(recording);
  const { progress: theirs, hasEnded } = rivalProgress(ghost, standingOf(recording).moves, ms);
  const lead = mine - theirs;
  const standing = lead === 0 ? 'Tied' : `${formatCount(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`;
  const most = Math.max(1, mine, theirs, ghost[ghost.length - 1].progress);
  const title = hasEnded && ghost.length > 1 ? `${standing}; rival done` : standing;
  const tone = lead > 0 ? 'good' : lead < 0 ? 'bad' : 'gold';
  return { name: nameOfRival(recording.setup), mine, theirs, most, title, tone };
}

export function describeContest({ name, theirs, title }: Contest, { setup }: Recording): string {
  return `${name}: ${formatCount(theirs)} ${setup.game.progress.unit} · ${title}`;
}

export function describeDuel(mine: Recording, rival: Recording): string {
  const name = nameOfRival(mine.setup, 'Your rival');
  const verdict = { won: 'You win!', lost: `${name} wins:`, drawn: 'A dead heat:' }[outcomeOf(mine, rival)];
  return `${verdict} ${formatResult(summarize(mine))} against ${formatResult(summarize(rival))}.`;
}

type Props = { readonly contest: Contest; readonly unit: string };

export function RivalPanel({ contest, unit }: Props): ReactElement {
  const width = useWidth();
  const { name, mine, theirs, most, title, tone } = contest;
  const digits = formatCount(most).length;
  const nameWidth = clamp(textWidth(name), 5, 8);
  const line = (who: string, progress: number, barTone: Tone): ReactElement => (
    <Text>
      {fitText(who, nameWidth)}{' '}
      <Bar share={progress / most} width={width - panelInset - nameWidth - 2 - digits} tone={barTone} />{' '}
      {formatCount(progress).padStart(digits)}
    </Text>
  );
  return (
    <Panel title={title.length + unit.length + 9 <= width ? `${title} · ${unit}` : title} tone={tone}>
      {line('You', mine, 'accent')}
      {line(name, theirs, 'magic')}
    </Panel>
  );
}
