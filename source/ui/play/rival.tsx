import { Text } from 'ink';
import type { ReactElement } from 'react';
import { type Ghost, outcomeOf, progressOf, rivalProgress } from '../../engine/challenge';
import { type Recording, standingOf } from '../../engine/recording';
import { summarize } from '../../engine/scores';
import { Bar, Panel, panelInset } from '../panel';
import type { Tone } from '../theme';
import { formatCount, formatResult } from '../wording';

/** How a challenge stands. It says how far the rival had come, and never how. */
export type Contest = {
  readonly mine: number;
  readonly theirs: number;
  readonly most: number;
  readonly title: string;
  readonly tone: Tone;
};

export const outcomes = {
  won: { title: 'You win!', tone: 'good' },
  lost: { title: 'Your rival wins', tone: 'accent' },
  drawn: { title: 'A dead heat', tone: 'gold' },
} as const;

export function contestOf(recording: Recording, ghost: Ghost, ms?: number): Contest {
  const mine = progressOf(recording);
  const { progress: theirs, hasEnded } = rivalProgress(ghost, standingOf(recording).moves, ms);
  const lead = mine - theirs;
  const standing = lead === 0 ? 'Tied' : `${formatCount(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}`;
  const most = Math.max(1, mine, theirs, ghost[ghost.length - 1].progress);
  return {
    mine,
    theirs,
    most,
    title: hasEnded && ghost.length > 1 ? `${standing}; rival done` : standing,
    tone: lead > 0 ? 'good' : lead < 0 ? 'bad' : 'gold',
  };
}

export function describeContest({ theirs, title }: Contest, { setup }: Recording): string {
  return `Rival: ${formatCount(theirs)} ${setup.game.progress.unit} · ${title}`;
}

export function describeDuel(mine: Recording, rival: Recording): string {
  return `${outcomes[outcomeOf(mine, rival)].title.replace(/\w$/, '$&:')} ${formatResult(summarize(mine))} against ${formatResult(summarize(rival))}.`;
}

export function RivalPanel({
  contest,
  unit,
  width,
  height,
}: {
  contest: Contest;
  unit: string;
  width: number;
  height: number;
}): ReactElement {
  const { mine, theirs, most, title, tone } = contest;
  const digits = formatCount(most).length;
  const line = (name: string, progress: number, barTone: Tone): ReactElement => (
    <Text>
      {name.padEnd(6)}
      <Bar share={progress / most} width={width - panelInset - 7 - digits} tone={barTone} />{' '}
      {formatCount(progress).padStart(digits)}
    </Text>
  );
  return (
    <Panel
      title={title.length + unit.length + 9 <= width ? `${title} · ${unit}` : title}
      tone={tone}
      height={height}
    >
      {line('You', mine, 'accent')}
      {line('Rival', theirs, 'magic')}
    </Panel>
  );
}
