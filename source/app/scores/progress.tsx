import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { changeIn, leastGames, type Trend, trendsOf, weeksOf } from '../../engine/progress';
import { countsInAverages, formatVariant, groupByVariant, type Variant } from '../../engine/scores';
import { type StudiedEntry, unreviewed } from '../../storage/history';
import { sideStep } from '../../ui/input';
import { useLook } from '../../ui/look';
import { type Heading, Page, type Prompt, useRoom } from '../../ui/page';
import { Panel, panelInset, Paragraph, wrapWords } from '../../ui/panel';
import { useFindings } from '../../ui/review/use-review';
import { leave, type Model, useScene } from '../../ui/scene';
import { type Destination, wayOut } from '../../ui/stage';
import { describeVariant, formatCount } from '../../ui/wording';

type Props = {
  readonly entries: readonly StudiedEntry[];
  readonly variant?: Variant;
  readonly back?: Destination;
};

const nameWidth = 10;
const cellWidth = 8;
const levels = '▁▂▃▄▅▆▇█';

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
  return [changed[0], ...gainers.slice(0, 1)].map(describeChange).join(' ');
}

/** The figures with the best marked, and bars that run from the worst to the best, so that a small change shows. */
function TrendLine({
  trend,
  mondays,
}: {
  readonly trend: Trend;
  readonly mondays: readonly string[];
}): ReactElement {
  const { theme, isSpoken } = useLook();
  const { name, values, format, isLowerBetter, isTopic } = trend;
  const known = values.filter((value) => value !== undefined).sort((a, b) => (isLowerBetter ? b - a : a - b));
  const [worst, best] = [known[0], known[known.length - 1]];
  const isBest = (value: number): boolean => value === best && format(best) !== format(worst);
  if (isSpoken) {
    const weeks = values.flatMap((value, week) =>
      value === undefined ? [] : `${format(value)} from ${mondays[week]}${isBest(value) ? ', the best' : ''}`,
    );
    return <Text>{`${name}: ${weeks.join('; ')}.`}</Text>;
  }
  return (
    <Text wrap="truncate">
      <Text dimColor={isTopic}>{name.padEnd(nameWidth)}</Text>
      {values.map((value, week) => (
        <Text
          key={week}
          dimColor={value === undefined}
          color={value !== undefined && isBest(value) ? theme.tones.gold : undefined}
        >
          {(value === undefined ? '·' : (isBest(value) ? '★' : '') + format(value)).padStart(cellWidth)}
        </Text>
      ))}
      <Text color={theme.tones[(changeIn(trend)?.gain ?? 0) < 0 ? 'bad' : 'good']}>
        {`  ${values.map((value) => (value === undefined || best === worst ? ' ' : levels[Math.round((6 * (value - worst)) / (best - worst))])).join('')}`}
      </Text>
    </Text>
  );
}

/** By week, for one set of rules at a time. */
export function Progress({ entries, variant, back }: Props): ReactElement {
  const room = useRoom();
  const [groups] = useState(() => groupByVariant(entries.filter(countsInAverages)));
  const [{ page }] = useScene<Model & { page: number }>(
    (model, { key }) =>
      leave(
        { ...model, page: (model.page + sideStep(key) + groups.length) % (groups.length || 1) },
        wayOut(key, back),
      ),
    () => ({
      page: Math.max(
        0,
        groups.findIndex(([game]) => variant && formatVariant(game) === formatVariant(variant)),
      ),
    }),
  );
  const count = Math.min(10, Math.floor((room.columns - panelInset - nameWidth - 2) / (cellWidth + 1)));
  const note = groups.length > 1 ? `◂ ${page + 1}/${groups.length} ▸` : undefined;
  const keys = [groups.length > 1 && '←→ rules', 'Esc back', 'q quit'];
  const shown = weeksOf(groups.at(page) ?? [], count).flatMap(({ games }) => games);
  return (
    <Weeks
      key={`${page} ${count}`}
      known={shown.sort((a, b) => b.order - a.order)}
      {...{ note, keys, count }}
    />
  );
}

type WeeksProps = Pick<Heading, 'note'> &
  Prompt & { readonly known: readonly StudiedEntry[]; readonly count: number };

function Weeks({ known, count, ...page }: WeeksProps): ReactElement {
  const whole = useRoom();
  const games = useFindings(known);
  const weeks = weeksOf(games, count);
  const variant = games.at(0);
  const trends = variant ? trendsOf(variant, weeks) : [];
  const mondays = weeks.map(({ monday }) => monday.slice(5));
  const columns = Math.min(
    whole.columns,
    Math.max(60, panelInset + nameWidth + 2 + weeks.length * (cellWidth + 1)),
  );
  const verdict = verdictOn(trends);
  const verdictRows = wrapWords(verdict, columns).length;
  const isRoomy = whole.rows >= 2 * trends.length + verdictRows + 4;
  const lines = trends.slice(0, whole.rows - verdictRows - 4);
  const waiting = unreviewed(games).length;
  const header = (name: string, cells: readonly string[]): string =>
    name.padEnd(nameWidth) + cells.map((cell) => cell.padStart(cellWidth)).join('');
  return (
    <Page
      {...page}
      title="Progress"
      subtitle={variant && describeVariant(variant)}
      room={{ columns, rows: verdictRows + (lines.length > 0 ? 4 + lines.length * (isRoomy ? 2 : 1) : 0) }}
      status={{
        text:
          waiting > 0
            ? 'The coach is going over your games…'
            : lines.some(({ isTopic }) => isTopic)
              ? 'A habit is at 100% when no mistake broke it. ★ marks the best week.'
              : '',
        isQuiet: true,
      }}
    >
      <Paragraph text={verdict} width={columns} tone="gold" />
      {lines.length > 0 && (
        <Panel>
          <Text dimColor aria-hidden>{`${header('Week from', mondays)}\n${header(
            'Games',
            weeks.map((week) => formatCount(week.games.length)),
          )}`}</Text>
          {lines.map((trend) => (
            <Box key={trend.name} marginTop={Number(isRoomy)}>
              <TrendLine {...{ trend, mondays }} />
            </Box>
          ))}
        </Panel>
      )}
    </Page>
  );
}
