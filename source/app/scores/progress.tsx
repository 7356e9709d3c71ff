import { Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { changeIn, leastGames, type Trend, trendsOf, weeksOf } from '../../engine/progress';
import { countsInAverages, formatVariant, groupByVariant, type Variant } from '../../engine/scores';
import { type StudiedEntry, unreviewed } from '../../storage/history';
import { clamp, sideStep } from '../../ui/input';
import { useLook } from '../../ui/look';
import { Page, useRoom } from '../../ui/page';
import { Panel, panelInset, Paragraph, Toned, wrapWords } from '../../ui/panel';
import { useFindings } from '../../ui/review/use-review';
import { leave, useKeys } from '../../ui/scene';
import { type Destination, wayOut } from '../../ui/stage';
import { describeVariant, formatCount } from '../../ui/wording';

type Props = Readonly<{ entries: readonly StudiedEntry[]; variant?: Variant; back?: Destination }>;

const nameWidth = 10;
const cellWidth = 8;
const levels = '▁▂▃▄▅▆';
const habitLegend = 'A habit is at 100% when no mistake broke it. ★ marks the best week.';

function describeChange(trend: Trend): string {
  const { first = 0, last = 0, gain = 0 } = changeIn(trend) ?? {};
  const [from, to] = [trend.format(first), trend.format(last)];
  return from === to
    ? `${trend.name}: steady at ${to}.`
    : `${trend.name}: ${gain > 0 ? 'better' : 'worse'}, from ${from} to ${to}.`;
}

/** The answer to "am I getting better?": the main figure, and the habit that has gained most. */
function verdictOn(trends: readonly Trend[]): string {
  const changed = trends.filter(changeIn);
  if (changed.length === 0)
    return `Too few games to tell. It takes two weeks, each with ${leastGames} ranked games or 5 solves.`;
  const gainOf = (trend: Trend): number => changeIn(trend)?.gain ?? 0;
  const gainers = changed
    .filter((trend) => trend.isTopic && gainOf(trend) >= 0.05)
    .sort((a, b) => gainOf(b) - gainOf(a));
  // A beginner's wins stay at nought, and then the next figure tells more.
  const main = changed.find((trend) => !trend.isTopic && gainOf(trend) !== 0) ?? changed[0];
  return [main, ...gainers.slice(0, 1)].map(describeChange).join(' ');
}

/** The figures with the best marked, and bars that run from the worst to the best, so that a small change shows. */
function TrendLine({ trend, mondays }: { readonly trend: Trend; readonly mondays: string[] }): ReactElement {
  const { name, values, format, isLowerBetter, isTopic } = trend;
  const known = values.filter((value) => value !== undefined).sort((a, b) => (isLowerBetter ? b - a : a - b));
  const [worst, best] = [known[0], known[known.length - 1]];
  const isBest = (value?: number): boolean => value === best && format(best) !== format(worst);
  if (useLook().isSpoken) {
    const weeks = values.flatMap((value, week) =>
      value === undefined ? [] : `${format(value)} from ${mondays[week]}${isBest(value) ? ', the best' : ''}`,
    );
    return <Text>{`${name}: ${weeks.join('; ')}.`}</Text>;
  }
  const bars = values.map((value) =>
    value === undefined || best === worst ? ' ' : levels[Math.round((5 * (value - worst)) / (best - worst))],
  );
  return (
    <Text wrap="truncate">
      <Text dimColor={isTopic}>{name.padEnd(nameWidth)}</Text>
      {values.map((value, week) => (
        <Toned key={week} dimColor={value === undefined} tone={isBest(value) ? 'gold' : undefined}>
          {(value === undefined ? '·' : (isBest(value) ? '★' : '') + format(value)).padStart(cellWidth)}
        </Toned>
      ))}
      <Toned tone={(changeIn(trend)?.gain ?? 0) < 0 ? 'bad' : 'good'}>{`  ${bars.join('')}`}</Toned>
    </Text>
  );
}

/** By week, for one set of rules at a time. */
export function Progress({ entries, variant, back }: Props): ReactElement {
  const room = useRoom();
  const [groups] = useState(() => groupByVariant(entries.filter(countsInAverages)));
  const first = groups.findIndex(([game]) => variant && formatVariant(game) === formatVariant(variant));
  const { page } = useKeys({ page: Math.max(0, first) }, (model, key) =>
    leave({ page: (model.page + sideStep(key) + groups.length) % (groups.length || 1) }, wayOut(key, back)),
  );
  const margins = panelInset + nameWidth + 2;
  const count = Math.min(10, Math.floor((room.columns - margins) / (cellWidth + 1)));
  const shown = weeksOf(groups.at(page) ?? [], count).flatMap((week) => week.games);
  const games = useFindings(shown.sort((a, b) => b.order - a.order));
  const weeks = weeksOf(games, count);
  const newest = games.at(0);
  const trends = newest ? trendsOf(newest, weeks) : [];
  const mondays = weeks.map(({ monday }) => monday.slice(5));
  const counts = weeks.map((week) => formatCount(week.games.length));
  const columns = clamp(margins + weeks.length * (cellWidth + 1), Math.min(44, room.columns), room.columns);
  const verdict = verdictOn(trends);
  const verdictRows = wrapWords(verdict, columns).length;
  const gap = Number(room.rows >= 2 * trends.length + verdictRows + 4);
  const lines = trends.slice(0, room.rows - verdictRows - 4);
  const header = (name: string, cells: readonly string[]): string =>
    name.padEnd(nameWidth) + cells.map((cell) => cell.padStart(cellWidth)).join('');
  const legend = lines.some(({ isTopic }) => isTopic) ? habitLegend : '';
  return (
    <Page
      title="Progress"
      subtitle={newest && describeVariant(newest)}
      note={groups.length > 1 ? `◂ ${page + 1}/${groups.length} ▸` : undefined}
      room={{ columns, rows: verdictRows + (lines.length > 0 ? 4 + lines.length * (1 + gap) : 0) }}
      status={{
        text: unreviewed(games).length > 0 ? 'The coach is going over your games…' : legend,
        isQuiet: true,
      }}
      keys={[groups.length > 1 && '←→ rules', 'Esc back', 'q quit']}
    >
      <Paragraph text={verdict} tone="gold" />
      {lines.length > 0 && (
        <Panel rowGap={gap}>
          <Text dimColor aria-hidden>{`${header('Week from', mondays)}\n${header('Games', counts)}`}</Text>
          {lines.map((trend) => (
            <TrendLine key={trend.name} {...{ trend, mondays }} />
          ))}
        </Panel>
      )}
    </Page>
  );
}
