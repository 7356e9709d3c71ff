import { Text } from 'ink';
import type { ReactElement } from 'react';
import { averageCounts, averageOf, lengthsOf } from '../../engine/records';
import { countsInAverages, meanOf, scoringOf } from '../../engine/scores';
import { clamp } from '../input';
import { useLook } from '../look';
import { Chip, Panel, panelInset, Toned, useWidth, wrapWords } from '../panel';
import type { Swatch, Tone } from '../theme';
import { formatResult, formatScore } from '../wording';
import type { Playing } from './use-play';

// A race against the player's own records: each split and average, beside the best that it has ever been.

type Cell = { readonly text: string; readonly tone?: Tone };
type Line = { readonly label: string; readonly swatch?: Swatch; readonly cells: readonly Cell[] };

/** `headings` stand in the top border. Those that do not fit are dropped from the end. */
type FiguresProps = { readonly title: string; readonly headings: string[]; readonly lines: readonly Line[] };

/** A screen reader hears only the lines that have a first figure. */
function Figures({ title, headings, lines }: FiguresProps): ReactElement {
  const inner = useWidth() - panelInset;
  const say = ({ label, cells }: Line): string | false =>
    cells[0].text !== '-' &&
    `${title} ${label.trim()}: ${cells.flatMap(({ text }, at) => (/\d/.test(text) ? `${headings[at]} ${text}` : [])).join(', ')}.`;
  if (useLook().isSpoken) return <Text>{lines.map(say).filter(Boolean).join('\n')}</Text>;
  const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);
  const needs = headings.map(
    (_, at) => 1 + Math.max(6, ...lines.map(({ cells }) => cells.at(at)?.text.length ?? 0)),
  );
  const widths = needs.filter((_, at) => Math.max(6, title.length) + sum(needs.slice(0, at + 1)) <= inner);
  const labelWidth = inner - sum(widths);
  const heads = widths.map((each, at) => ` ${headings[at]}`.padStart(each - 1, '─'));
  const border = `${title} `.padEnd(labelWidth, '─') + heads.join(' ');
  return (
    <Panel title={border.replace('  ', ' ')}>
      {lines.map(({ label, swatch, cells }) => (
        <Text key={label}>
          <Chip swatch={swatch} dimColor={!swatch}>
            {label}
          </Chip>
          {''.padEnd(labelWidth - label.length)}
          {cells.slice(0, widths.length).map(({ text, tone }, at) => (
            <Toned key={at} tone={tone} dimColor={at > 0 && !tone}>
              {text.padStart(widths[at])}
            </Toned>
          ))}
        </Text>
      ))}
    </Panel>
  );
}

const isLower = (now?: number, best?: number): boolean =>
  now !== undefined && best !== undefined && now < best;

/** A figure and its best. One that beats the best has a star, and takes its place if it `counts`. */
function against(play: Playing, now: number | undefined, best: number | undefined, counts: boolean): Cell[] {
  const format = (score?: number): string => formatScore(play.model.recording.setup, score);
  const isNew = counts && isLower(now, best);
  return [
    { text: format(now), tone: isNew ? 'gold' : undefined },
    isNew
      ? { text: `★${format(now)}`, tone: 'gold' }
      : { text: format(best ?? (counts && now !== Infinity ? now : undefined)) },
  ];
}

type PanelProps = { readonly play: Playing; readonly mostRows: number };

export type Stages = {
  readonly title: string;
  readonly kind: 'splits' | 'rowSplits';
  readonly list: readonly (Omit<Line, 'cells'> & { readonly name: number })[];
};

