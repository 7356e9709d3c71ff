import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { addDays, attemptsAt, dateOf, keepsStreak, streakOf } from '../engine/daily';
import type { Setup } from '../engine/recording';
import type { Moment, Played } from '../engine/scores';
import type { Entry } from '../storage/save';
import { BigText } from '../ui/big-text';
import { Board, type PlacedTile } from '../ui/board';
import type { Geometry } from '../ui/geometry';
import { isPick, moveCursor } from '../ui/input';
import { LookContext, useLook } from '../ui/look';
import { Menu } from '../ui/menu';
import { Centred } from '../ui/page';
import { Facts, Panel, panelInset, Paragraph } from '../ui/panel';
import { emit, leave, type Model, useScene } from '../ui/scene';
import { wayOut } from '../ui/stage';
import { swatchOf } from '../ui/theme';
import { describeGame, formatResult, plural } from '../ui/wording';
import { IllustratedPage } from './illustrated-page';

type Props = {
  /** The next attempt at each of today's games. */
  readonly setups: readonly Setup[];
  readonly entries: readonly Entry[];
  readonly now: Moment;
};

const weekdays = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const weeks = 6;

function describe(attempt: Played | undefined): string {
  if (!attempt) return 'not played';
  if (attempt.status === 'playing') return 'under way';
  return attempt.abandoned ? 'given up' : `done: ${formatResult(attempt)}`;
}

function describeRanking({ attempt, fair }: { attempt?: Played; fair: boolean }): string {
  if (!(attempt?.ranked ?? fair)) return 'Unranked, as is any other attempt.';
  return !attempt || attempt.status === 'playing'
    ? 'Your first attempt is the ranked one.'
    : 'Another attempt is unranked.';
}

export function Daily({ setups, entries, now }: Props): ReactElement {
  const today = dateOf(now);
  const streak = streakOf(entries, now);
  const rows = setups.map(({ game, fair }) => {
    const attempts = attemptsAt(entries, game, today);
    const attempt = attempts.find(({ ranked }) => ranked) ?? attempts.at(-1);
    return { game, fair, attempt, done: attempt && keepsStreak(attempt) ? attempt : undefined };
  });
  const [{ cursor }] = useScene<Model & { cursor: number }>(
    (model, { key }) => {
      const next = { cursor: moveCursor(model.cursor, rows.length, key) };
      const { game, done } = rows[next.cursor];
      if (key.name === 'c' && done) return emit<typeof model>(next, { type: 'copy', game: done });
      return leave<typeof model>(next, isPick(key) ? { scene: 'daily-game', game } : wayOut(key));
    },
    () => ({ cursor: 0 }),
  );
  const earlier = entries.filter((entry) => keepsStreak(entry) && entry.ranked && entry.daily !== today);

  return (
    <IllustratedPage
      title="Daily"
      subtitle="the same deal for everyone"
      note={today}
      status={{ text: describeRanking(rows[cursor]), isQuiet: true }}
      keys={['↑↓ choose', 'Enter play', rows[cursor].done && 'c share', 'Esc back']}
      spec={{ shape: { columns: weekdays.length, rows: weeks }, digits: 2 }}
      width={27}
      picture={(geometry) => <Calendar entries={entries} today={today} geometry={geometry} />}
    >
      {({ columns, rows: height }) => {
        const width = columns - panelInset;
        const isLarge = streak > 0 && height >= 17;
        const shown = earlier.slice(0, Math.max(0, height - rows.length - (isLarge ? 10 : 8)));
        return (
          <Centred>
            <Panel title="Today" tone="accent" width={columns} paddingX={0}>
              <Menu
                items={rows}
                labelOf={({ game, attempt }) =>
                  game.title + describe(attempt).padStart(width - 2 - game.title.length)
                }
                cursor={cursor}
                width={columns - 2}
              />
            </Panel>
            <Panel title="Streak" width={columns} tone={streak > 0 ? 'gold' : undefined}>
              {isLarge && (
                <Box aria-hidden>
                  <BigText text={String(streak)} columns={width} tone="gold" />
                </Box>
              )}
              <Paragraph
                text={
                  streak > 0 ? `${plural(streak, 'day')} in a row` : 'Finish either game to start a streak.'
                }
                width={width}
              />
            </Panel>
            {shown.length > 0 && (
              <Panel title="Earlier days" width={columns}>
                <Facts
                  width={width}
                  facts={shown.map((entry) => [
                    describeGame(entry).replace('Daily ', ''),
                    formatResult(entry),
                  ])}
                />
              </Panel>
            )}
          </Centred>
        );
      }}
    </IllustratedPage>
  );
}

/** The last weeks as a board. A day is an empty cell until a game is finished on it, and warmer with the second. */
function Calendar({
  entries,
  today,
  geometry,
}: Pick<Props, 'entries'> & { readonly today: string; readonly geometry: Geometry }): ReactElement {
  const look = useLook();
  const { theme } = look;
  const todayCell = (weeks - 1) * weekdays.length + ((new Date(today).getUTCDay() + 6) % 7);
  const done = entries.filter(keepsStreak);
  const tiles = Array.from({ length: todayCell + 1 }, (_, cell): PlacedTile => {
    const date = addDays(today, cell - todayCell);
    const count = new Set(done.filter(({ daily }) => daily === date).map(({ game }) => game)).size;
    const swatch =
      count > 0 ? swatchOf(count > 1 ? 64 : 16, theme) : cell === todayCell ? theme.covered : theme.slot;
    return {
      cell,
      swatch,
      label: String(Number(date.slice(8))),
      mark: count > 0 ? '•' : undefined,
      border: count > 0 ? 'double' : 'single',
    };
  });
  const stride = geometry.tileWidth + geometry.gutter;
  return (
    <>
      <Box marginTop={-1}>
        <Text dimColor>
          {weekdays
            .map((day) => day.padStart(((geometry.tileWidth + 3) >> 1) + geometry.gutter).padEnd(stride))
            .join('')}
        </Text>
      </Box>
      <LookContext value={{ ...look, hasBlockFont: false }}>
        <Board geometry={geometry} tiles={tiles} />
      </LookContext>
    </>
  );
}