/** What each stage took, the least that it ever has, and the gap to the best game at its end. A long list follows the player. */
function SplitsPanel({ play, stages, mostRows }: PanelProps & { readonly stages: Stages }): ReactElement {
  const { title, kind, list } = stages;
  const [game] = play.games;
  const [ends, bestEnds] = [game[kind] ?? {}, play.earlierBest?.[kind] ?? {}];
  const lengths = lengthsOf(ends);
  const { format } = scoringOf(game);
  const lines = list.map(({ name, ...line }): Line => {
    const gap = (ends[name] ?? NaN) - (bestEnds[name] ?? NaN);
    const text = Number.isNaN(gap) ? '' : (gap > 0 ? '+' : gap < 0 ? '-' : '') + format(Math.abs(gap));
    const cells = against(play, lengths[name], play.records[kind][name], game.ranked);
    return { ...line, cells: [...cells, { text, tone: gap > 0 ? 'bad' : 'good' }] };
  });
  const bests = { ...play.records[kind] };
  if (game.ranked)
    for (const [name, length = 0] of Object.entries(lengths))
      bests[name] = Math.min(length, bests[name] ?? length);
  const sum =
    list[list.length - 1].name in bests ? Object.values(bests).reduce((a = 0, b = 0) => a + b) : undefined;
  const count = mostRows - 3;
  const reached = list.findLastIndex(({ name }) => name in ends);
  const first = clamp(reached + 2 - Math.max(2, count), 0, Math.max(0, list.length - count));
  const total = { label: 'Sum', cells: against(play, Object.values(ends).at(-1), sum, false) };
  // Past a minute, the hundredths give way to the gap.
  const brief = (line: Line): Line => ({
    ...line,
    cells: line.cells.map((cell) => ({ ...cell, text: cell.text.replace(/(:.*\.\d)\d/, '$1') })),
  });
  const shown = [...lines.slice(first, first + count), total].map(brief);
  return <Figures title={title} headings={['now', 'best', 'gap']} lines={shown} />;
}

/** The averages that this game has made the best ever. */
export function newAverages({ games, records }: Playing): number[] {
  return averageCounts.filter((count) => isLower(averageOf(count, games), records.averages[count]));
}

/** Where they do not all fit, a new best is shown first. */
function AveragesPanel({ play, mostRows }: PanelProps): ReactElement {
  const counts = [...new Set([...newAverages(play), ...averageCounts])].slice(0, mostRows - 2);
  const lines = counts
    .sort((a, b) => a - b)
    .map((count) => ({
      label: `ao${count}`,
      cells: against(play, averageOf(count, play.games), play.records.averages[count], true),
    }));
  return <Figures title="Average" headings={['now', 'best']} lines={lines} />;
}

/** How many of this sitting's games were solved, their mean, and each result, newest first. */
export function describeSitting({ sitting }: Playing): string[] {
  const counted = sitting.filter(countsInAverages);
  const solved = counted.filter(({ status }) => status === 'won').map(({ score }) => score);
  const tally = `${solved.length}/${counted.length} solved, mean ${formatScore(sitting[0], meanOf(solved))}`;
  return counted.length > 0 ? [tally, ...counted.map(formatResult)] : [];
}

type ResultsProps = { readonly play: Playing; readonly stages: Stages; readonly rows: number };

/** What a speed-solver keeps an eye on. Where rows are short, the sitting gives way, then the longer averages, then splits. */
export function Results({ play, stages, rows }: ResultsProps): ReactElement {
  const width = useWidth();
  const { isSpoken } = useLook();
  const splitRows = Math.min(stages.list.length + 3, Math.max(4, rows - (rows > 18 ? 11 : 4)));
  const [tally = 'No solves yet.', ...results] = describeSitting(play);
  const resultRows = rows - splitRows - 9;
  return (
    <>
      {rows >= 4 && <SplitsPanel {...{ play, stages }} mostRows={splitRows} />}
      {rows - splitRows >= 3 && <AveragesPanel play={play} mostRows={rows - splitRows} />}
      {resultRows > 0 && !isSpoken && (
        <Panel title="This sitting">
          <Text>
            {[tally, ...wrapWords(results.join(' '), width - panelInset).slice(0, resultRows)].join('\n')}
          </Text>
        </Panel>
      )}
    </>
  );
}
